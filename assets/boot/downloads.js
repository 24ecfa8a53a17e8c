// Fetches the start's files, and tells them from the page that a school's filter sends in their place.
import { beginsAsPage, claimsToBePage, fileName } from "./filters.js";

const realFetch = window.fetch.bind(window);

/** A web page came in place of the file that the message names. */
export class Blocked extends Error {}

/** The server answered with an error. */
export class Refused extends Error {}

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

/** Fetches `urls`, which replaces any bad copy that is cached. Returns an error if one is blocked or refused. */
export async function inspect(urls) {
  const results = await Promise.allSettled(urls.map(async (url) => (await fetchOrFail(url)).blob()));
  return results.map(({ reason }) => reason).find((error) => error instanceof Blocked || error instanceof Refused);
}
