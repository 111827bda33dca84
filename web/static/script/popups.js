// This module makes popups modal: the menu, the share sheet and the restart confirmation.

import { find, modified, within } from './dom.js';

export const CONTROLS = 'a[href], button, summary, input, textarea, select';

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** These are the elements that the open popup has made inert. @type {Element[]} */
let covered = [];

/** Returns the open popup, or the outer one if it holds another. */
export const openPopup = () => find('.popup[open]');

/** Reports whether the player can get at a control. The contents of a closed popup may still have a size. @param {Element} control */
export const inReach = (control) =>
  !control.closest('[inert], details:not([open]) > :not(summary)') && control.getClientRects().length > 0;

/** Makes all but the open popup and any alert inert, so that neither Tab, a pointer nor a screen reader reaches what lies under it. */
export function coverPage() {
  for (const element of covered) element.removeAttribute('inert');
  covered = [];
  for (let node = openPopup(); node?.parentElement && node !== document.body; node = node.parentElement) {
    covered.push(...[...node.parentElement.children].filter((sibling) => sibling !== node && sibling.id !== 'alert'));
  }
  for (const element of covered) element.setAttribute('inert', '');
  // The role tells a screen reader why the rest of the page has gone. Without the script, a popup is not modal.
  const [summary, card] = openPopup()?.children ?? [];
  card?.setAttribute('role', 'dialog');
  card?.setAttribute('aria-label', summary.getAttribute('aria-label') ?? summary.textContent?.trim() ?? '');
}

/** Closes all popups except those that contain the given node. @param {Node} [except] */
export function dismiss(except) {
  const open = [...document.querySelectorAll('.popup[open]')].filter((popup) => !except || !popup.contains(except));
  for (const popup of open) {
    if (popup.contains(document.activeElement)) popup.querySelector('summary')?.focus();
    popup.removeAttribute('open');
  }
  coverPage();
}

/** While a popup is open, no key reaches the game: the arrows go through its items, and Escape closes it. @param {KeyboardEvent} event */
export function onPopupKey(event) {
  const popup = openPopup();
  if (!popup) return;
  event.stopImmediatePropagation();
  if (event.key === 'Escape') dismiss();
  // A held Enter would otherwise close the popup that it has just opened.
  if (event.repeat && event.key === 'Enter') event.preventDefault();
  const step = ARROWS[event.key];
  if (!step || modified(event) || within(event, 'input, textarea, select')) return;
  event.preventDefault();
  const items = /** @type {HTMLElement[]} */ ([...popup.querySelectorAll(CONTROLS)]).filter((item) => inReach(item) && !item.matches(':disabled'));
  // Safari does not focus what is clicked, so the count may have to start from the summary.
  const at = Math.max(items.findIndex((item) => item === document.activeElement), 0);
  items.at((at + step) % items.length)?.focus();
}

/** iOS sends no click from an inert page, so the end of a press closes a popup too. taps.js cancels any click that follows. @param {PointerEvent} event */
export function onReleaseBeside(event) {
  if (openPopup() && event.button === 0 && !within(event, '.popup[open], #alert')) dismiss();
}

/** A click outside an open popup closes it and has no other effect. @param {MouseEvent} event */
export function onClickBeside(event) {
  if (!openPopup() || !(event.target instanceof Node) || within(event, '#alert')) return;
  const inside = within(event, '.popup[open]');
  dismiss(event.target);
  if (inside) return;
  event.preventDefault();
  event.stopPropagation();
}
