// Sends what the player meant, one request at a time.

import { find, say } from './dom.js';
import { dismiss } from './popups.js';
import { askToSignIn, lean, show, surprise, surprised, warn } from './show.js';
/** @import { Dir } from './cells.js' */

/**
 * @typedef {{url: string, fields?: Record<string, string>, keepsAddress?: boolean}} Call A POST if it has fields.
 * @typedef {() => Call | null} Intent Settled only when its turn comes, against the game as it is then.
 */

const FRAME_MS = 16;
const SLOW_MS = 800;
const TIMEOUT_MS = 10_000;

/** @type {{intent: Intent, dir?: Dir}[]} */
const queue = [];

let roundTrip = Infinity;
let leaning = 0;

/** @type {(root: ParentNode) => string | null | undefined} */
const routeIn = (root) => find('[name=after]', root)?.getAttribute('value');

/** Where the reply comes within a frame, drawing anything first would only hold it up. */
function leanAhead() {
  const now = () => lean(queue.flatMap(({ dir }) => dir ?? []));
  clearTimeout(leaning);
  if (roundTrip < FRAME_MS && queue.length > 0) leaning = setTimeout(now, 2 * FRAME_MS);
  else now();
}

/** Sends intents one at a time, in order. @type {(intent: Intent, dir?: Dir) => Promise<void>} */
export async function enqueue(intent, dir) {
  if (surprised() || dismiss()) return;
  const first = queue.push({ intent, dir }) === 1;
  leanAhead();
  while (first && queue.length > 0) {
    const call = queue[0].intent();
    const goOn = !call || (await send(call));
    // Presses made in the hope of some other outcome are no longer meant.
    queue.splice(0, goOn ? 1 : queue.length);
    leanAhead();
  }
}

/** A proxy's redirect to a login on another site fails as a dead link does, unless it is not followed. */
function findLogin() {
  const route = routeIn(document);
  fetch(location.href, { method: 'HEAD', redirect: 'manual' }).then(
    (response) => response.type === 'opaqueredirect' && route === routeIn(document) && askToSignIn(),
    () => {},
  );
}

/** @type {(call: Call) => Promise<boolean>} Reports whether the next intent may follow. */
async function send({ url, fields, keepsAddress }) {
  const address = new URL(url, location.href);
  address.searchParams.set('format', 'fragment');
  const post = fields && { method: 'POST', body: new URLSearchParams(fields) };
  const sentAt = performance.now();
  const slow = setTimeout(() => warn(say('slow'), 'hint slow'), SLOW_MS);
  try {
    const response = await fetch(address, { ...post, cache: 'no-store', signal: AbortSignal.timeout?.(TIMEOUT_MS) });
    const reply = document.createElement('template');
    reply.innerHTML = await response.text();
    const fresh = find('#game, #changes', reply.content);
    roundTrip = performance.now() - sentAt;
    if (fresh) {
      // Another tab has moved the game on.
      if ((!post || !response.ok) && routeIn(fresh) !== routeIn(document)) surprise();
      show(fresh);
      if (!post && !keepsAddress) history.replaceState(null, '', url);
      return response.ok && !surprised();
    }
    const problem = find('#problem', reply.content)?.textContent;
    if (!problem && (response.redirected || [401, 403].includes(response.status))) askToSignIn();
    else warn(problem ?? say('serverError', { status: response.status }));
  } catch (error) {
    warn(say('unreachable'));
    if (error instanceof TypeError) findLogin();
  } finally {
    clearTimeout(slow);
  }
  return false;
}
