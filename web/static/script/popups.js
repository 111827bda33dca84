// This module closes popups: the menu, the share sheet and the restart confirmation.

/** Closes all popups except those that contain the given node, and reports whether it closed any. @type {(except?: Node) => boolean} */
export function dismiss(except) {
  const open = [...document.querySelectorAll('.popup[open]')].filter((popup) => !except || !popup.contains(except));
  for (const popup of open) {
    if (popup.contains(document.activeElement)) popup.querySelector('summary')?.focus();
    popup.removeAttribute('open');
  }
  return open.length > 0;
}

/** A click outside an open popup closes it and has no other effect. @param {MouseEvent} event */
export function onClickBeside(event) {
  if (!(event.target instanceof Node)) return;
  const closed = dismiss(event.target);
  if (!closed || event.target.parentElement?.closest('.popup')) return;
  event.preventDefault();
  event.stopPropagation();
}
