// Fetches the site's files, and tells them from a school filter's page, or from what a proxy has cut short.
import { beginsAsPage, claimsToBePage, fileName } from "./filters.js";

const SILENCE_MS = 30_000;
const realFetch = window.fetch.bind(window);

/** A web page came in place of the file that the message names. */
export class Blocked extends Error {}

/** The server answered with an error. */
export class Refused extends Error {}

/** The file that the message names came with status 200, but is not the one that was built. */
export class Damaged extends Error {}

/** Whether the service worker answers. It has checked its files, and reading them twice would slow the start. */
export function keptOnDevice() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

async function isFiltered(response) {
  if (!response.ok) return response.status === 403 || response.status === 451;
  return claimsToBePage(response) || (!keptOnDevice() && (await beginsAsPage(response.clone())));
}

/** The response for `url`; or `Blocked` or `Refused`. */
export async function fetchOrFail(url, cache = "default") {
  const response = await realFetch(url, { cache });
  const filtered = await isFiltered(response);
  if (response.ok && !filtered) return response;
  // The bad answer may be an old one, from the browser's cache. Asking afresh replaces it.
  if (cache !== "reload") return fetchOrFail(url, "reload");
  throw filtered
    ? new Blocked(fileName(url))
    : new Refused(`the server answered ${response.status} for ${fileName(url)}`);
}

/** Settles as `promise` does, unless the network stays silent for too long. */
export function patiently(promise, ms = SILENCE_MS) {
  return new Promise((resolve, reject) => {
    const timeout = setTimeout(reject, ms, new TypeError("no answer"));
    promise.then(resolve, reject).finally(() => clearTimeout(timeout));
  });
}

/** The body of `response`, if it has this size and its SHA-256 begins so. Plain http has no SHA-256. */
async function bodyIfWhole(response, { size, hash }) {
  const [reader, bytes] = [(await patiently(response)).body.getReader(), new Uint8Array(size)];
  let length = 0;
  for (let chunk = await patiently(reader.read()); !chunk.done; chunk = await patiently(reader.read())) {
    if (length + chunk.value.length > size) return null;
    bytes.set(chunk.value, length);
    length += chunk.value.length;
  }
  const digest = crypto.subtle && new DataView(await crypto.subtle.digest("SHA-256", bytes));
  return length === size && (!digest || digest.getBigUint64(0) === BigInt(`0x${hash}`)) ? bytes : null;
}

/** The bytes at `url`, which are as `expected`; or an error. `response` is a request for it that is under way. */
export async function fetchWhole(url, expected, response = fetchOrFail(url)) {
  const bytes = (await bodyIfWhole(response, expected)) ?? (await bodyIfWhole(fetchOrFail(url, "reload"), expected));
  if (!bytes) throw new Damaged(fileName(url));
  return bytes;
}

/** Fetches `urls`, which replaces any bad copy that is cached. Returns an error if one is blocked or refused. */
export async function inspect(urls) {
  const results = await Promise.allSettled(urls.map(async (url) => (await fetchOrFail(url)).blob()));
  return results.map(({ reason }) => reason).find((error) => error instanceof Blocked || error instanceof Refused);
}
