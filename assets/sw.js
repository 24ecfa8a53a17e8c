// Keeps the whole site on the device. A version installs whole or not at all, because every file
// is checked first, and it waits until the player asks for it or closes the old one.
// Registered as `sw.js?only=FILE,FILE`, it keeps just those files and the page, until it is registered with no list.
import { addPlugins, matchPrecache, precacheAndRoute } from "workbox-precaching";
import { beginsAsPage, claimsToBePage, fileName } from "./boot/filters.js";

const hashes = new Map(
  [...PRECACHE, ...EXTRAS].map(({ url, integrity }) => [new URL(url, location).pathname, integrity]),
);

async function hashOf(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/** What is wrong with the answer for `url`, if anything. Hosts edit pages, so a page need only carry its stamp. */
async function faultIn(response, url) {
  if (!response.ok) return response.status === 403 || response.status === 451 ? "blocked" : "missing";
  const stamp = STAMPS[fileName(url) || "index.html"];
  if (stamp) {
    const page = await response.clone().text();
    return page.includes(stamp) ? null : page.includes("data-stamp") ? "altered" : "blocked";
  }
  if ((await hashOf(response.clone())) === hashes.get(new URL(url).pathname)) return null;
  return claimsToBePage(response) || (await beginsAsPage(response.clone())) ? "blocked" : "altered";
}

async function tellTabs(message) {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  for (const tab of tabs.filter(({ url }) => url.startsWith(registration.scope))) tab.postMessage(message);
}

// The browser's own integrity check can't allow for an edited page, nor say what was wrong. This one takes its place.
const checkEachFile = {
  requestWillFetch: async ({ request }) => new Request(request.url, { cache: request.cache }),

  async fetchDidSucceed({ request, response, state }) {
    if (!(await faultIn(response, request.url))) return response;
    const fresh = await fetch(request.url, { cache: "reload" }); // The bad copy may be the browser's cached one.
    state.fault = await faultIn(fresh, request.url);
    return fresh;
  },

  cacheWillUpdate: async ({ response, state }) => (state.fault ? null : response),

  // ui/browser/offline.py puts the cause into words.
  async handlerDidError({ request, event, error, state }) {
    if (event.type !== "install") return;
    const cause = state.fault ?? (error.name === "QuotaExceededError" ? "full" : "lost");
    await tellTabs({ cause, file: fileName(request.url) });
  },
};

// The browser files Python's machine code with its own cached copy of the WebAssembly, so prefer that copy to ours,
// unless a filter put it there. Ours would be compiled all over again. Neither touches the network.
async function webAssembly(url) {
  const fromCache = () => fetch(url, { cache: "only-if-cached", mode: "same-origin" });
  try {
    const sample = await fromCache();
    const labelled = sample.ok && sample.headers.get("Content-Type") === "application/wasm";
    if (labelled && !(await beginsAsPage(sample))) return await fromCache();
  } catch {} // The browser has no copy.
  return (await matchPrecache(url)) ?? fetch(url, { cache: "reload" });
}

function preferCachedWebAssembly(event) {
  if (event.request.url.endsWith(".wasm")) event.respondWith(webAssembly(event.request.url));
}

// A few large zips serve one screen. A page asks for them to be kept, and every later version then keeps its own.
const extras = new Map(EXTRAS.map(({ url }) => new URL(url, location).href).map((url) => [fileName(url), url]));
const extrasCache = () => caches.open(`extras ${registration.scope}`);

async function keepExtra(name) {
  const [url, cache] = [extras.get(name), await extrasCache()];
  if (!url || (await cache.match(url))) return;
  const state = {};
  const response = await checkEachFile.fetchDidSucceed({ request: { url }, response: await fetch(url), state });
  if (state.fault) throw new Error(`bad-precaching-response: ${name} is ${state.fault}`);
  await cache.put(url, response);
}

async function keptExtras() {
  return (await (await extrasCache()).keys()).map(({ url }) => url);
}

async function dropOlderExtras() {
  const cache = await extrasCache();
  for (const url of await keptExtras()) if (extras.get(fileName(url)) !== url) await cache.delete(url);
}

addEventListener("install", (event) =>
  event.waitUntil(keptExtras().then((urls) => Promise.all(urls.map(fileName).map(keepExtra)))),
);
addEventListener("message", (event) => {
  const { keep } = event.data;
  if (keep) event.waitUntil(Promise.allSettled(keep.map(keepExtra)).then(() => event.source.postMessage({ keep })));
});
addEventListener("activate", (event) => event.waitUntil(dropOlderExtras()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (extras.get(fileName(request.url)) !== request.url) return;
  event.respondWith(extrasCache().then(async (cache) => (await cache.match(request.url)) ?? fetch(request)));
});

const PATCHES = [
  // Each may answer a request before the precache does.
  preferCachedWebAssembly,
];
for (const patch of PATCHES) addEventListener("fetch", patch);

/** The files that the worker at `address` is to keep, if it has a list and they are all of this version. */
function partListedBy(address) {
  const files = new URL(address).searchParams.get("only")?.split(",");
  return files?.every((file) => PRECACHE.some(({ url }) => url === file)) ? files : undefined;
}

const part = partListedBy(location.href);
const isWanted = ({ url }) => !part || part.includes(url) || url === "index.html";
addPlugins([checkEachFile]);
precacheAndRoute(PRECACHE.filter(isWanted), { ignoreURLParametersMatching: [/./] });

// More of the same version is no update, so it need not wait to be asked for.
addEventListener("install", (event) => {
  const last = registration.active?.scriptURL;
  if (last) event.waitUntil(partListedBy(last) ? skipWaiting() : tellTabs({ isUpdate: true }));
});

addEventListener("message", ({ data }) => data === "take over" && skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
