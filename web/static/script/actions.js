// What a player can mean, however they say it.

import { STEPS, beside, here, tileAt } from './cells.js';
import { find } from './dom.js';
import { cursor, mode, setMode } from './notemode.js';
import { enqueue } from './queue.js';
/** @import { Cell, Dir } from './cells.js' */
/** @import { Call } from './queue.js' */

/** With the script, the page keeps its own mode and table. @type {(form: HTMLFormElement) => Record<string, string>} */
const fieldsOf = (form) => Object.fromEntries([...form.querySelectorAll('input')].filter(({ name }) => !['mode', 'table'].includes(name)).map(({ name, value }) => [name, value]));

/** @type {(route: string, fields: Record<string, string>) => Call | null} */
function act(route, fields) {
  const pad = find('#pad');
  if (!(pad instanceof HTMLFormElement)) return null;
  return { url: new URL(route, pad.action).href, fields: { ...fieldsOf(pad), ...fields } };
}

/** Only a field with nothing of a hint on it can be brought up to date in part. @type {(dir: Dir) => Call | null} */
const move = (dir) => act('move', { dir, changes: find('[data-is~=clue], [data-is~=target]') ? '0' : '1' });

/** @type {(cell: Cell | null) => Dir | undefined} */
const dirTo = (cell) => /** @type {Dir[]} */ (Object.keys(STEPS)).find((dir) => cell && tileAt(beside(here(), dir)) === tileAt(cell));

/** Asks what there is to say of a cell. @type {(cell: Cell | null) => Call | null} */
export function look(cell) {
  const form = find('#look');
  if (!(form instanceof HTMLFormElement) || !cell || tileAt(cell) === tileAt(here())) return null;
  const query = new URLSearchParams(fieldsOf(form));
  return { url: `${form.action}?${query}&cell=${cell.row},${cell.col}`, keepsAddress: true };
}

/** @type {(cell: Cell | null) => Call | null} */
function stepTo(cell) {
  const dir = dirTo(cell);
  return dir ? move(dir) : look(cell);
}

/** Sets or clears one sort of note. With none named: a flag, then a mark, then nothing. @type {(cell: Cell | null, sort?: string) => Call | null} */
export function note(cell, sort) {
  const tile = tileAt(cell);
  if (!cell || !tile) return null;
  const has = { flag: tile.matches('[data-is~=flagged]'), mark: tile.matches('[data-is~=marked]') };
  const route = sort ?? (has.flag || has.mark ? 'mark' : 'flag');
  return act(route, { cell: `${cell.row},${cell.col}`, on: (route === 'flag' ? has.flag : has.mark) ? '0' : '1' });
}

/** @type {(link: HTMLElement | null) => Call | null} */
export const follow = (link) => (link instanceof HTMLAnchorElement ? { url: link.href } : null);

export const askForHint = () => enqueue(() => act('hint', {}));

/** @param {string} cell */
export function walkTo(cell) {
  if (mode) setMode('');
  enqueue(() => act('walk', { cell }));
}

/** @type {(dir: Dir, shift: boolean) => void} */
export function go(dir, shift) {
  if (mode) setMode(mode, beside(cursor, dir));
  else if (shift) enqueue(() => note(beside(here(), dir)));
  else enqueue(() => move(dir), dir);
}

/** @type {(cell: Cell | null, shift: boolean) => void} */
export function choose(cell, shift) {
  const sort = mode;
  if (sort) setMode(sort, cell);
  if (sort && tileAt(cell)?.matches('[data-is~=walked]')) enqueue(() => look(cell));
  else if (sort || shift) enqueue(() => note(cell, sort || undefined));
  else enqueue(() => stepTo(cell), dirTo(cell));
}
