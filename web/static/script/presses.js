// Presses on the field: a tap, a long press, a swipe, or nothing.

import { go, look, note } from './actions.js';
import { CELLS, cellOf } from './cells.js';
import { find, modified, within } from './dom.js';
import { mode } from './notemode.js';
import { enqueue } from './queue.js';
/** @import { Cell } from './cells.js' */

export const FIELD = '#pad ~ .field';

const TAP_MS = 300;
const LONG_PRESS_MS = 500;
const DWELL_MS = 200;
const SLOP_PX = 10;
const SWIPE_PX = 28;

/** @type {{start: PointerEvent, last: number, cell: Cell | null, state: 'held' | 'swiping' | 'tapped' | 'spent'} | null} */
let press = null;

/** A drag must scroll a page that is zoomed or does not fit, so there a swipe is no move. */
export function allowSwipes() {
  const page = document.documentElement;
  const fits = page.scrollHeight <= innerHeight + 1 && page.scrollWidth <= innerWidth + 1;
  page.classList.toggle('swipes', fits && (visualViewport?.scale ?? 1) < 1.01);
}

/** @param {PointerEvent} event */
export function onPointerDown(event) {
  // A second finger means a pinch.
  if (press) press.state = 'spent';
  if (!event.isPrimary) return;
  press = null;
  if (event.button !== 0 || modified(event) || !within(event, FIELD)) return;
  // Not event.target, which a touch screen may snap to a neighbour.
  const cell = cellOf(document.elementFromPoint(event.clientX, event.clientY));
  const thisPress = (press = { start: event, last: event.timeStamp, cell, state: 'held' });
  setTimeout(() => {
    if (press !== thisPress || press.state !== 'held') return;
    press.state = 'spent';
    enqueue(() => note(cell));
  }, LONG_PRESS_MS);
}

/** @param {PointerEvent} event */
export function onPointerMoveOrEnd(event) {
  if (press?.start.pointerId !== event.pointerId || (event.type === 'pointermove' && !event.buttons)) return;
  const [dx, dy] = [event.clientX - press.start.clientX, event.clientY - press.start.clientY];
  const [long, short] = [Math.max(Math.abs(dx), Math.abs(dy)), Math.min(Math.abs(dx), Math.abs(dy))];
  // A slow drag was meant to scroll, and a finger that rests and then slips to flag.
  const quick = (press.last = event.timeStamp) - press.start.timeStamp < TAP_MS;
  if (event.type === 'pointercancel') press.state = 'spent';
  if (press.state === 'held' && long > SLOP_PX) press.state = event.pointerType === 'mouse' ? 'spent' : 'swiping';
  if (event.type !== 'pointerup') return;
  if (press.state === 'swiping' && quick && long >= SWIPE_PX && long >= 2 * short && !mode && find('.swipes')) {
    go(long === Math.abs(dx) ? (dx > 0 ? 'right' : 'left') : dy > 0 ? 'down' : 'up', false);
  }
  // A tap still waits for its click, which a tap that stops a scroll never gets.
  press.state = press.state === 'held' && quick ? 'tapped' : 'spent';
}

/** Left alone, a swipe starts an unseen fling, and the tap that stops it makes no click. @param {TouchEvent} event */
export function onTouchMove(event) {
  if (event.touches.length === 1 && event.cancelable && press?.state !== 'held' && within(event, `.swipes ${FIELD}`)) event.preventDefault();
}

/** The cell that a click on the field chooses, if any. @type {(event: MouseEvent) => Cell | null} */
export function clickedCell(event) {
  const behind = press;
  press = null;
  // A screen reader's click has no press behind it.
  if (!behind || event.detail === 0 || event.timeStamp - behind.last > LONG_PRESS_MS) return modified(event) ? null : cellOf(within(event, CELLS));
  return behind.state === 'tapped' ? behind.cell : null;
}

/** @param {MouseEvent} event */
export function onContextMenu(event) {
  if (!within(event, FIELD)) return;
  event.preventDefault();
  const cell = cellOf(within(event, CELLS));
  // A long press raises this event too, and has its own timer.
  if (!press || press.start.pointerType === 'mouse') enqueue(() => note(cell));
}

let dwelling = 0;

/** A mouse that rests on a count looks at it, unless that would hide something. @param {PointerEvent} event */
export function onHover(event) {
  clearTimeout(dwelling);
  const cell = event.pointerType === 'mouse' && !event.buttons && cellOf(within(event, `${FIELD} [data-is~=walked]`));
  if (!cell || find('#walk')?.getAttribute('value') === `${cell.row},${cell.col}`) return;
  dwelling = setTimeout(() => find('.popup[open], #message > :is(.notice, .hint:not(.look))') || enqueue(() => look(cell)), DWELL_MS);
}
