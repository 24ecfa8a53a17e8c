// The progress bar, and a message with Retry when the start fails.
const PATIENCE_MS = 25_000;
const DOWNLOAD_SHARE = 0.9; // The rest of the bar is Python starting.

const box = document.getElementById("loader");
const [bar, message, retry] = box.children;
const listening = new AbortController();
let watchdog;

// A runtime that fails to compile only logs and hangs, so silence counts as failure.
function expectProgress() {
  clearTimeout(watchdog);
  watchdog = setTimeout(fail, PATIENCE_MS, new Error("it has stopped making progress"));
}

function keptOnDevice() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

async function measure(response, arrived) {
  const reader = response.clone().body.getReader();
  for (let chunk; !(chunk = await reader.read()).done; ) arrived(chunk.value.length);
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
  responses.forEach((pending, n) =>
    pending.then((response) => (keptOnDevice() ? arrived(sizes[n]) : measure(response, arrived))).catch(fail),
  );
}

export function fail(error) {
  if (box.classList.contains("failed")) return;
  const cause = error instanceof TypeError ? "a download failed" : String(error?.message ?? error).trim().split("\n").pop();
  message.textContent = `Parlor couldn't start: ${cause}. Check your connection and try again.`;
  box.classList.add("failed");
  box.setAttribute("role", "alert");
  retry.hidden = false;
}

export function finish() {
  clearTimeout(watchdog);
  listening.abort();
  box.remove();
}

document.getElementById("stalled").remove();
box.classList.add("running");
retry.addEventListener("click", async () => {
  try {
    // If this version is the trouble, a mended one may be waiting.
    (await navigator.serviceWorker.getRegistration()).waiting.postMessage("take over");
  } catch {}
  location.reload();
});
addEventListener("unhandledrejection", (event) => fail(event.reason), { signal: listening.signal });
addEventListener("py:done", () => fail(new Error("Python stopped early")), { signal: listening.signal });
expectProgress();
