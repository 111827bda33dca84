// This module refuses a chat that the server would refuse, to spare the player a long upload.

/** Marks the box or file that has just changed as invalid, if it is. @param {Event} event */
export function checkChat({ target: input }) {
  if (!(input instanceof HTMLInputElement || input instanceof HTMLTextAreaElement)) return;
  const { limit, tooLarge = '', notText = '' } = input.form?.dataset ?? {};
  const files = input instanceof HTMLInputElement ? [...input.files ?? []] : [];
  // A file in UTF-16 takes two bytes for a letter, and four for a line's end.
  const leastSize = files.length ? new Blob(files).size / 3 : new Blob([input.value]).size;
  if (files.some(file => /\.zip$/i.test(file.name))) input.setCustomValidity(notText);
  else input.setCustomValidity(leastSize > Number(limit) ? tooLarge : '');
  input.reportValidity();
}
