// Left alone, PyScript and Pyodide ask for the large files one after another. Here they are all
// started at once, and whoever asks for one later is handed the response that is under way.
const realFetch = window.fetch.bind(window);
const started = new Map();

async function fetchOrFail(url) {
  const response = await realFetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${url.split("/").pop()}`);
  return response;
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
