// Every change that Parlor makes to the browser's own behaviour, for PyScript and Pyodide. Each can be taken out of
// `PATCHES` alone. docs/performance.md has the gains, and tools/build/hooks.py checks what each relies on.
import { patiently } from "./downloads.js";

export const INDEXED_DB_STAND_IN = "fake-indexeddb.js";
const DATABASE_MS = 1_000; // A device that is only slow loses nothing by getting the stand-in.

// Left alone, PyScript and Pyodide ask for the large files one after another. Ours are all under way already, and
// checked for a filter's page, so whoever asks for one is handed that response.
// It can go when Pyodide takes responses, and not only addresses.
function shareDownloads({ responses }) {
  const [realFetch, unclaimed] = [window.fetch, new Map(responses)];
  window.fetch = (resource, options) => {
    const url = new URL(resource.url ?? resource, document.baseURI).href;
    const response = unclaimed.get(url) ?? realFetch(resource, options);
    if (unclaimed.delete(url) && !unclaimed.size) window.fetch = realFetch;
    return response;
  };
}

// Whether IndexedDB can be used. Where it can't, it may be missing, throw, fail a moment later or never answer.
// PyScript makes a database for each runtime, so this does too: a full disk refuses only a new one.
function canOpenDatabase(runtime) {
  const opening = new Promise((opened, failed) => {
    const request = indexedDB.open(`probe/${runtime}`);
    request.onsuccess = () => opened(request.result.close());
    request.onerror = (event) => failed(event.preventDefault()); // Or Firefox reports it as uncaught.
  });
  return patiently(opening, DATABASE_MS).then(
    () => true,
    () => false,
  );
}

// PyScript doesn't start until it has opened IndexedDB. Where that is denied, it gets one in memory, which is enough:
// nothing of ours is kept there. It can go when PyScript starts without IndexedDB.
async function standInForDeniedIndexedDb({ runtime }) {
  if (!(await canOpenDatabase(runtime))) await import(`${runtime}/${INDEXED_DB_STAND_IN}`);
}

// Given stack switching, Pyodide runs coroutines on side stacks, where Chromium 156 has crashed. We never need it.
// It can go when a long `make bench ONLY=clicks` no longer crashes without it.
function hideStackSwitching() {
  delete WebAssembly.Suspending;
}

export const PATCHES = [
  // In any order.
  shareDownloads,
  standInForDeniedIndexedDb,
  hideStackSwitching,
];
