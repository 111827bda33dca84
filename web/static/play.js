// Improves the game's forms: keys, swipes, and moves with no reload. The server
// holds every rule; this only sends what the player meant and shows the reply.

/**
 * @typedef {{row: number, col: number}} Cell
 * @typedef {'up' | 'down' | 'left' | 'right'} Dir
 * @typedef {{url: string, fields?: Record<string, string>}} Call A POST if it has fields.
 * @typedef {() => Call | null} Intent Settled only when its turn comes, against the game as it is then.
 */

const TAP_MS = 300;
const LONG_PRESS_MS = 500;
const SLOP_PX = 10;
const SWIPE_PX = 28;
const SURPRISE_MS = 600;
const TIMEOUT_MS = 10_000;
const CELLS = '[role$=cell]';

/** @type {Record<Dir, Cell>} */
const STEPS = { up: { row: -1, col: 0 }, down: { row: 1, col: 0 }, left: { row: 0, col: -1 }, right: { row: 0, col: 1 } };

/** By physical position, so that WASD is ZQSD on AZERTY. @type {Record<string, Dir | undefined>} */
const KEYS = {
  ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right',
  KeyW: 'up', KeyS: 'down', KeyA: 'left', KeyD: 'right',
};

/** The review's link for each key. @type {Record<string, string>} */
const STEPPER = { ArrowLeft: '#back', ArrowRight: '#forward', Home: '#first', End: '#last' };

/** @type {(selector: string, root?: ParentNode) => HTMLElement | null} */
const find = (selector, root = document) => root.querySelector(selector);

/** @type {(event: Event, selector: string) => HTMLElement | null} */
const within = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);

/** Such a press is the browser's business. @type {(event: KeyboardEvent | MouseEvent) => boolean} */
const modified = (event) => event.ctrlKey || event.altKey || event.metaKey;

// ---- Cells

/** @type {(node: Element) => number} */
const place = (node) => [...(node.parentElement?.children ?? [])].indexOf(node) + 1;

/** @type {(node: Element | null | undefined) => Cell | null} */
function cellOf(node) {
  const tile = node?.closest(`#game ${CELLS}`);
  return tile?.parentElement ? { row: place(tile.parentElement), col: place(tile) } : null;
}

/** @type {(cell: Cell | null, root?: ParentNode) => HTMLElement | null} */
const tileAt = (cell, root) => cell && find(`[role=row]:nth-child(${cell.row}) > :nth-child(${cell.col})`, root);

/** @type {(cell: Cell | null, dir: Dir) => Cell | null} */
const beside = (cell, dir) => cell && { row: cell.row + STEPS[dir].row, col: cell.col + STEPS[dir].col };

const here = () => cellOf(find('[data-is~=here]'));

// ---- Talking to the server

/** @type {Intent[]} */
const queue = [];
let surprisedAt = -Infinity;

/** For a moment after an ending or a jump, presses are still meant for what was there before. */
const surprised = () => performance.now() - surprisedAt < SURPRISE_MS;

/** Closes the question about restarting, and reports whether it was open. */
function dismiss() {
  const question = find('.restart[open]');
  question?.removeAttribute('open');
  return Boolean(question);
}

/** Sends intents one at a time, in order. @param {Intent} intent */
async function enqueue(intent) {
  if (surprised() || dismiss() || queue.push(intent) > 1) return;
  while (queue.length > 0) {
    const call = queue[0]();
    const goOn = !call || (await send(call));
    // Presses made in the hope of some other outcome are no longer meant.
    queue.splice(0, goOn ? 1 : queue.length);
  }
}

/** @type {(call: Call) => Promise<boolean>} Reports whether the next intent may follow. */
async function send({ url, fields }) {
  const address = new URL(url, location.href);
  address.searchParams.set('format', 'fragment');
  const post = fields && { method: 'POST', body: new URLSearchParams(fields) };
  try {
    const response = await fetch(address, { ...post, cache: 'no-store', signal: AbortSignal.timeout?.(TIMEOUT_MS) });
    const reply = document.createElement('template');
    reply.innerHTML = await response.text();
    const fresh = find('#game', reply.content);
    if (fresh) {
      const jumped = !response.ok && fields?.after !== find('[name=after]', fresh)?.getAttribute('value');
      if (jumped) surprisedAt = performance.now();
      show(fresh);
      if (!post) history.replaceState(null, '', url);
      return response.ok && !find('#result');
    }
    warn(find('#problem', reply.content)?.textContent ?? `The server answered with error ${response.status}. Press again to retry.`);
  } catch {
    warn('The server could not be reached. Check your connection, then press again.');
  }
  return false;
}

