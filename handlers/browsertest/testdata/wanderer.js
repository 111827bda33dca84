// This is the wanderer's half that runs in the page. wander_test.go chooses what to press.

{
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const one = (selector, root = document) => root.querySelector(selector);
  const inReach = (element) => !element.closest('[inert], [hidden]') && element.checkVisibility();

  // The page ignores presses for a moment after a game ends. Winding its clock on saves the wait.
  const realNow = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => realNow() + skipped;

  let leaving = false;
  navigation.addEventListener('navigate', (event) => (leaving ||= !event.destination.sameDocument));

  const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
  const cellOf = (tile) => tile?.id.match(/\d+/g).map(Number);

  /** Returns the move that a control stands for, if it is an arrow or a cell beside the player. */
  function moveOf(control) {
    if (control.matches('#pad [name=dir]')) return control.value[0].toUpperCase();
    if (!control.matches('[role$=cell]')) return '';
    const [at, to] = [cellOf(one('[data-is~=here]')), cellOf(control)];
    return Object.keys(STEPS).find((dir) => `${to.map((n, i) => n - at[i])}` === `${STEPS[dir]}`) ?? '';
  }

  /** Names a control without the values that differ from game to game, so that the wanderer can prefer new ones. */
  function nameOf(control) {
    if (control.matches('[role$=cell]')) return moveOf(control) ? 'cell beside' : `cell ${control.dataset.is?.split(' ')[0]}`;
    if (control.closest('#languages')) return 'language';
    const target = control.getAttribute('href') ?? control.getAttribute('formaction') ?? control.form?.getAttribute('action') ?? '';
    const page = control.closest('nav') ? '' : location.pathname.replace(/\d[\dx-]*/g, '');
    return `${page} ${control.id || control.name || control.parentElement.id} ${target.replace(/[?#].*|\d[\dx-]*/g, '')}`;
  }

  const controls = () => all('a[href]:not(.qr, .raw, #summary a), button:not(:disabled, #csv), summary, #pad ~ .field [role$=cell]').filter(inReach);

  // These last for one press, or differ between a page with the script and one without.
  const PASSING = '#alert, #status, #news, #replaced, output, #noting, #about, [data-daily], #countdown, [data-once], [role$=cell] :is(button, small), [name=mode], .notice';

  /** Lists what a page shows, links to and would submit. */
  function contentsOf(root) {
    const main = one('main', root).cloneNode(true);
    const passing = one('#message > .look, #message > .notice, #message [data-once], #alert *');
    for (const element of all(passing ? `${PASSING}, #message` : PASSING, main)) element.remove();
    return [
      ...all('a[href]', main).map((link) => `link ${link.getAttribute('href')}`),
      ...all('#about a:not([data-daily])', root).map((link) => `menu ${link.getAttribute('href')}`),
      ...all('input[type=hidden], button[value]:not(.mode)', main).map((field) => `field ${field.name}=${field.getAttribute('value')}`),
      ...all('[role$=cell]', main).map((cell) => `${cell.id} ${cell.dataset.is?.match(/here|walked|pale|flagged|marked|fatal/g) ?? ''}`),
      `text ${main.textContent.replace(/\s+/g, ' ')}`,
    ];
  }

  async function differences(what, address, options) {
    const page = new DOMParser().parseFromString(await (await fetch(address, options)).text(), 'text/html');
    if (!one('main', page)) return [`${what} is not a page`];
    const [ours, theirs] = [contentsOf(document), contentsOf(page)];
    const [stale, fresh] = [ours.filter((line) => !theirs.includes(line)), theirs.filter((line) => !ours.includes(line))];
    return stale.length + fresh.length ? [`${what} differs.\nThe page has: ${stale.slice(0, 3).join('\n')}\nIt has: ${fresh.slice(0, 3).join('\n')}`] : [];
  }

  /** Chooses the language that the page already has, so that its words can be compared too. */
  function languageDifferences() {
    const choice = one('#languages [aria-current=true]');
    if (choice.href) return differences('Changing language', choice.href);
    return differences('Changing language', choice.form.action, { method: 'POST', body: new FormData(choice.form, choice) });
  }

  function hiddenAlerts() {
    const QUESTIONS = '.restart[open] :is(summary, button), #sheet[open] #ask-name button, #alert .button, #walk';
    return all(`.notice, [role=alert], ${QUESTIONS}`).filter((element) => inReach(element) && element.textContent.trim()).flatMap((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const seen = [top + 2, (top + bottom) / 2, bottom - 2].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
      return seen ? [] : [`“${element.textContent.trim()}” is out of view or covered`];
    });
  }

  window.wanderer = {
    async atRest() {
      for (let idle = 0; idle < 2; idle = spy.busy ? 0 : idle + 1) await new Promise(requestAnimationFrame);
      return document.readyState === 'complete' && !leaving;
    },

    look: () => ({
      path: location.pathname,
      ours: Boolean(one('#words')),
      board: one('#pad [name=board], #again [name=board]')?.value ?? '',
      route: one('#game [name=after]')?.value ?? '',
      inGame: Boolean(one('#game [name=after]')),
      live: Boolean(one('#pad')),
      noting: Boolean(one('[data-noting]')),
      refused: Boolean(one('#alert *, #game .notice, #step-anyway')),
      at: cellOf(one('[data-is~=here]'))?.join() ?? '',
      offers: controls().map((control) => ({
        name: nameOf(control),
        move: moveOf(control) || (control.id === 'step-anyway' ? control.value[0].toUpperCase() : ''),
        walk: control.id === 'walk' ? control.value : '',
        posts: control.form?.method === 'post' && control.form.id !== 'pad',
        link: control.matches('a, nav *'),
        leaves: control.matches('a:not([data-step]), nav *') || Boolean(control.form && !['pad', 'look', 'ask-name'].includes(control.form.id)) || /retry/.test(control.formAction),
      })),
    }),

    /** Fills in the boxes of a button's form first, as a player would. */
    press(index, typed) {
      const control = controls()[index];
      for (const box of control.form?.elements ?? []) if (box.matches('[type=text], textarea')) box.value = typed[box.name] ?? box.value;
      skipped += 1000;
      control.scrollIntoView({ block: 'nearest' });
      control.click();
      return true;
    },

    async faults(online) {
      const hidden = hiddenAlerts();
      if (!online) return hidden;
      // The answer to a form has no place of its own to load afresh.
      const fresh = one('#languages button') ? [] : await differences('A fresh load', location.href);
      return [...hidden, ...fresh, ...await languageDifferences()];
    },
  };
}
