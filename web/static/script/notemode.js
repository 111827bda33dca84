// Flag and Safe mode. They are kept here so that they take hold at once, even on a slow link.

import { CELLS, here, tileAt } from './cells.js';
import { find, say } from './dom.js';
/** @import { Cell } from './cells.js' */

/** The note that a press sets: flag, mark, or none. */
export let mode = find('#game')?.dataset.noting ?? '';
export let cursor = here();

/** @param {HTMLElement} game */
export function drawMode(game) {
  if (!find('#pad', game)) {
    mode = ''; // the game has ended
    return;
  }
  find('#noting', game)?.remove();
  if (mode) {
    game.dataset.noting = mode;
    find('#message', game)?.append(Object.assign(document.createElement('p'), { id: 'noting', textContent: say(mode) }));
  } else {
    delete game.dataset.noting;
  }
  for (const button of game.querySelectorAll('[data-mode]')) button.setAttribute('aria-pressed', `${button.getAttribute('data-mode') === mode}`);
  for (const button of game.querySelectorAll('#pad [name=dir]')) button.toggleAttribute('disabled', Boolean(mode));
  // As a grid, the field gets the arrow keys from screen readers.
  find('.field > div', game)?.setAttribute('role', mode ? 'grid' : 'table');
  for (const tile of game.querySelectorAll(mode ? '[role=cell]' : '[role=gridcell]')) tile.setAttribute('role', mode ? 'gridcell' : 'cell');
  find(`${CELLS}[tabindex]`, game)?.removeAttribute('tabindex');
  if (mode) tileAt(cursor, game)?.setAttribute('tabindex', '0');
}

/** @type {(note: string, at?: Cell | null) => void} */
export function setMode(note, at = here()) {
  const [game, button] = [find('#game'), find(`[data-mode="${mode}"]`)];
  if (!game || !tileAt(at)) return;
  [mode, cursor] = [note, at];
  drawMode(game);
  (mode ? tileAt(cursor) : button)?.focus();
}

/** @param {string} note */
export const toggleMode = (note) => setMode(note === mode ? '' : note, mode ? cursor : here());
