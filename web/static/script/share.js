// This module handles the Copy and Share buttons, and the name that the first Share asks for.

import { clearAlert, warn } from './alert.js';
import { find, say, within } from './dom.js';
import { morph } from './morph.js';
import { dismiss } from './popups.js';
import { fetchAfresh, request } from './queue.js';
import { show } from './show.js';

/** A desktop's own sheet lists few of the apps that people use, so there one press copies instead. */
const prefersSharing = () => 'share' in navigator && matchMedia('(pointer: coarse)').matches;

/** @type {(source: Element, text: string) => void} */
const tell = (source, text) => source.closest('section')?.querySelector('output')?.replaceChildren(text);

/** Copies an element's text. If that fails, it leaves the text selected and tells the player so. @param {HTMLElement} source */
async function copy(source) {
  let copied = await navigator.clipboard?.writeText(source.textContent ?? '').then(() => true, () => false);
  if (!copied) {
    // Plain http has no clipboard API.
    getSelection()?.selectAllChildren(source);
    copied = document.execCommand('copy');
  }
  tell(source, say(copied ? 'copied' : 'selected'));
}

/** Hands an element's text to the device's own sheet, or copies it if that will not open. @param {HTMLElement} source */
async function share(source) {
  await navigator.share({ text: source.textContent ?? '' }).then(
    () => dismiss(),
    (error) => (error.name === 'AbortError' ? undefined : copy(source)),
  );
}

function sendResult() {
  const summary = find('#summary');
  if (summary) (prefersSharing() ? share : copy)(summary);
}

/** @param {MouseEvent} event */
export function onShareClick(event) {
  const button = within(event, '[data-copy], [data-share]');
  const source = button && find(button.dataset.copy ?? button.dataset.share ?? '');
  if (source) {
    (button.dataset.share ? share : copy)(source);
  } else if (within(event, '#sheet:not([open]) > summary')) {
    // The text can be selected, or the box focused, only once the sheet is open.
    event.preventDefault();
    find('#sheet')?.setAttribute('open', '');
    const nameBox = find('#ask-name [name=name]');
    if (nameBox) nameBox.focus();
    else sendResult();
  }
}

/** Draws the whole page again, since every link that holds the player's result has changed. @param {HTMLElement} fresh */
function redraw(fresh) {
  const main = find('main');
  clearAlert();
  if (fresh.id === 'game') show(fresh);
  else if (main) morph(main, fresh);
}

/** Saves a form's answer, and returns the text of the result as it then reads. It rejects if that fails. @type {(url: string, fields: Record<string, string>) => Promise<string>} */
async function saveName(url, fields) {
  const answer = await request({ url, fields: { ...fields, follow: '0' } }).catch(() => null);
  const fresh = answer?.response.status === 204 ? await fetchAfresh() : null;
  if (!fresh) {
    warn((answer && find('#problem', answer.reply)?.textContent) || say('unreachable'));
    throw new Error('The name was not saved.');
  }
  redraw(fresh);
  return find('#summary')?.textContent ?? '';
}

/** Reports whether a text was copied once it had arrived. WebKit copies only during a press, so the copy must begin now. @type {(text: Promise<string>) => Promise<boolean>} */
function copyLater(text) {
  if (!navigator.clipboard?.write || !('ClipboardItem' in window)) return Promise.resolve(false);
  const blob = text.then((arrived) => new Blob([arrived], { type: 'text/plain' }));
  blob.catch(() => {}); // The caller reports a failure.
  return navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]).then(() => true, () => false);
}

let saving = false;

/** Saves the name, and sends the result, whose link then carries it. @param {SubmitEvent} event */
export async function onNameSubmit(event) {
  const { target: form, submitter: button } = event;
  if (!(form instanceof HTMLFormElement) || form.id !== 'ask-name') return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (saving) return;
  const fields = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, `${value}`]));
  if (button?.getAttribute('name') === 'skip') {
    // The link will not change, so it can be sent at once, even with no connection.
    form.remove();
    find('#share [data-copy]')?.focus();
    sendResult();
    await saveName(form.action, { ...fields, skip: '1' }).catch(() => {});
    return;
  }
  saving = true;
  const text = saveName(form.action, fields);
  const copied = !prefersSharing() && copyLater(text);
  const saved = await text.then(() => true, () => false);
  saving = false;
  const summary = find('#summary');
  if (!saved || !summary) return;
  find('#share [data-copy]')?.focus();
  if (await copied) tell(summary, say('copied'));
  else sendResult();
}
