// This module queues the player's actions and sends them one at a time, so that they arrive in order.

import { setAddress } from './address.js';
import { askToSignIn, warn } from './alert.js';
import { find, say } from './dom.js';
import { openPopup } from './popups.js';
import { dropsFlag, fieldIn, inputPaused, lean, pauseInput, show } from './show.js';
/** @import { Dir } from './cells.js' */

/**
 * @typedef {{fields: string[][], submitPlainly: () => void}} Form A form that leads to another page.
 * @typedef {{url: string, fields?: Record<string, string>, form?: Form, keepsAddress?: boolean}} Call A request, which is a POST if it has fields or a form.
 * @typedef {() => Call | null} Intent Builds its request only when its turn comes, so that it sees the results of earlier ones.
 */

const FRAME_MS = 16;
const SLOW_MS = 800;
const TIMEOUT_MS = 10_000;

/** @type {{intent: Intent, dir?: Dir}[]} */
const queue = [];

let roundTrip = Infinity;
let leaning = 0;

/** @param {ParentNode} root */
const routeIn = (root) => fieldIn(root, 'after');

/** Leans the marker towards the queued moves. If replies take under a frame, it waits, since drawing first would delay them. */
function leanAhead() {
  const now = () => lean(queue.flatMap(({ dir }) => dir ?? []));
  clearTimeout(leaning);
  if (roundTrip < FRAME_MS && queue.length > 0) leaning = setTimeout(now, 2 * FRAME_MS);
  else now();
}

/** Forgets the intents that have not been sent yet. */
export function dropWaiting() {
  queue.splice(1);
  leanAhead();
}

/** Queues an intent, unless input is paused or belongs to a popup. @type {(intent: Intent, dir?: Dir) => void} */
export function enqueue(intent, dir) {
  if (!inputPaused() && !openPopup()) push(intent, dir);
}

/** Queues an intent even while input is paused, and starts sending if the queue was idle. @type {(intent: Intent, dir?: Dir) => Promise<void>} */
export async function push(intent, dir) {
  const first = queue.push({ intent, dir }) === 1;
  leanAhead();
  while (first && queue.length > 0) {
    const call = queue[0].intent();
    const goOn = !call || (await send(call));
    // After a failure or an ending, or under a popup, drop the queued actions, because they were meant for another page.
    queue.splice(0, goOn && !openPopup() ? 1 : queue.length);
    leanAhead();
  }
}

/** Detects a proxy's redirect to a login on another site. To fetch, it looks like a network failure unless redirects are manual. */
function findLogin() {
  const route = routeIn(document);
  fetch(location.href, { method: 'HEAD', redirect: 'manual' }).then(
    (response) => response.type === 'opaqueredirect' && route === routeIn(document) && askToSignIn(),
    () => {},
  );
}

/** @type {(call: Call) => Promise<{response: Response, reply: DocumentFragment}>} */
export async function request({ url, fields, form }) {
  const address = new URL(url, location.href);
  if (!form) address.searchParams.set('format', 'fragment');
  // If fetch followed a form's redirect, it would use up the notice that is meant for the next page.
  const body = form ? [...form.fields, ['follow', '0']] : fields;
  const post = body && { method: 'POST', body: new URLSearchParams(body) };
  const response = await fetch(address, { ...post, cache: 'no-store', signal: AbortSignal.timeout?.(TIMEOUT_MS) });
  const reply = document.createElement('template');
  reply.innerHTML = await response.text();
  return { response, reply: reply.content };
}

/** Fetches the page's main part as it now stands, or null if that fails. */
export async function fetchAfresh() {
  const address = new URL(location.href);
  if (find('#matrix')) address.searchParams.set('view', 'matrix');
  const answer = await request({ url: address.href }).catch(() => null);
  return answer?.response.ok ? find('main', answer.reply) : null;
}

/**
 * Shows whatever another tab has done to the game. The player asked for nothing, so this neither holds up a press nor reports a failure.
 * @param {boolean} [always] Redraws the game even if it has not changed, since the date has.
 */
export async function catchUp(always = false) {
  const before = fieldIn(document, 'shown');
  if (!before) return; // Lessons and reviews have no saved game.
  const fresh = await fetchAfresh();
  // The reply to a press that has been made meanwhile is newer than this one.
  if (fresh?.id !== 'game' || queue.length > 0 || fieldIn(document, 'shown') !== before) return;
  if (!always && fieldIn(fresh, 'shown') === before) return;
  if (routeIn(fresh) !== routeIn(document) || dropsFlag(fresh)) pauseInput();
  show(fresh);
}

/** @type {(call: Call) => Promise<boolean>} Reports whether the next intent may follow. */
async function send(call) {
  const { url, fields, form, keepsAddress } = call;
  const sentAt = performance.now();
  const slow = setTimeout(() => warn(say('slow'), { calm: true }), SLOW_MS);
  try {
    const { response, reply } = await request(call);
    const fresh = find('#game, #changes', reply);
    roundTrip = performance.now() - sentAt;
    if (fresh && !form) {
      // The route changed although this request made no move, so another tab must have played.
      if ((!fields || !response.ok) && routeIn(fresh) !== routeIn(document)) pauseInput();
      // Another tab has cleared a flag, which the next presses may have counted on.
      if (dropsFlag(fresh, fields?.cell)) pauseInput();
      show(fresh);
      if (!fields && !keepsAddress) setAddress(url);
      return response.ok && !inputPaused();
    }
    const problem = find('#problem', reply)?.textContent;
    const next = response.status === 204 && response.headers.get('Location');
    if (next) location.assign(next);
    else if (problem) warn(problem);
    // The answer is a page of ours, such as a form with a mistake marked. Only a redirect follows a change, so asking again is safe.
    else if (form && find('#words', reply)) form.submitPlainly();
    // A login page, of a proxy or a Wi-Fi network, has answered in the game's place.
    else if (response.ok || response.redirected || [401, 403, 511].includes(response.status)) askToSignIn();
    else warn(say('serverError', { status: response.status }));
  } catch (error) {
    warn(say('unreachable'));
    if (error instanceof TypeError) findLogin();
  } finally {
    clearTimeout(slow);
  }
  return false;
}
