// This module updates the DOM in place to match HTML from the server.

/** These elements are replaced whole, because browsers count text that changes in place as a layout shift. */
const REPLACED = 'p:not([role]), #moves';

/** Changes nodes in place, which preserves the focus and any press in progress. @type {(old: ChildNode, fresh: ChildNode) => void} */
export function morph(old, fresh) {
  // Only the script writes in an output.
  if (old.isEqualNode(fresh) || (old instanceof HTMLOutputElement && fresh instanceof HTMLOutputElement)) return;
  if (old instanceof Text && fresh instanceof Text) {
    old.data = fresh.data;
    return;
  }
  if (!(old instanceof Element && fresh instanceof Element) || old.tagName !== fresh.tagName || old.id !== fresh.id || old.matches(REPLACED)) {
    old.replaceWith(fresh);
    return;
  }
  // The server draws every popup closed, but only the player may close one.
  if (old.matches('.popup[open]') && fresh.matches('.popup')) fresh.setAttribute('open', '');
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name) ?? '';
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (let a = old.firstChild, b = fresh.firstChild; a || b; ) {
    const [nextA, nextB] = [a && a.nextSibling, b && b.nextSibling];
    if (a && b) morph(a, b);
    else if (b) old.append(b);
    else a?.remove();
    [a, b] = [nextA, nextB];
  }
}

/** Updates each page element from the child of parts that has the same id, looking inside children that have no id. @param {Element} parts */
export function patch(parts) {
  for (const fresh of [...parts.children]) {
    const old = document.getElementById(fresh.id);
    if (old) morph(old, fresh);
    else if (!fresh.id) patch(fresh);
  }
}
