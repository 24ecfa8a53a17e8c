// Starts Python, and stands in for it until it is up. ui/browser/ takes over through `window.parlor`.
import { compileEarly, download, shareDownloads } from "./downloads.js";
import { fieldValue, route, standIn } from "./stand-in.js";
import * as loader from "./loader.js";

const site = JSON.parse(document.getElementById("site").textContent);
const address = (path) => new URL(path, document.baseURI).href;
const early = standIn();

window.parlor = {
  games: site.games,
  fieldValue,
  bundle: (game) => download(address(`${site.app}/${game}.zip`)).then((response) => response.arrayBuffer()),
  idle: () => new Promise((resolve) => setTimeout(resolve, 300)),
  handOver() {
    loader.finish();
    return early.stop();
  },
};

// PyScript opens IndexedDB before anything else, and waits for ever where that is denied.
function canOpenIndexedDB() {
  return new Promise((resolve) => {
    const request = indexedDB.open("parlor/probe");
    request.onsuccess = () => resolve(request.result.close() ?? true);
    request.onerror = (event) => resolve(event.preventDefault() ?? false);
    setTimeout(resolve, 2000, false);
  }).catch(() => false);
}

async function start() {
  if (!window.WebAssembly) throw new Error("this browser has WebAssembly turned off");
  const game = route().split("/")[1];
  const files = site.games.includes(game) ? [...site.first, `${site.app}/${game}.zip`] : site.first;
  const responses = shareDownloads(files.map(address));
  loader.watch(responses, files.map((file) => site.sizes[file]));
  compileEarly(responses[files.findIndex((file) => file.endsWith(".wasm"))]).catch(loader.fail);
  for (const href of site.modules) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
  const morphing = import(address(`${site.runtime}/idiomorph.js`));
  if (!(await canOpenIndexedDB())) await import(address(`${site.runtime}/fake-indexeddb.js`));
  window.parlor.morph = (await morphing).Idiomorph.morph;
  await import(address(`${site.runtime}/pyscript/core.js`));
}

start().catch(loader.fail);
