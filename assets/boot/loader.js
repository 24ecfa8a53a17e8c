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

/** Moves the bar as the bodies of `responses` arrive. */
export function watch(responses, sizes) {
  const total = sizes.reduce((sum, size) => sum + size);
  let received = 0;
  for (const response of responses) {
    response
      .then(async ({ body }) => {
        const reader = body.getReader();
        for (let chunk; !(chunk = await reader.read()).done; ) {
          received += chunk.value.length;
          bar.value = (DOWNLOAD_SHARE * received) / total;
          if (box.isConnected) expectProgress();
        }
      })
      .catch(fail);
  }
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
