// Keeps the whole site on the device. A version installs whole or not at all, because every file
// must match its hash, and it waits until the player asks for it or closes the old one.
import { precacheAndRoute } from "workbox-precaching";

precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/./] });

addEventListener("message", ({ data }) => data === "take over" && skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
