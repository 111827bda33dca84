// Presses on the field: a tap, a long press, a swipe, or nothing.

import { go, toggleFlag } from './actions.js';
import { CELLS, cellOf } from './cells.js';
import { modified, within } from './dom.js';
import { flagging } from './flagmode.js';
import { enqueue } from './queue.js';
/** @import { Cell } from './cells.js' */

const TAP_MS = 300;
const LONG_PRESS_MS = 500;
const SLOP_PX = 10;
const SWIPE_PX = 28;

/** @type {{start: PointerEvent, cell: Cell | null, state: 'held' | 'swiping' | 'tapped' | 'spent'} | null} */
export let press = null;

/** @param {PointerEvent} event */
export function onPointerDown(event) {
  // A second finger means a pinch.
  if (press) press.state = 'spent';
  if (!event.isPrimary) return;
  press = null;
  if (event.button !== 0 || modified(event) || !within(event, '#pad ~ .field')) return;
  // Not event.target, which a touch screen snaps to the nearest button.
  const cell = cellOf(document.elementFromPoint(event.clientX, event.clientY));
  const thisPress = (press = { start: event, cell, state: 'held' });
  setTimeout(() => {
    if (press !== thisPress || press.state !== 'held') return;
    press.state = 'spent';
    enqueue(() => toggleFlag(cell));
  }, LONG_PRESS_MS);
}

/** @param {PointerEvent} event */
export function onPointerMoveOrEnd(event) {
  if (press?.start.pointerId !== event.pointerId) return;
  const [dx, dy] = [event.clientX - press.start.clientX, event.clientY - press.start.clientY];
  const [long, short] = [Math.max(Math.abs(dx), Math.abs(dy)), Math.min(Math.abs(dx), Math.abs(dy))];
  const quick = event.timeStamp - press.start.timeStamp < TAP_MS;
  if (event.type === 'pointercancel') press.state = 'spent';
  // A finger that rests and then slips was trying to flag.
  if (press.state === 'held' && long > SLOP_PX) press.state = quick && event.pointerType !== 'mouse' ? 'swiping' : 'spent';
  if (event.type !== 'pointerup') return;
  if (press.state === 'swiping' && long >= SWIPE_PX && long >= 2 * short && !flagging && !zoomed()) {
    go(long === Math.abs(dx) ? (dx > 0 ? 'right' : 'left') : dy > 0 ? 'down' : 'up', false);
  }
  // A tap still waits for its click, which a tap that stops a scroll never gets.
  press.state = press.state === 'held' && quick ? 'tapped' : 'spent';
}

/** @param {MouseEvent} event */
export function onContextMenu(event) {
  if (!within(event, '#pad ~ .field')) return;
  event.preventDefault();
  const cell = cellOf(within(event, CELLS));
  // A long press raises this event too, and has its own timer.
  if (!press || press.start.pointerType === 'mouse') enqueue(() => toggleFlag(cell));
}

export const zoomed = () => (visualViewport?.scale ?? 1) > 1.01;
