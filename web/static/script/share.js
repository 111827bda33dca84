// This module handles the Copy and Share buttons.

import { find, say, within } from './dom.js';

/** Shares or copies a text. If copying fails, it leaves the text selected and tells the player so. @param {MouseEvent} event */
export async function onShareClick(event) {
  const button = within(event, '[data-copy], [data-share]');
  const source = button && find(button.dataset.copy ?? button.dataset.share ?? '');
  if (!button || !source) return;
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
  button.closest('section')?.querySelector('output')?.replaceChildren(say(copied ? 'copied' : 'selected'));
}
