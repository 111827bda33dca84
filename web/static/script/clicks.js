// This module handles clicks on buttons, links and cells.

import { askForHint, choose, deselect, follow, go, stepAnyway, walkTo } from './actions.js';
import { modified, within } from './dom.js';
import { toggleMode } from './notemode.js';
import { FIELD, clickedCell } from './presses.js';
import { enqueue } from './queue.js';
import { inputPaused } from './show.js';
/** @import { Dir } from './cells.js' */

/** @param {MouseEvent} event */
export function onClick(event) {
  const valueOf = (/** @type {string} */ selector, name = 'value') => within(event, selector)?.getAttribute(name);
  const [dir, noteType, walk] = [valueOf('#pad [name=dir]'), valueOf('[data-mode]', 'data-mode'), valueOf('#walk')];
  if (inputPaused()) {
    // Ignore the click: the page has just changed, so it was aimed at what was here before.
  } else if (dir) {
    go(/** @type {Dir} */ (dir), event.shiftKey);
  } else if (within(event, '#hint, button#more')) {
    askForHint();
  } else if (within(event, '[data-step]') && !modified(event)) {
    const link = within(event, '[data-step]');
    enqueue(() => follow(link));
  } else if (noteType) {
    toggleMode(noteType);
  } else if (within(event, '#deselect')) {
    enqueue(deselect);
  } else if (within(event, '#step-anyway')) {
    stepAnyway(valueOf('#step-anyway') ?? '');
  } else if (walk) {
    walkTo(walk);
  } else if (within(event, FIELD)) {
    const cell = clickedCell(event);
    if (cell) choose(cell, event.shiftKey);
  } else {
    return;
  }
  event.preventDefault();
}