/** @type {(route: string, fields: Record<string, string>) => Call | null} */
function act(route, fields) {
  const pad = find('#pad');
  if (!(pad instanceof HTMLFormElement)) return null;
  for (const { name, value } of pad.querySelectorAll('input')) if (name !== 'mode') fields[name] = value;
  return { url: new URL(route, pad.action).href, fields };
}

/** @type {(dir: Dir) => Call | null} */
const move = (dir) => act('move', { dir });

/** @type {(cell: Cell | null) => Call | null} */
function stepTo(cell) {
  const dir = /** @type {Dir[]} */ (Object.keys(STEPS)).find((d) => cell && tileAt(beside(here(), d)) === tileAt(cell));
  return dir ? move(dir) : null;
}

/** @type {(cell: Cell | null) => Call | null} */
function toggleFlag(cell) {
  const tile = tileAt(cell);
  return cell && tile && act('flag', { cell: `${cell.row},${cell.col}`, on: tile.matches('[data-is~=flagged]') ? '0' : '1' });
}

/** @type {(link: HTMLElement | null) => Call | null} */
const follow = (link) => (link instanceof HTMLAnchorElement ? { url: link.href } : null);

const askForHint = () => enqueue(() => act('hint', {}));

// ---- Showing replies

/** @param {HTMLElement} fresh */
function show(fresh) {
  const game = find('#game');
  const focused = document.activeElement;
  const ending = !find('#result') && find('#result', fresh);
  if (!game) return;
  if (ending) flagging = false;
  if (flagging) markFlagMode(fresh);
  // A new text node is announced even when its words are the same.
  find('#status')?.replaceChildren();
  useOwnDate(fresh);
  morph(game, fresh);
  if (ending) {
    surprisedAt = performance.now();
    find('#headline')?.focus({ preventScroll: true });
  } else if (!focused?.isConnected) {
    game.focus({ preventScroll: true });
  }
}

/** Changes nodes in place, which keeps the focus and any press under way. @type {(old: ChildNode, fresh: ChildNode) => void} */
function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old instanceof Text && fresh instanceof Text) {
    old.data = fresh.data;
    return;
  }
  if (!(old instanceof Element && fresh instanceof Element) || old.tagName !== fresh.tagName || old.id !== fresh.id) {
    old.replaceWith(fresh);
    return;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name) ?? '';
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (let a = old.firstChild, b = fresh.firstChild; a || b; ) {
    const [nextA, nextB] = [a && a.nextSibling, b && b.nextSibling];
    if (a && b) morph(a, b);
    else if (b) old.append(b);
    else a?.remove();
    [a, b] = [nextA, nextB];
  }
}

/** @param {string} sentence */
function warn(sentence) {
  const notice = Object.assign(document.createElement('p'), { className: 'notice', textContent: sentence });
  find('#message > :first-child')?.replaceWith(notice);
  find('#status')?.replaceChildren(sentence);
}

// ---- Flag mode. It is kept here so that it takes hold at once, even on a slow link.

let flagging = Boolean(find('[data-flagging]'));
let cursor = here();

/** @param {HTMLElement} game */
function markFlagMode(game) {
  if (!find('#pad', game)) return;
  game.toggleAttribute('data-flagging', flagging);
  find('#flagging', game)?.setAttribute('aria-pressed', `${flagging}`);
  for (const button of game.querySelectorAll('#pad [name=dir]')) button.toggleAttribute('disabled', flagging);
  // As a grid, the field gets the arrow keys from screen readers.
  find('.field > div', game)?.setAttribute('role', flagging ? 'grid' : 'table');
  for (const tile of game.querySelectorAll(flagging ? '[role=cell]' : '[role=gridcell]')) tile.setAttribute('role', flagging ? 'gridcell' : 'cell');
  find(`${CELLS}[tabindex]`, game)?.removeAttribute('tabindex');
  if (flagging) tileAt(cursor, game)?.setAttribute('tabindex', '0');
}

