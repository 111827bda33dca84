// Shows the server's replies.

import { STEPS } from './cells.js';
import { useOwnDate } from './date.js';
import { find, say } from './dom.js';
import { morph, patch } from './morph.js';
import { cursor, drawMode, mode, setMode } from './notemode.js';
/** @import { Dir } from './cells.js' */

const LEAN_PERCENT = 70;
const SURPRISE_MS = 600;
let surprisedAt = -Infinity;

/** For a moment after an ending or a jump, presses are still meant for what was there before. */
export const surprised = () => performance.now() - surprisedAt < SURPRISE_MS;

export const surprise = () => (surprisedAt = performance.now());

/** @param {HTMLElement} fresh The game, or what a step has changed in it. */
export function show(fresh) {
  const game = find('#game');
  const focused = document.activeElement;
  const ending = !find('#result') && find('#result', fresh);
  if (!game) return;
  // A new text node is announced even when its words are the same.
  find('#status')?.replaceChildren();
  if (fresh.id === 'changes') showChanges(fresh);
  else showGame(game, fresh);
  if (ending) {
    surprise();
    find('#headline')?.focus();
  } else if (!focused?.isConnected) {
    game.focus({ preventScroll: true });
  }
}

/** @param {HTMLElement} changes */
function showChanges(changes) {
  // The slide finishes a lean. A reply that beats the lean is drawn sooner without it.
  document.documentElement.classList.toggle('snaps', !find('[data-is~=here] [style]'));
  patch(changes);
  if (mode) setMode(mode, cursor); // it began while the step was on its way
}

/** @type {(game: HTMLElement, fresh: HTMLElement) => void} */
function showGame(game, fresh) {
  if (mode) drawMode(fresh);
  // Only the page knows of a table that is too long for a cookie.
  find('#join', fresh)?.toggleAttribute('hidden', !find('#table'));
  useOwnDate(fresh);
  morph(game, fresh);
}

/** Says something in the message's place. @type {(sentence: string, className?: string) => void} */
export function warn(sentence, className = 'notice') {
  find('#message > :first-child')?.replaceWith(Object.assign(document.createElement('p'), { className, textContent: sentence }));
  find('#status')?.replaceChildren(sentence);
}

/** Loading the page afresh lets the proxy lead to its login, and back. */
export function askToSignIn() {
  warn(say('signedOut'));
  const link = Object.assign(document.createElement('a'), { className: 'button', href: location.href.split('#')[0], textContent: say('signIn') });
  find('#message')?.replaceChildren(find('#message > p') ?? '', link);
}

/** Starts the marker towards where these steps lead. Only the reply says whether it gets there. @param {Dir[]} dirs */
export function lean(dirs) {
  const marker = find('[data-is~=here] b');
  const far = (/** @type {'row' | 'col'} */ axis) => `${dirs.reduce((sum, dir) => sum + STEPS[dir][axis], 0) * LEAN_PERCENT}%`;
  if (dirs.length > 0) marker?.style.setProperty('translate', `${far('col')} ${far('row')}`);
  else marker?.removeAttribute('style');
}
