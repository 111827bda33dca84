// The menu, the share sheet and the question about restarting.

/** Closes them, but for those that hold some node, and reports whether any was open. @type {(but?: Node) => boolean} */
export function dismiss(but) {
  const open = [...document.querySelectorAll('.popup[open]')].filter((popup) => !but || !popup.contains(but));
  for (const popup of open) {
    if (popup.contains(document.activeElement)) popup.querySelector('summary')?.focus();
    popup.removeAttribute('open');
  }
  return open.length > 0;
}

/** A click beside one closes it, and does nothing else. @param {MouseEvent} event */
export function onClickBeside(event) {
  if (!(event.target instanceof Node) || !dismiss(event.target) || event.target.parentElement?.closest('.popup')) return;
  event.preventDefault();
  event.stopPropagation();
}
