// In Flag mode and Safe mode, a press sets a note and does not move. The browser holds the mode, so switching needs no request.

import { CELLS, here, tileAt } from './cells.js';
import { find, say } from './dom.js';
/** @import { Cell } from './cells.js' */

/** This is the type of note that a press sets: 'flag', 'mark', or '' when presses are moves. */
export let mode = find('#game')?.dataset.noting ?? '';
export let cursor = here();

/** @param {HTMLElement} game */
export function drawMode(game) {
  if (!find('#pad', game)) {
    mode = ''; // The game has ended.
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
  // Screen readers pass the arrow keys through to a grid, but keep them for themselves in a table.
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
