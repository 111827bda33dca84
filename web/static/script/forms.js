// This module posts the forms that lead to another page, such as Start again and Next.
// Left to the browser, a post that fails would replace the game with an error page.

import { dismiss } from './popups.js';
import { push } from './queue.js';

let leftToBrowser = false;

/** @param {SubmitEvent} event */
export function onSubmit(event) {
  const { target: form, submitter: button } = event;
  if (leftToBrowser || !(form instanceof HTMLFormElement) || form.method !== 'post' || !(button instanceof HTMLButtonElement)) return;
  event.preventDefault();
  const fields = [...new FormData(form)].map(([name, value]) => [name, `${value}`]);
  if (button.name) fields.push([button.name, button.value]);
  const url = button.getAttribute('formaction') ?? form.action;
  const submitPlainly = () => {
    leftToBrowser = true;
    button.click();
    leftToBrowser = false;
  };
  dismiss(); // A popup would hide the message if the post fails.
  push(() => ({ url, form: { fields, submitPlainly } }));
}
