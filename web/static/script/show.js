// Shows the server's replies.

import { useOwnDate } from './date.js';
import { find } from './dom.js';
import { flagging, markFlagMode } from './flagmode.js';
import { morph } from './morph.js';

const SURPRISE_MS = 600;
let surprisedAt = -Infinity;

/** For a moment after an ending or a jump, presses are still meant for what was there before. */
export const surprised = () => performance.now() - surprisedAt < SURPRISE_MS;

export const surprise = () => (surprisedAt = performance.now());

/** @param {HTMLElement} fresh */
export function show(fresh) {
  const game = find('#game');
  const focused = document.activeElement;
  const ending = !find('#result') && find('#result', fresh);
  if (!game) return;
  if (flagging) markFlagMode(fresh);
  // A new text node is announced even when its words are the same.
  find('#status')?.replaceChildren();
  useOwnDate(fresh);
  morph(game, fresh);
  if (ending) {
    surprise();
    find('#headline')?.focus({ preventScroll: true });
  } else if (!focused?.isConnected) {
    game.focus({ preventScroll: true });
  }
}

/** @param {string} sentence */
export function warn(sentence) {
  const notice = Object.assign(document.createElement('p'), { className: 'notice', textContent: sentence });
  find('#message > :first-child')?.replaceWith(notice);
  find('#status')?.replaceChildren(sentence);
}
