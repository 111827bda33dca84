// This module turns the player's actions into requests, whether they come from keys, mouse or touch.

import { STEPS, beside, here, tileAt } from './cells.js';
import { find } from './dom.js';
import { cursor, mode, setMode } from './notemode.js';
import { enqueue } from './queue.js';
/** @import { Cell, Dir } from './cells.js' */
/** @import { Call } from './queue.js' */

/** Reads a form's fields, except the mode, which only a page without the script needs to send. @type {(form: HTMLFormElement) => Record<string, string>} */
const fieldsOf = (form) => Object.fromEntries([...form.querySelectorAll('input')].filter(({ name }) => name !== 'mode').map(({ name, value }) => [name, value]));

/** @type {(action: string, fields: Record<string, string>) => Call | null} */
function act(action, fields) {
  const pad = find('#pad');
  if (!(pad instanceof HTMLFormElement)) return null;
  return { url: new URL(action, pad.action).href, fields: { ...fieldsOf(pad), ...fields } };
}

/** Asks for only the changed parts, unless a hint is drawn on the field: clearing that takes a full reply. @type {(dir: Dir) => Call | null} */
const move = (dir) => act('move', { dir, changes: find('[data-is~=clue], [data-is~=target], [data-is~=guess], [data-is~=wrong], [data-is~=held]') ? '0' : '1' });

/** @type {(cell: Cell | null) => Dir | undefined} */
const dirTo = (cell) => /** @type {Dir[]} */ (Object.keys(STEPS)).find((dir) => cell && tileAt(beside(here(), dir)) === tileAt(cell));

/** Asks the server to show the game again, without changing it. @type {(fields: Record<string, string>) => Call | null} */
function redraw(fields) {
  const form = find('#look');
  if (!(form instanceof HTMLFormElement)) return null;
  return { url: `${form.action}?${new URLSearchParams({ ...fieldsOf(form), ...fields })}`, keepsAddress: true };
}

export const deselect = () => (find('#message > .look, #price') || (find('#message > .notice') && find('[data-frame=clue], [data-is~=target]')) ? redraw({}) : null);

/** Selects a cell, or only describes it if the mouse is hovering. The player's own cell clears the selection. @type {(cell: Cell | null, hovering?: boolean) => Call | null} */
export function look(cell, hovering = false) {
  if (!cell || tileAt(cell) === tileAt(here())) return deselect();
  return redraw({ cell: `${cell.row},${cell.col}`, hover: hovering ? '1' : '0' });
}

/** @type {(cell: Cell | null) => Call | null} */
function stepTo(cell) {
  const dir = dirTo(cell);
  return dir ? move(dir) : look(cell);
}

/** Toggles a flag or a safe mark. Without a noteType, it cycles through flag, mark and nothing. @type {(cell: Cell | null, noteType?: string) => Call | null} */
export function note(cell, noteType) {
  const tile = tileAt(cell);
  if (!cell || !tile) return null;
  const has = { flag: tile.matches('[data-is~=flagged]'), mark: tile.matches('[data-is~=marked]') };
  const action = noteType ?? (has.flag || has.mark ? 'mark' : 'flag');
  return act(action, { cell: `${cell.row},${cell.col}`, on: (action === 'flag' ? has.flag : has.mark) ? '0' : '1' });
}

/** @type {(link: HTMLElement | null) => Call | null} */
export const follow = (link) => (link instanceof HTMLAnchorElement ? { url: link.href } : null);

/** The first press only says the price, if there is one. */
export const askForHint = () => enqueue(() => (find('#hint[data-costs]') && !find('#price') ? redraw({ price: '1' }) : act('hint', {})));

/** Makes the step that the coach held back, unless another press has come first. @param {string} dir */
export const stepAnyway = (dir) => enqueue(() => (find('#step-anyway') ? act('move', { dir, anyway: '1' }) : null));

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
  const noteType = mode;
  if (noteType) setMode(noteType, cell);
  if (noteType && tileAt(cell)?.matches('[data-is~=walked]')) enqueue(() => look(cell));
  else if (noteType || shift) enqueue(() => note(cell, noteType || undefined));
  else enqueue(() => stepTo(cell), dirTo(cell));
}