/** @type {(on: boolean, at?: Cell | null) => void} */
function setFlagMode(on, at = here()) {
  const game = find('#game');
  if (!game || !tileAt(at)) return;
  [flagging, cursor] = [on, at];
  markFlagMode(game);
  (on ? tileAt(cursor) : find('#flagging'))?.focus({ preventScroll: true });
}

// ---- Keys and buttons

/** @type {(dir: Dir, shift: boolean) => void} */
function go(dir, shift) {
  if (flagging) setFlagMode(true, beside(cursor, dir));
  else enqueue(() => (shift ? toggleFlag(beside(here(), dir)) : move(dir)));
}

/** @type {(cell: Cell | null, shift: boolean) => void} */
function choose(cell, shift) {
  if (flagging) setFlagMode(true, cell);
  const intent = flagging || shift ? toggleFlag : stepTo;
  enqueue(() => intent(cell));
}

/** @type {(event: KeyboardEvent) => (() => void) | null} */
function commandFor(event) {
  const dir = KEYS[event.code];
  // The letter that is printed on the key, or else its place on a QWERTY board.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
  if (find('#stepper')) return STEPPER[event.code] ? () => enqueue(() => follow(find(STEPPER[event.code]))) : null;
  if (!find('#pad')) return null;
  if (event.key === 'Escape' && !flagging) return dismiss;
  if (letter === 'H') return askForHint;
  if (letter === 'F' || event.key === 'Escape') return () => setFlagMode(!flagging);
  if (dir) return () => go(dir, event.shiftKey);
  if (flagging && ['Enter', ' '].includes(event.key) && within(event, CELLS)) return () => choose(cursor, false);
  return null;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (modified(event) || within(event, 'input, textarea, select, [contenteditable]')) return;
  const command = commandFor(event);
  // A held Enter would otherwise click the focused button again and again.
  if (command || (event.repeat && event.key === 'Enter')) event.preventDefault();
  // Arrows meant for a game that has just ended should not scroll its result away.
  if (KEYS[event.code] && surprised()) event.preventDefault();
  if (!event.repeat) command?.();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const dir = within(event, '#pad [name=dir]')?.getAttribute('value');
  if (surprised()) {
    // This tap was meant for whatever was here a moment ago.
  } else if (dir) {
    go(/** @type {Dir} */ (dir), event.shiftKey);
  } else if (within(event, '#hint')) {
    askForHint();
  } else if (within(event, '[data-step]') && !modified(event)) {
    enqueue(() => follow(within(event, '[data-step]')));
  } else if (within(event, '#flagging')) {
    setFlagMode(!flagging);
  } else if (within(event, '#pad ~ .field')) {
    // A screen reader's click has no press behind it.
    if (event.detail === 0) choose(cellOf(within(event, CELLS)), false);
    else if (press?.state === 'tapped') choose(press.cell, event.shiftKey);
    if (press) press.state = 'spent';
  } else {
    const button = within(event, '[data-copy], [data-share]');
    if (button) pass(button);
    return;
  }
  event.preventDefault();
}

// ---- Presses on the field: a tap, a long press, a swipe, or nothing

/** @type {{start: PointerEvent, cell: Cell | null, state: 'held' | 'swiping' | 'tapped' | 'spent'} | null} */
let press = null;

/** @param {PointerEvent} event */
function onPointerDown(event) {
  // A second finger means a pinch.
  if (press) press.state = 'spent';
  if (!event.isPrimary) return;
  press = null;
  if (event.button !== 0 || modified(event) || !within(event, '#pad ~ .field')) return;
  // Not event.target, which a touch screen snaps to the nearest button.
  const cell = cellOf(document.elementFromPoint(event.clientX, event.clientY));
  const thisPress = (press = { start: event, cell, state: 'held' });
  setTimeout(() => {
    if (press !== thisPress || press.state !== 'held') return;
    press.state = 'spent';
    enqueue(() => toggleFlag(cell));
  }, LONG_PRESS_MS);
}

