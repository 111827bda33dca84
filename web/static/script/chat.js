// This module refuses a chat that the server would refuse, to spare the player a long upload.

/** Marks the box or file that has just changed as invalid, if it is. @param {Event} event */
export function checkChat({ target: input }) {
  if (!(input instanceof HTMLInputElement || input instanceof HTMLTextAreaElement)) return;
  const { limit, tooLarge = '', notText = '' } = input.form?.dataset ?? {};
  const file = input instanceof HTMLInputElement ? input.files?.[0] : undefined;
  // A file in UTF-16 takes two bytes for a letter, and four for a line's end.
  const leastSize = file ? file.size / 3 : new Blob([input.value]).size;
  if (file && /\.zip$/i.test(file.name)) input.setCustomValidity(notText);
  else input.setCustomValidity(leastSize > Number(limit) ? tooLarge : '');
  input.reportValidity();
}
