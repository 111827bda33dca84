// This module handles the keyboard.

import { askForHint, choose, deselect, follow, go } from './actions.js';
import { CELLS } from './cells.js';
import { find, modified, within } from './dom.js';
import { cursor, mode, setMode, toggleMode } from './notemode.js';
import { enqueue } from './queue.js';
import { inputPaused } from './show.js';
/** @import { Dir } from './cells.js' */

/** Moves are matched by physical position, so WASD becomes ZQSD on an AZERTY keyboard. @type {Record<string, Dir | undefined>} */
const MOVES = {
  ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right',
  Numpad8: 'up', Numpad2: 'down', Numpad4: 'left', Numpad6: 'right',
  KeyW: 'up', KeyS: 'down', KeyA: 'left', KeyD: 'right',
};

/** These are matched by letter. On the Workman layout H is in a move key's position, so ? also asks for a hint. @type {Record<string, (() => void) | undefined>} */
const LETTERS = { H: askForHint, '?': askForHint, F: () => toggleMode('flag'), M: () => toggleMode('mark') };

/** On the review page, each of these keys follows a link. @type {Record<string, string | undefined>} */
const STEPPER = { ArrowLeft: '#back', ArrowRight: '#forward', N: '#later' };

/** @type {(event: KeyboardEvent) => Dir | undefined} */
const dirOf = (event) => MOVES[event.code] ?? MOVES[event.key];

/** With NumLock on, Windows hides the Shift that turns a digit of the number pad into an arrow. @type {(event: KeyboardEvent) => boolean} */
const shifted = (event) => event.shiftKey || (event.code.startsWith('Numpad') && event.key.startsWith('Arrow') && event.getModifierState('NumLock'));

/** @type {(event: KeyboardEvent) => (() => void) | undefined} */
function commandFor(event) {
  const dir = dirOf(event);
  // A key with no Latin letter is matched by its position on a QWERTY keyboard.
  const letter = /^[a-z?]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
  const link = STEPPER[event.key] ?? STEPPER[letter];
  if (find('#stepper')) return link ? () => enqueue(() => follow(find(link))) : undefined;
  if (!find('#pad')) return undefined;
  if (dir) return () => go(dir, shifted(event));
  if (mode && event.key === 'Escape') return () => setMode('');
  if (event.key === 'Escape') return () => enqueue(deselect);
  if (mode && ['Enter', ' '].includes(event.key) && within(event, CELLS)) return () => choose(cursor, false);
  return LETTERS[letter];
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  if (modified(event) || within(event, 'input, textarea, select, [contenteditable]')) return;
  const command = commandFor(event);
  // A held Enter would otherwise click the focused button again and again.
  if (command || (event.repeat && event.key === 'Enter')) event.preventDefault();
  // Arrows meant for a game that has just ended should not scroll its result away.
  if (dirOf(event) && inputPaused()) event.preventDefault();
  if (!event.repeat) command?.();
}
