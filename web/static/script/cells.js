// This module converts between cell coordinates and the elements that draw them.

import { find } from './dom.js';

/**
 * @typedef {{row: number, col: number}} Cell
 * @typedef {'up' | 'down' | 'left' | 'right'} Dir
 */

export const CELLS = '[role$=cell]';

/** @type {Record<Dir, Cell>} */
export const STEPS = { up: { row: -1, col: 0 }, down: { row: 1, col: 0 }, left: { row: 0, col: -1 }, right: { row: 0, col: 1 } };

/** @type {(node: Element | null | undefined) => Cell | null} */
export function cellOf(node) {
  const [row, col] = node?.closest(`#game ${CELLS}`)?.id.match(/\d+/g)?.map(Number) ?? [];
  return row ? { row, col } : null;
}

/** @type {(cell: Cell | null, root?: ParentNode) => HTMLElement | null} */
export const tileAt = (cell, root) => cell && find(`#r${cell.row}c${cell.col}`, root);

/** @type {(cell: Cell | null, dir: Dir) => Cell | null} */
export const beside = (cell, dir) => cell && { row: cell.row + STEPS[dir].row, col: cell.col + STEPS[dir].col };

export const here = () => cellOf(find('[data-is~=here]'));
