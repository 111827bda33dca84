// The keyboard.

import { askForHint, choose, follow, go } from './actions.js';
import { CELLS } from './cells.js';
import { find, modified, within } from './dom.js';
import { cursor, flagging, setFlagMode } from './flagmode.js';
import { enqueue } from './queue.js';
import { surprised } from './show.js';
/** @import { Dir } from './cells.js' */

/** By physical position, so that WASD is ZQSD on AZERTY. @type {Record<string, Dir | undefined>} */
const KEYS = {
  ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right',
  KeyW: 'up', KeyS: 'down', KeyA: 'left', KeyD: 'right',
};

/** The review's link for each key. @type {Record<string, string>} */
const STEPPER = { ArrowLeft: '#back', ArrowRight: '#forward', KeyP: '#earlier', KeyN: '#later', Home: '#first', End: '#last' };

/** @type {(event: KeyboardEvent) => (() => void) | null} */
function commandFor(event) {
  const dir = KEYS[event.code];
  // The letter that is printed on the key, or else its place on a QWERTY board.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
  if (find('#stepper')) return STEPPER[event.code] ? () => enqueue(() => follow(find(STEPPER[event.code]))) : null;
  if (!find('#pad')) return null;
  if (letter === 'H') return askForHint;
  if (letter === 'F' || (flagging && event.key === 'Escape')) return () => setFlagMode(!flagging);
  if (dir) return () => go(dir, event.shiftKey);
  if (flagging && ['Enter', ' '].includes(event.key) && within(event, CELLS)) return () => choose(cursor, false);
  return null;
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  if (modified(event) || within(event, 'input, textarea, select, [contenteditable]')) return;
  const command = commandFor(event);
  // A held Enter would otherwise click the focused button again and again.
  if (command || (event.repeat && event.key === 'Enter')) event.preventDefault();
  // Arrows meant for a game that has just ended should not scroll its result away.
  if (KEYS[event.code] && surprised()) event.preventDefault();
  if (!event.repeat) command?.();
}
