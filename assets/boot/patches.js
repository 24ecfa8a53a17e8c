// Every change that Parlor makes to the browser's own behaviour, for PyScript and Pyodide. Each can be taken out of
// `PATCHES` alone. Each gain is from `make bench ONLY=patches`, over two rounds, so it may be out by a few hundred
// milliseconds.

// Left alone, PyScript and Pyodide ask for the large files one after another. Ours are all under way already, and
// checked for a filter's page, so whoever asks for one is handed that response.
// Gain: 630 ms, 90 on a return. It can go when Pyodide takes responses, and not only addresses.
function shareDownloads({ responses }) {
  const [realFetch, unclaimed] = [window.fetch, new Map(responses)];
  window.fetch = (resource, options) => {
    const url = new URL(resource.url ?? resource, document.baseURI).href;
    const response = unclaimed.get(url) ?? realFetch(resource, options);
    if (unclaimed.delete(url) && !unclaimed.size) window.fetch = realFetch;
    return response;
  };
}

// Compiles the WebAssembly while PyScript is still loading, and gives it to Pyodide when that asks.
// Gain: none seen on loopback. It can go when `loadPyodide` takes a compiled module.
function compileEarly({ responses, fail }) {
  const compiling = WebAssembly.compileStreaming([...responses].find(([url]) => url.endsWith(".wasm"))[1]);
  const { instantiateStreaming } = WebAssembly;
  compiling.catch(fail);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const module = await compiling;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
}

// PyScript opens IndexedDB before anything else, and keeps nothing of ours in it. It gets one in memory.
// Gain: no time, but where storage is denied PyScript would wait for ever. It can go when PyScript starts without it.
function keepIndexedDbInMemory({ runtime }) {
  return import(`${runtime}/fake-indexeddb.js`);
}

// Given stack switching, Pyodide runs coroutines on side stacks, where Chromium 156 has crashed. We never need it.
// Gain: no time. It can go when a long `make bench ONLY=clicks` no longer crashes without it.
function hideStackSwitching() {
  delete WebAssembly.Suspending;
}

export const PATCHES = [
  // In any order.
  shareDownloads,
  compileEarly,
  keepIndexedDbInMemory,
  hideStackSwitching,
];
