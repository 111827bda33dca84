// Sends what the player meant, one request at a time.

import { find, say } from './dom.js';
import { dismiss } from './popups.js';
import { show, surprise, surprised, warn } from './show.js';

/**
 * @typedef {{url: string, fields?: Record<string, string>}} Call A POST if it has fields.
 * @typedef {() => Call | null} Intent Settled only when its turn comes, against the game as it is then.
 */

const TIMEOUT_MS = 10_000;

/** @type {Intent[]} */
const queue = [];

/** Sends intents one at a time, in order. @param {Intent} intent */
export async function enqueue(intent) {
  if (surprised() || dismiss() || queue.push(intent) > 1) return;
  while (queue.length > 0) {
    const call = queue[0]();
    const goOn = !call || (await send(call));
    // Presses made in the hope of some other outcome are no longer meant.
    queue.splice(0, goOn ? 1 : queue.length);
  }
}

/** @type {(call: Call) => Promise<boolean>} Reports whether the next intent may follow. */
async function send({ url, fields }) {
  const address = new URL(url, location.href);
  address.searchParams.set('format', 'fragment');
  const post = fields && { method: 'POST', body: new URLSearchParams(fields) };
  try {
    const response = await fetch(address, { ...post, cache: 'no-store', signal: AbortSignal.timeout?.(TIMEOUT_MS) });
    const reply = document.createElement('template');
    reply.innerHTML = await response.text();
    const fresh = find('#game', reply.content);
    if (fresh) {
      const jumped = !response.ok && fields?.after !== find('[name=after]', fresh)?.getAttribute('value');
      if (jumped) surprise();
      show(fresh);
      if (!post) history.replaceState(null, '', url);
      return response.ok && !find('#result');
    }
    warn(find('#problem', reply.content)?.textContent ?? say('serverError', { status: response.status }));
  } catch {
    warn(say('unreachable'));
  }
  return false;
}
