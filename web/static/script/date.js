// This module adapts the daily board's links and countdown to the local date, which only the browser knows.

import { find, say } from './dom.js';

/** @param {ParentNode} root */
export function useOwnDate(root) {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  for (const link of root.querySelectorAll('[data-daily]')) {
    link.setAttribute('href', link.getAttribute('href')?.replace(/daily[/\d-]*$/, `daily/${today}`) ?? '');
    link.toggleAttribute('hidden', link.getAttribute('data-waiting')?.includes(today) === false);
  }
  const next = find('[data-after]', root);
  if (!next) return;
  const minutes = Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now.getTime()) / 60_000);
  // A daily from a future date gets no countdown, because midnight would not bring a new board.
  next.textContent = `${next.dataset.after}` > today ? '' : say('nextDaily', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** Stores the time zone in a cookie, so that the server can redirect /daily to the player's local date. */
export function tellZone() {
  const path = find('.brand')?.getAttribute('href');
  document.cookie = `minefield_zone=${-new Date().getTimezoneOffset()}; path=${path}; max-age=34560000; samesite=lax`;
}
