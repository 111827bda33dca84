// Where cells are.

import { find } from './dom.js';

/**
 * @typedef {{row: number, col: number}} Cell
 * @typedef {'up' | 'down' | 'left' | 'right'} Dir
 */

export const CELLS = '[role$=cell]';

/** @type {Record<Dir, Cell>} */
export const STEPS = { up: { row: -1, col: 0 }, down: { row: 1, col: 0 }, left: { row: 0, col: -1 }, right: { row: 0, col: 1 } };

/** @type {(node: Element) => number} */
const place = (node) => [...(node.parentElement?.children ?? [])].indexOf(node) + 1;

/** @type {(node: Element | null | undefined) => Cell | null} */
export function cellOf(node) {
  const tile = node?.closest(`#game ${CELLS}`);
  return tile?.parentElement ? { row: place(tile.parentElement), col: place(tile) } : null;
}

/** @type {(cell: Cell | null, root?: ParentNode) => HTMLElement | null} */
export const tileAt = (cell, root) => cell && find(`[role=row]:nth-child(${cell.row}) > :nth-child(${cell.col})`, root);

/** @type {(cell: Cell | null, dir: Dir) => Cell | null} */
export const beside = (cell, dir) => cell && { row: cell.row + STEPS[dir].row, col: cell.col + STEPS[dir].col };

export const here = () => cellOf(find('[data-is~=here]'));
