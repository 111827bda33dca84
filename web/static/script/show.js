// This module shows the server's replies on the page.

import { setAddress } from './address.js';
import { STEPS, cellOf } from './cells.js';
import { useOwnDate } from './date.js';
import { find } from './dom.js';
import { morph, patch } from './morph.js';
import { cursor, drawMode, mode, setMode } from './notemode.js';
import { coverPage } from './popups.js';
/** @import { Dir } from './cells.js' */

const LEAN_PERCENT = 70;
const INPUT_PAUSE_MS = 600;
let pausedAt = -Infinity;

/** Input is ignored briefly after the game ends or another tab changes it, because presses were aimed at the old page. */
export const inputPaused = () => performance.now() - pausedAt < INPUT_PAUSE_MS;

export const pauseInput = () => (pausedAt = performance.now());

/** @type {(root: ParentNode, name: string) => string | null | undefined} */
export const fieldIn = (root, name) => find(`[name=${name}]`, root)?.getAttribute('value');

/** Reports whether a reply takes away a flag, other than that on the cell given as ROW,COL. @type {(fresh: HTMLElement, except?: string) => boolean} */
export const dropsFlag = (fresh, except) => [...document.querySelectorAll('#pad ~ .field [data-is~=flagged]')].some((tile) => {
  const cell = cellOf(tile);
  return `${cell?.row},${cell?.col}` !== except && find(`#${tile.id}:not([data-is~=flagged])`, fresh);
});

/** @param {HTMLElement} fresh The game, or what a step has changed in it. */
export function show(fresh) {
  const game = find('#game');
  const focused = document.activeElement;
  const ending = !find('#result') && find('#result', fresh);
  if (!game) return;
  // Emptying the live region makes screen readers announce the next message even if it is unchanged.
  find('#status')?.replaceChildren();
  if (fresh.id === 'changes') showChanges(fresh);
  else showGame(game, fresh);
  coverPage();
  if (ending) {
    pauseInput();
    find('#headline')?.focus();
  } else if (!focused?.isConnected) {
    game.focus({ preventScroll: true });
  }
}

/** @param {HTMLElement} changes */
function showChanges(changes) {
  // The slide animation completes the marker's lean. If the reply came before any lean, skip it to show the move sooner.
  document.documentElement.classList.toggle('snaps', !find('[data-is~=here] [style]'));
  patch(changes);
  if (mode) setMode(mode, cursor); // The player entered the mode while the move was in flight.
}

/** @type {(game: HTMLElement, fresh: HTMLElement) => void} */
function showGame(game, fresh) {
  // These come beside the game. The menu says what a restart costs, which another tab can change.
  for (const selector of ['#about', '#alert']) {
    const [part, freshPart] = [find(selector), find(selector, fresh.parentNode ?? fresh)];
    if (part && freshPart) morph(part, freshPart);
  }
  if (mode) drawMode(fresh);
  useOwnDate(fresh);
  morph(game, fresh);
  // A lesson is saved nowhere but in its address, so that is what lets it outlast a reload.
  if (game.dataset.address) setAddress(game.dataset.address);
}

/** Shifts the player's marker part of the way along these moves, as instant feedback until the server confirms them. @param {Dir[]} dirs */
export function lean(dirs) {
  const marker = find('[data-is~=here] b');
  const far = (/** @type {'row' | 'col'} */ axis) => `${dirs.reduce((sum, dir) => sum + STEPS[dir][axis], 0) * LEAN_PERCENT}%`;
  if (dirs.length > 0) marker?.style.setProperty('translate', `${far('col')} ${far('row')}`);
  else marker?.removeAttribute('style');
}
