// Flag mode. It is kept here so that it takes hold at once, even on a slow link.

import { CELLS, here, tileAt } from './cells.js';
import { find } from './dom.js';
/** @import { Cell } from './cells.js' */

export let flagging = Boolean(find('[data-flagging]'));
export let cursor = here();

/** @param {HTMLElement} game */
export function markFlagMode(game) {
  if (!find('#pad', game)) {
    flagging = false; // the game has ended
    return;
  }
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
export function setFlagMode(on, at = here()) {
  const game = find('#game');
  if (!game || !tileAt(at)) return;
  [flagging, cursor] = [on, at];
  markFlagMode(game);
  (on ? tileAt(cursor) : find('#flagging'))?.focus({ preventScroll: true });
}
