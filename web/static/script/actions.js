// What a player can mean, however they say it.

import { STEPS, beside, here, tileAt } from './cells.js';
import { find } from './dom.js';
import { cursor, flagging, setFlagMode } from './flagmode.js';
import { enqueue } from './queue.js';
/** @import { Cell, Dir } from './cells.js' */
/** @import { Call } from './queue.js' */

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
export function toggleFlag(cell) {
  const tile = tileAt(cell);
  return cell && tile && act('flag', { cell: `${cell.row},${cell.col}`, on: tile.matches('[data-is~=flagged]') ? '0' : '1' });
}

/** @type {(link: HTMLElement | null) => Call | null} */
export const follow = (link) => (link instanceof HTMLAnchorElement ? { url: link.href } : null);

export const askForHint = () => enqueue(() => act('hint', {}));

/** @type {(dir: Dir, shift: boolean) => void} */
export function go(dir, shift) {
  if (flagging) setFlagMode(true, beside(cursor, dir));
  else enqueue(() => (shift ? toggleFlag(beside(here(), dir)) : move(dir)));
}

/** @type {(cell: Cell | null, shift: boolean) => void} */
export function choose(cell, shift) {
  if (flagging) setFlagMode(true, cell);
  const intent = flagging || shift ? toggleFlag : stepTo;
  enqueue(() => intent(cell));
}
