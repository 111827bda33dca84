// These helpers find elements and translated messages on the page.

/** @type {(selector: string, root?: ParentNode) => HTMLElement | null} */
export const find = (selector, root = document) => root.querySelector(selector);

/** @type {(event: Event, selector: string) => HTMLElement | null} */
export const within = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);

/** Reports whether Ctrl, Alt or Meta is held. Such events are left to the browser's own shortcuts. @type {(event: KeyboardEvent | MouseEvent) => boolean} */
export const modified = (event) => event.ctrlKey || event.altKey || event.metaKey;

/** Returns a translated message that the server put in #words, with its placeholders filled in. @type {(name: string, values?: Record<string, number>) => string} */
export const say = (name, values = {}) => (find('#words')?.dataset[name] ?? '').replace(/\{(\w+)\}/g, (_, key) => `${values[key]}`);
