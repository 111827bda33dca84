// This module decides whether a press on the field is a tap, a long press or a swipe.

import { go, look, note } from './actions.js';
import { CELLS, cellOf } from './cells.js';
import { find, modified, within } from './dom.js';
import { mode } from './notemode.js';
import { openPopup } from './popups.js';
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

/** Enables swipes only while the whole page is visible. If it is zoomed or does not fit, a drag must scroll it. */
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
  if (event.button !== 0 || modified(event) || openPopup() || !within(event, FIELD)) return;
  // A touch screen may snap event.target to a neighbouring cell, so use the coordinates.
  // Look through the marker, which leans over the next cell while a move is on its way.
  const cell = cellOf(document.elementsFromPoint(event.clientX, event.clientY).find((element) => element.matches(CELLS)));
  press = { start: event, last: event.timeStamp, cell, state: 'held' };
  const thisPress = press;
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
  press.last = event.timeStamp;
  // Only a quick gesture moves the player. A slow one is probably a scroll, or a long press that slipped.
  const quick = event.timeStamp - press.start.timeStamp < TAP_MS;
  if (event.type === 'pointercancel') press.state = 'spent';
  if (press.state === 'held' && long > SLOP_PX) press.state = event.pointerType === 'mouse' ? 'spent' : 'swiping';
  if (event.type !== 'pointerup') return;
  if (press.state === 'swiping' && quick && long >= SWIPE_PX && long >= 2 * short && !mode && find('.swipes')) {
    go(long === Math.abs(dx) ? (dx > 0 ? 'right' : 'left') : dy > 0 ? 'down' : 'up', false);
  }
  // A tap takes effect only on its click event, because browsers send none for a tap that stops a scroll.
  press.state = press.state === 'held' && quick ? 'tapped' : 'spent';
}

/** Stops a swipe from starting invisible momentum scrolling, which would swallow the next tap's click. @param {TouchEvent} event */
export function onTouchMove(event) {
  if (event.touches.length === 1 && event.cancelable && press?.state !== 'held' && within(event, `.swipes ${FIELD}`)) event.preventDefault();
}

/** Returns the cell that a click on the field chooses, if any. @type {(event: MouseEvent) => Cell | null} */
export function clickedCell(event) {
  const lastPress = press;
  press = null;
  // A screen reader sends a click with no pointer events before it.
  if (!lastPress || event.detail === 0 || event.timeStamp - lastPress.last > LONG_PRESS_MS) return modified(event) ? null : cellOf(within(event, CELLS));
  return lastPress.state === 'tapped' ? lastPress.cell : null;
}

/** @param {MouseEvent} event */
export function onContextMenu(event) {
  if (!within(event, FIELD)) return;
  event.preventDefault();
  const cell = cellOf(within(event, CELLS));
  // A long touch also fires this event, but the timer in onPointerDown already handles it.
  if (!press || press.start.pointerType === 'mouse') enqueue(() => note(cell));
}

let dwelling = 0;
let hovered = '';

/** Describes a visited cell while the mouse rests on it. That never replaces a hint, an alert or a cell that the player has chosen. @param {PointerEvent} event */
export function onHover(event) {
  if (event.pointerType !== 'mouse') return;
  const tile = event.buttons ? null : within(event, `${FIELD} [data-is~=walked]`);
  if ((tile?.id ?? '') === hovered) return;
  hovered = tile?.id ?? '';
  clearTimeout(dwelling);
  const mayReplace = () => !find('#alert [open], #message > :is(.notice, .hint:not([data-hovering]))');
  dwelling = setTimeout(() => enqueue(() => (mayReplace() ? look(cellOf(tile), true) : null)), DWELL_MS);
}
