// This script enhances the game's forms with keys, swipes and moves that need no reload.
// All rules are on the server; the script only sends the player's actions and shows the replies.

import { setAddress } from './address.js';
import { clearAlert } from './alert.js';
import { watchChat } from './chat.js';
import { onClick } from './clicks.js';
import { followOwnDate, ownDate, tellZone, useOwnDate } from './date.js';
import { find } from './dom.js';
import { onSubmit } from './forms.js';
import { onKey } from './keys.js';
import { mode, setMode } from './notemode.js';
import { coverPage, dismiss, onClickBeside, onPopupKey, onReleaseBeside, openPopup } from './popups.js';
import { FIELD, allowSwipes, onContextMenu, onHover, onPointerDown, onPointerMoveOrEnd, onTouchMove } from './presses.js';
import { catchUp, dropWaiting } from './queue.js';
import { onNameSubmit, onShareClick } from './share.js';
import { handOnTap, onTapClick, onTapEnd, onTapStart, takeOverTap } from './taps.js';

document.documentElement.classList.add('scripted');
document.documentElement.classList.toggle('shares', 'share' in navigator);

takeOverTap();
addEventListener('pagehide', handOnTap);
addEventListener('pointerdown', onTapStart, { capture: true });
addEventListener('pointerup', onTapEnd, { capture: true });
addEventListener('click', onTapClick, { capture: true });

addEventListener('pointerup', onReleaseBeside);
addEventListener('click', onClickBeside, { capture: true });
addEventListener('click', onShareClick);
addEventListener('submit', onNameSubmit);
const chat = find('#chat');
if (chat instanceof HTMLFormElement) watchChat(chat);
addEventListener('pagehide', () => dismiss()); // Back should not return to an open menu.
addEventListener('keydown', onPopupKey, { capture: true });
addEventListener('toggle', coverPage, { capture: true });
// An alert that has been closed or left behind must not cover a popup.
addEventListener('toggle', ({ target }) => /** @type {Element} */ (target).matches('.popup[open], #alert > :not([open])') && clearAlert(), { capture: true });

// Picking a preset clears the custom size, which would otherwise override it.
// The record of how the boxes were drawn goes too, so that the server takes whatever is typed next as meant.
find('.presets')?.addEventListener('change', () => {
  for (const box of document.querySelectorAll('.custom input, [name=drawn_sizes]')) /** @type {HTMLInputElement} */ (box).value = '';
});

if (find('#game')) {
  visualViewport?.addEventListener('resize', allowSwipes);
  new ResizeObserver(allowSwipes).observe(document.body);
  find('#game')?.addEventListener('touchmove', onTouchMove, { passive: false });
  addEventListener('pointermove', onHover);
  addEventListener('keydown', onKey);
  addEventListener('submit', onSubmit);
  addEventListener('toggle', () => openPopup() && dropWaiting(), { capture: true });
  addEventListener('contextmenu', onContextMenu);
  // The cells' own buttons are for play without the script.
  for (const button of document.querySelectorAll(`${FIELD} button`)) button.remove();
  addEventListener('pointerdown', onPointerDown);
  addEventListener('pointermove', onPointerMoveOrEnd);
  addEventListener('pointerup', onPointerMoveOrEnd);
  addEventListener('pointercancel', onPointerMoveOrEnd);
  // This listens on #game, not on the window, because otherwise iOS sends no click from a cell that is not a button.
  find('#game')?.addEventListener('click', onClick);
  // A page that comes back into view, from behind another tab or from the back/forward cache, may be older than the saved game.
  document.addEventListener('visibilitychange', () => document.hidden || catchUp());
  addEventListener('pageshow', (event) => event.persisted && catchUp());
  if (mode) setMode(mode);
}

// Even the first month of the calendar can run off a phone that is on its side.
find('.calendar [aria-current]')?.scrollIntoView({ block: 'nearest' });

// Standings have no address, and only a reload that repeats their POST can bring them back.
if (!find('#grid')) setAddress(document.body.dataset.address ?? location.href);

let shownDate = ownDate();

// This comes last because it may leave the page, and a change of address can cancel that.
function keepDate() {
  tellZone();
  followOwnDate();
  useOwnDate(document);
  if (shownDate !== ownDate() && find('#result')) catchUp(true); // An ending shows the week and the streak.
  shownDate = ownDate();
}

keepDate();
// A tab can stay open past midnight.
setInterval(keepDate, 30_000);
document.addEventListener('visibilitychange', keepDate);
