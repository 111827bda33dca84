// This module keeps the page's address, and the links that depend on it, in step with what the page shows.

/** These parameters apply to one page load only, and must not end up in a shared link. */
const PASSING = ['blocked', 'mode', 'cell', 'lang', 'prefixed', 'from', 'date'];

/** @param {string} link */
export function setAddress(link) {
  const address = new URL(link, location.href);
  for (const name of PASSING) address.searchParams.delete(name);
  history.replaceState(null, '', address);
  address.hash = '';
  for (const choice of document.querySelectorAll('#languages a')) {
    address.searchParams.set('lang', choice.getAttribute('lang') ?? '');
    choice.setAttribute('href', address.pathname + address.search);
  }
}
