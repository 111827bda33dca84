// Makes one tree look like another.

/** Text that changed in place would count as the page shifting. */
const REPLACED = 'p:not([role]), #moves';

/** Changes nodes in place, which keeps the focus and any press under way. @type {(old: ChildNode, fresh: ChildNode) => void} */
export function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old instanceof Text && fresh instanceof Text) {
    old.data = fresh.data;
    return;
  }
  if (!(old instanceof Element && fresh instanceof Element) || old.tagName !== fresh.tagName || old.id !== fresh.id || old.matches(REPLACED)) {
    old.replaceWith(fresh);
    return;
  }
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

/** Brings up to date each element that has a namesake among these, or inside one with no id. @param {Element} parts */
export function patch(parts) {
  for (const fresh of [...parts.children]) {
    const old = document.getElementById(fresh.id);
    if (old) morph(old, fresh);
    else if (!fresh.id) patch(fresh);
  }
}
