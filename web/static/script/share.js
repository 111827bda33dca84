// This module handles the Copy and Share buttons, and the name that the first Share asks for.

import { find, say, within } from './dom.js';
import { dismiss } from './popups.js';
import { request } from './queue.js';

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
  } else if (within(event, '#sheet:not([open]) > summary') && !find('#ask-name')) {
    // The text can be selected only once the sheet is open.
    event.preventDefault();
    find('#sheet')?.setAttribute('open', '');
    sendResult();
  }
}

/** Puts the buttons back in the place of the form that asked for a name, and sends the result. @param {HTMLFormElement} form */
function finishAsking(form) {
  form.remove();
  find('#share [data-copy]')?.focus();
  sendResult();
}

/** Saves the name, and sends the result, whose link then carries it. @param {SubmitEvent} event */
export async function onNameSubmit(event) {
  const { target: form, submitter: button } = event;
  if (!(form instanceof HTMLFormElement) || form.id !== 'ask-name') return;
  event.preventDefault();
  event.stopImmediatePropagation();
  const fields = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, `${value}`]));
  if (button?.getAttribute('name') === 'skip') {
    fields.skip = '1';
    finishAsking(form); // The link will not change, and Safari may refuse to copy after a wait.
  }
  const answer = await request({ url: form.action, fields }).catch(() => null);
  if (!form.isConnected) return; // The question was skipped, or a second press was answered first.
  const summary = answer && find('#summary', answer.reply);
  if (!summary) return tell(form, (answer && find('#problem', answer.reply)?.textContent) || say('unreachable'));
  find('#summary')?.replaceWith(summary);
  finishAsking(form);
}
