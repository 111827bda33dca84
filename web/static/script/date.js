// This module adapts the daily board's links and countdown to the local date, which only the browser knows.

import { find, say } from './dom.js';

const DAY = 86_400_000;

// If the server would not show the date that this page asked for, asking again would loop.
const askedFor = new URL(location.href).searchParams.get('date');

/** @param {Date} now */
const localDate = (now) => new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** Leaves a page that stands for today, if the player's own date is another and they have not moved. */
export function followOwnDate() {
  const page = find('[data-today]');
  const today = localDate(new Date());
  if (!page || today === page.dataset.today || today === askedFor) return;
  // A device whose clock is far out would be sent to a daily that does not exist.
  const farOut = Math.abs(Date.parse(today) - Date.parse(`${page.dataset.today}`)) > DAY;
  if (page.id === 'game' && (farOut || find('[name=after]')?.getAttribute('value'))) return;
  location.replace(page.dataset.otherDate + today);
}

/** @param {ParentNode} root */
export function useOwnDate(root) {
  const now = new Date();
  const today = localDate(now);
  for (const link of root.querySelectorAll('[data-daily]')) {
    link.setAttribute('href', link.getAttribute('href')?.replace(/daily[/\d-]*$/, `daily/${today}`) ?? '');
    link.toggleAttribute('hidden', link.getAttribute('data-waiting')?.includes(today) === false);
  }
  const next = find('[data-after]', root);
  if (!next) return;
  const minutes = Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now.getTime()) / 60_000);
  // A daily from a future date gets no countdown, because midnight would not bring a new board.
  // Nor is one needed while today's daily is waiting.
  const needless = `${next.dataset.after}` > today || find('[data-waiting]:not([hidden])', root);
  next.textContent = needless ? '' : say('nextDaily', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** Stores the time zone in a cookie, so that the server can redirect /daily to the player's local date. */
export function tellZone() {
  const path = find('.brand')?.getAttribute('href')?.replace(/today$/, '');
  document.cookie = `minefield_zone=${-new Date().getTimezoneOffset()}; path=${path}; max-age=34560000; samesite=lax`;
}
