// This module lets a tap activate only a control that was there when the player took aim.
// A reply, a popup or a new page may put another in its place, during a tap or between the two of a double tap.

import { CELLS } from './cells.js';
import { within } from './dom.js';
import { CONTROLS, inReach } from './popups.js';

/**
 * @typedef {{name: string, left: number, top: number, right: number, bottom: number}} Place Where a control stands.
 * @typedef {{x: number, y: number, endedAt: number, places: Place[]}} Tap A press of a finger or the mouse, with the controls as they stood before it.
 */

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 40;
const TARGETS = `${CONTROLS}, ${CELLS}`;
const STORED = 'minefield_tap';

/** @type {Tap | null} */
let tap = null;
/** This is the previous tap, if the two make a double tap. @type {Tap | null} */
let firstTap = null;
let clickIsDue = false;

/** Unlike the event's own time, this one carries over to the next page. @param {Event} event */
const timeOf = (event) => Date.now() - (performance.now() - event.timeStamp);

/** Replies change elements in place, so a control is known by its id or else its markup, and not by its node. @type {(control: Element) => Place} */
function placeOf(control) {
  const { left, top, right, bottom } = control.getBoundingClientRect();
  return { name: control.id || control.outerHTML, left, top, right, bottom };
}

/** @param {PointerEvent} event */
export function onTapStart(event) {
  if (!event.isPrimary) return;
  const { clientX: x, clientY: y } = event;
  firstTap = tap && timeOf(event) - tap.endedAt < DOUBLE_TAP_MS && Math.hypot(x - tap.x, y - tap.y) < DOUBLE_TAP_PX ? tap : null;
  tap = { x, y, endedAt: 0, places: [...document.querySelectorAll(TARGETS)].filter(inReach).map(placeOf) };
}

/** @param {PointerEvent} event */
export function onTapEnd(event) {
  if (!tap || !event.isPrimary) return;
  tap.endedAt = timeOf(event);
  clickIsDue = true;
}

/** Cancels a click on a control that has only just come under the finger. @param {MouseEvent} event */
export function onTapClick(event) {
  // A click from a key or a screen reader has no tap before it, and was not aimed.
  const aimed = clickIsDue && event.detail > 0;
  const control = within(event, TARGETS);
  clickIsDue = false;
  if (!aimed || !tap || !control || timeOf(event) - tap.endedAt > DOUBLE_TAP_MS) return;
  const { x, y } = tap;
  const now = placeOf(control);
  // A touch screen snaps a near miss to a control, so one that has not moved need not hold the point.
  const wasThere = (/** @type {Tap} */ { places }) => places.some(({ name, left, top, right, bottom }) =>
    name === now.name && ((left === now.left && top === now.top) || (x >= left && x <= right && y >= top && y <= bottom)));
  // The second tap on a popup's button, or on Flag or Safe, would undo what the first has done.
  // On Hint, it would pay a price that the player has had no time to read.
  const undoes = firstTap && control.matches('.popup[open] > summary, [data-mode], #hint[data-costs]');
  if (wasThere(tap) && (!firstTap || wasThere(firstTap)) && !undoes) return;
  // A player who goes on tapping is still aiming at the old page.
  tap.places = (firstTap ?? tap).places;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Leaves the last tap for the next page, which may load before the second of a double tap. */
export function handOnTap() {
  try {
    if (tap && Date.now() - tap.endedAt < DOUBLE_TAP_MS) sessionStorage.setItem(STORED, JSON.stringify(tap));
  } catch {
    // A browser that blocks cookies blocks storage too.
  }
}

export function takeOverTap() {
  try {
    tap = JSON.parse(sessionStorage.getItem(STORED) ?? 'null');
    sessionStorage.removeItem(STORED);
  } catch {
    // Without storage, each page guards only its own taps.
  }
}
