// This module looks after the form for a chat: it spares the player a long upload that would be refused, and lets them remove a file.

/** @param {HTMLFormElement} form */
export function watchChat(form) {
  const file = /** @type {HTMLInputElement} */ (form.elements.namedItem('file'));
  const paste = /** @type {HTMLTextAreaElement} */ (form.elements.namedItem('paste'));
  const remove = /** @type {HTMLButtonElement} */ (form.elements.namedItem('remove-file'));
  const check = () => {
    const size = new Blob([paste.value, ...file.files ?? []]).size;
    remove.hidden = !file.value;
    file.setCustomValidity(size > Number(form.dataset.limit) ? form.dataset.tooLarge ?? '' : '');
  };
  form.addEventListener('input', check);
  form.addEventListener('change', () => {
    check();
    file.reportValidity();
  });
  remove.addEventListener('click', () => {
    file.value = '';
    file.focus();
    check();
  });
  addEventListener('pageshow', check); // Going Back restores a chosen file.
}
