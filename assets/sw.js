// Keeps the whole site on the device. A version installs whole or not at all, because every file
// must match its hash, and it waits until the player asks for it or closes the old one.
import { matchPrecache, precacheAndRoute } from "workbox-precaching";

// The browser files Python's machine code with its own cached copy of the WebAssembly, so prefer that copy to ours.
// Ours would be compiled all over again. Neither touches the network.
async function webAssembly(url) {
  const cached = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
  return cached?.ok ? cached : ((await matchPrecache(url)) ?? fetch(url));
}

addEventListener("fetch", (event) => event.request.url.endsWith(".wasm") && event.respondWith(webAssembly(event.request.url)));

precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/./] });

addEventListener("message", ({ data }) => data === "take over" && skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
