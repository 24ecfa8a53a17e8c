// The progress bar, and a message with Retry when the start fails.
import { explain } from "./causes.js";
import { Damaged, fetchOrFail, keptOnDevice } from "./downloads.js";
import { fileName } from "./filters.js";

const PATIENCE_MS = 25_000;
const INQUIRY_MS = 5_000; // A network that hangs must not hold back the message, or Retry.
const DOWNLOAD_SHARE = 0.9; // The rest of the bar is Python starting.

const box = document.getElementById("loader");
const [bar, message, retry] = box.children;
const listening = new AbortController();
let watchdog;
let modules = [];
let failed = false;
const cutShort = [];

const after = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value));

// A runtime that fails to compile only logs and hangs, so silence counts as failure.
function expectProgress() {
  clearTimeout(watchdog);
  watchdog = setTimeout(fail, PATIENCE_MS, new Error("it has stopped making progress"));
}

// Python's own files are checked here, by their length. The other zips are checked as they are mounted.
async function measure(response, size, arrived) {
  const reader = response.clone().body.getReader();
  let length = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    length += chunk.value.length;
    arrived(chunk.value.length);
  }
  if (length < size && /(\.wasm|\.json|stdlib\.zip|core\.zip)$/.test(response.url)) {
    cutShort.push(response.url);
    throw new Damaged(fileName(response.url));
  }
}

/** Moves the bar as the bodies of `responses` arrive. */
export function watch(responses, sizes) {
  const total = sizes.reduce((sum, size) => sum + size);
  let received = 0;

  function arrived(bytes) {
    received += bytes;
    bar.value = Math.round((100 * DOWNLOAD_SHARE * received) / total) / 100;
    if (box.isConnected) expectProgress();
  }

  // Counting the bytes of a file that is already on the device would only slow the start.
  for (const [n, pending] of responses.entries()) {
    const size = sizes[n];
    pending.then((response) => (keptOnDevice() ? arrived(size) : measure(response, size, arrived))).catch(fail);
  }
}

/** Says why the start failed. The first failure is the cause of the rest. */
export async function fail(error) {
  if (failed || !box.isConnected) return;
  failed = true;
  const unexplained = after(INQUIRY_MS, "it has stopped making progress. Check your connection and try again.");
  message.textContent = `Parlor couldn't start: ${await Promise.race([explain(error, modules), unexplained])}`;
  box.classList.add("failed");
  box.setAttribute("role", "alert");
  retry.hidden = false;
}

export function finish() {
  clearTimeout(watchdog);
  listening.abort();
  box.remove();
}

async function tryAgain() {
  // The browser's cache may hold a copy that was cut short.
  const replaced = [...modules, ...cutShort].map(async (url) => (await fetchOrFail(url, "reload")).blob());
  await Promise.race([Promise.allSettled(replaced), after(INQUIRY_MS)]);
  try {
    // If this version is the trouble, a mended one may be waiting.
    (await navigator.serviceWorker.getRegistration()).waiting.postMessage("take over");
  } catch {}
  location.reload();
}

/** Shows the bar, and starts to watch for failure. `imported` are the addresses of the start's modules. */
export function begin(imported) {
  modules = imported;
  document.getElementById("stalled").remove();
  box.classList.add("running");
  retry.addEventListener("click", tryAgain);
  addEventListener("unhandledrejection", (event) => fail(event.reason), { signal: listening.signal });
  addEventListener("py:done", () => fail(new Error("Python stopped early")), { signal: listening.signal });
  expectProgress();
}
