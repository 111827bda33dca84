// This module adapts the daily board's links and countdown to the local date, which only the browser knows.

import { find, say } from './dom.js';

// If the server would not show the date that this page asked for, asking again would loop.
const askedFor = new URL(location.href).searchParams.get('date');

/** @param {Date} now */
const localDate = (now) => new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export const ownDate = () => localDate(new Date());

/** This is the path of the site's root, with any prefix. */
const root = () => find('.brand')?.getAttribute('href')?.replace(/today$/, '');

/** Returns where a page that stands for today should go, if the player's own date is another and they have not moved. */
function pageOfOwnDate() {
  const page = find('[data-today]');
  if (!page || [page.dataset.today, askedFor].includes(ownDate()) || find('[name=after]')?.getAttribute('value')) return '';
  return page.dataset.otherDate + ownDate();
}

/** Moves on to the player's own date. It waits until the server answers, or the browser would show its own error page. */
export async function followOwnDate() {
  if (!pageOfOwnDate()) return;
  const health = await fetch(`${root()}healthz`, { cache: 'no-store' }).then((response) => response.text(), () => '');
  if (health.trim() === 'ok' && pageOfOwnDate()) location.replace(pageOfOwnDate());
}

/** @param {ParentNode} page */
export function useOwnDate(page) {
  const now = new Date();
  const today = localDate(now);
  for (const link of page.querySelectorAll('[data-daily]')) {
    link.setAttribute('href', `${root()}daily?date=${today}`);
    link.toggleAttribute('hidden', link.getAttribute('data-unless')?.includes(today) ?? false);
  }
  const minutes = Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now.getTime()) / 60_000);
  // Once midnight has passed, the new daily is already here.
  const countdown = find(`[data-today="${today}"] #countdown`, page) ? say('nextDaily', { hours: Math.floor(minutes / 60), minutes: minutes % 60 }) : '';
  find('#countdown', page)?.replaceChildren(countdown);
}

/** Stores the time zone in a cookie, so that the server can redirect /daily to the player's local date. */
export function tellZone() {
  document.cookie = `minefield_zone=${-new Date().getTimezoneOffset()}; path=${root()}; max-age=34560000; samesite=lax`;
}
