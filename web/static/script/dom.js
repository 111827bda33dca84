// Finding things on the page, and its sentences.

/** @type {(selector: string, root?: ParentNode) => HTMLElement | null} */
export const find = (selector, root = document) => root.querySelector(selector);

/** @type {(event: Event, selector: string) => HTMLElement | null} */
export const within = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);

/** Such a press is the browser's business. @type {(event: KeyboardEvent | MouseEvent) => boolean} */
export const modified = (event) => event.ctrlKey || event.altKey || event.metaKey;

/** A sentence that the server put on the page for us. @type {(name: string, values?: Record<string, number>) => string} */
export const say = (name, values = {}) => (find('#words')?.dataset[name] ?? '').replace(/\{(\w+)\}/g, (_, key) => `${values[key]}`);
