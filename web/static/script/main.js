// Improves the game's forms: keys, swipes, and moves with no reload. The server
// holds every rule; this only sends what the player meant and shows the reply.

import { onClick } from './clicks.js';
import { tellZone, useOwnDate } from './date.js';
import { find } from './dom.js';
import { onKey } from './keys.js';
import { mode, setMode } from './notemode.js';
import { dismiss, onClickBeside } from './popups.js';
import { FIELD, allowSwipes, onContextMenu, onHover, onPointerDown, onPointerMoveOrEnd, onTouchMove } from './presses.js';
import { enqueue } from './queue.js';
import { onShareClick } from './share.js';

document.documentElement.classList.add('scripted');
document.documentElement.classList.toggle('shares', 'share' in navigator);
tellZone();
useOwnDate(document);
setInterval(() => useOwnDate(document), 30_000); // a tab can stay open past midnight

addEventListener('click', onClickBeside, { capture: true });
addEventListener('click', onShareClick);
addEventListener('keydown', (event) => event.key === 'Escape' && dismiss());

// A preset that is picked takes the place of a custom size.
find('.presets')?.addEventListener('change', () => {
  for (const box of document.querySelectorAll('.custom input')) /** @type {HTMLInputElement} */ (box).value = '';
});

if (find('#game')) {
  visualViewport?.addEventListener('resize', allowSwipes);
  new ResizeObserver(allowSwipes).observe(document.body);
  find('#game')?.addEventListener('touchmove', onTouchMove, { passive: false });
  addEventListener('pointermove', onHover);
  addEventListener('keydown', onKey);
  addEventListener('contextmenu', onContextMenu);
  // The cells' own buttons are for play without the script.
  for (const button of document.querySelectorAll(`${FIELD} button`)) button.remove();
  addEventListener('pointerdown', onPointerDown);
  addEventListener('pointermove', onPointerMoveOrEnd);
  addEventListener('pointerup', onPointerMoveOrEnd);
  addEventListener('pointercancel', onPointerMoveOrEnd);
  // On the game itself, or iOS sends no click from a cell that is not a button.
  find('#game')?.addEventListener('click', onClick);
  // Back can bring up a page from memory, older than the cookie.
  addEventListener('pageshow', (event) => event.persisted && enqueue(() => ({ url: location.href })));
  if (mode) setMode(mode);
}

// These have done their work, and are no part of a link that is passed on.
const address = new URL(location.href);
['blocked', 'mode', 'cell', 'lang', 'prefixed'].forEach((name) => address.searchParams.delete(name));
history.replaceState(null, '', address);