/** @param {PointerEvent} event */
function onPointerMoveOrEnd(event) {
  if (press?.start.pointerId !== event.pointerId) return;
  const [dx, dy] = [event.clientX - press.start.clientX, event.clientY - press.start.clientY];
  const [long, short] = [Math.max(Math.abs(dx), Math.abs(dy)), Math.min(Math.abs(dx), Math.abs(dy))];
  const quick = event.timeStamp - press.start.timeStamp < TAP_MS;
  if (event.type === 'pointercancel') press.state = 'spent';
  // A finger that rests and then slips was trying to flag.
  if (press.state === 'held' && long > SLOP_PX) press.state = quick && event.pointerType !== 'mouse' ? 'swiping' : 'spent';
  if (event.type !== 'pointerup') return;
  if (press.state === 'swiping' && long >= SWIPE_PX && long >= 2 * short && !flagging && !zoomed()) {
    go(long === Math.abs(dx) ? (dx > 0 ? 'right' : 'left') : dy > 0 ? 'down' : 'up', false);
  }
  // A tap still waits for its click, which a tap that stops a scroll never gets.
  press.state = press.state === 'held' && quick ? 'tapped' : 'spent';
}

/** @param {MouseEvent} event */
function onContextMenu(event) {
  if (!within(event, '#pad ~ .field')) return;
  event.preventDefault();
  const cell = cellOf(within(event, CELLS));
  // A long press raises this event too, and has its own timer.
  if (!press || press.start.pointerType === 'mouse') enqueue(() => toggleFlag(cell));
}

const zoomed = () => (visualViewport?.scale ?? 1) > 1.01;

// ---- Sharing, and the player's own date

/** Shares or copies a text, and says only what really happened. @param {HTMLElement} button */
async function pass(button) {
  const source = find(button.dataset.copy ?? button.dataset.share ?? '');
  if (!source) return;
  const text = source.textContent ?? '';
  if (button.dataset.share) {
    const dealtWith = await navigator.share({ text }).then(() => true, (error) => error.name === 'AbortError');
    if (dealtWith) return;
  }
  let copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
  if (!copied) {
    // Plain http has no clipboard API.
    getSelection()?.selectAllChildren(source);
    copied = document.execCommand('copy');
  }
  button.closest('section')?.querySelector('output')?.replaceChildren(copied ? 'Copied.' : 'The text is selected: copy it from there.');
}

/** @param {ParentNode} root */
function useOwnDate(root) {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  for (const link of root.querySelectorAll('[data-daily]')) {
    link.setAttribute('href', link.getAttribute('href')?.replace(/daily[/\d-]*$/, `daily/${today}`) ?? '');
    link.toggleAttribute('hidden', link.getAttribute('data-waiting')?.includes(today) === false);
  }
  const next = find('[data-after]', root);
  if (!next) return;
  const midnight = new Date(`${[today, next.dataset.after].sort()[1]}T12:00`).setHours(24, 0, 0, 0);
  const minutes = Math.ceil((midnight - now.getTime()) / 60_000);
  next.textContent = `at midnight, in ${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

// ---- Start

useOwnDate(document);
setInterval(() => useOwnDate(document), 30_000); // a tab can stay open past midnight

if (find('#game')) {
  const page = document.documentElement.classList;
  page.add('scripted');
  page.toggle('shares', 'share' in navigator);
  visualViewport?.addEventListener('resize', () => page.toggle('zoomed', zoomed()));
  addEventListener('keydown', onKey);
  addEventListener('contextmenu', onContextMenu);
  // A cell's hidden button must not take the focus, or Space would step there.
  addEventListener('mousedown', (event) => within(event, '#pad ~ .field') && event.preventDefault());
  addEventListener('pointerdown', onPointerDown);
  addEventListener('pointermove', onPointerMoveOrEnd);
  addEventListener('pointerup', onPointerMoveOrEnd);
  addEventListener('pointercancel', onPointerMoveOrEnd);
  // On the game itself, or iOS sends no click from a cell that is not a button.
  find('#game')?.addEventListener('click', onClick);
  // Back can bring up a page from memory, older than the cookie.
  addEventListener('pageshow', (event) => event.persisted && enqueue(() => ({ url: location.href })));
  if (flagging) setFlagMode(true);

  // A notice is shown once, and is no part of the link.
  const address = new URL(location.href);
  ['notice', 'mode'].forEach((name) => address.searchParams.delete(name));
  history.replaceState(null, '', address);
}
