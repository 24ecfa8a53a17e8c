// Left alone, PyScript and Pyodide ask for the large files one after another. Here they are all
// started at once, and whoever asks for one later is handed the response that is under way.
import { beginsAsPage, claimsToBePage, fileName } from "./filters.js";

const realFetch = window.fetch.bind(window);
const started = new Map();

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

async function fetchOrFail(url, cache = "default") {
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

/** The response for `url`: the one already under way, if there is one. */
export function download(url) {
  const response = started.get(url) ?? fetchOrFail(url);
  started.delete(url);
  if (!started.size) window.fetch = realFetch;
  return response;
}

/** Starts every download, and returns the responses. */
export function shareDownloads(urls) {
  window.fetch = (resource, options) => {
    const url = new URL(resource.url ?? resource, document.baseURI).href;
    return started.has(url) ? download(url) : realFetch(resource, options);
  };
  for (const url of urls) started.set(url, fetchOrFail(url));
  return [...started.values()];
}

/** Compiles the WebAssembly while PyScript is still loading, and gives it to Pyodide when that asks. */
export function compileEarly(pending) {
  const compiling = WebAssembly.compileStreaming(pending);
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (_, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const module = await compiling;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  return compiling;
}
