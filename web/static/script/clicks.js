// Clicks on buttons, links and cells.

import { askForHint, choose, follow, go } from './actions.js';
import { CELLS, cellOf } from './cells.js';
import { modified, within } from './dom.js';
import { flagging, setFlagMode } from './flagmode.js';
import { press } from './presses.js';
import { enqueue } from './queue.js';
import { surprised } from './show.js';
/** @import { Dir } from './cells.js' */

/** @param {MouseEvent} event */
export function onClick(event) {
  const dir = within(event, '#pad [name=dir]')?.getAttribute('value');
  if (surprised()) {
    // This tap was meant for whatever was here a moment ago.
  } else if (dir) {
    go(/** @type {Dir} */ (dir), event.shiftKey);
  } else if (within(event, '#hint, button#more')) {
    askForHint();
  } else if (within(event, '[data-step]') && !modified(event)) {
    enqueue(() => follow(within(event, '[data-step]')));
  } else if (within(event, '#flagging')) {
    setFlagMode(!flagging);
  } else if (within(event, '#pad ~ .field')) {
    // A screen reader's click has no press behind it.
    if (event.detail === 0) choose(cellOf(within(event, CELLS)), false);
    else if (press?.state === 'tapped') choose(press.cell, event.shiftKey);
    if (press) press.state = 'spent';
  } else {
    return;
  }
  event.preventDefault();
}
