// The player's own date, which only the browser knows.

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
  const midnight = new Date(`${[today, next.dataset.after].sort()[1]}T12:00`).setHours(24, 0, 0, 0);
  const minutes = Math.ceil((midnight - now.getTime()) / 60_000);
  next.textContent = say('nextDaily', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}
