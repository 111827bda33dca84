// This module tells the player what has gone wrong, in the page's one place for alerts.

import { find, say } from './dom.js';

/** Shows a sentence, with any link under it, and announces it to screen readers. @type {(sentence: string, options?: {calm?: boolean, link?: HTMLElement}) => void} */
export function warn(sentence, { calm = false, link } = {}) {
  const card = /** @type {HTMLElement} */ (/** @type {HTMLTemplateElement} */ (find('#words')).content.firstElementChild?.cloneNode(true));
  const text = Object.assign(document.createElement('p'), { textContent: sentence });
  const status = find('#status:not([inert])');
  if (status) status.replaceChildren(sentence);
  else text.setAttribute('role', 'alert');
  card.classList.toggle('calm', calm);
  card.append(text, link ?? '');
  find('#alert')?.replaceChildren(card);
}

export const clearAlert = () => find('#alert')?.replaceChildren();

/** Offers a link that reloads the page, so that the proxy can redirect to its login and back. */
export function askToSignIn() {
  const link = Object.assign(document.createElement('a'), { className: 'button', href: location.href.split('#')[0], textContent: say('signIn') });
  warn(say('signedOut'), { link });
}
