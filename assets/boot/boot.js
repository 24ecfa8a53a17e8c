// Starts Python, and stands in for it until it is up. ui/browser/ takes over through `window.parlor`.
import { compileEarly, download, shareDownloads } from "./downloads.js";
import * as loader from "./loader.js";
import { audioContext, isSafari, unlockOnTaps } from "./safari.js";
import { fieldValue, route, standIn } from "./stand-in.js";
import * as stills from "./stills.js";

const site = JSON.parse(document.getElementById("site").textContent);
const address = (path) => new URL(path, document.baseURI).href;
const libraries = ["idiomorph", "fake-indexeddb"].map((name) => address(`${site.runtime}/${name}.js`));

const zipOf = (name) => `${site.app}/${name}.zip`;
const bundlesFor = (path) => site.routes[path] ?? [];

async function bundle(name) {
  try {
    return await (await download(address(zipOf(name)))).arrayBuffer();
  } catch (error) {
    loader.fail(error); // Python would pass on only that it stopped.
    throw error;
  }
}

async function start() {
  loader.begin([...site.modules.map(address), ...libraries]);
  const early = standIn();
  if (isSafari) unlockOnTaps();
  window.parlor = {
    everyBundle: site.bundles,
    audioContext,
    bundles: (...names) => Promise.all(names.map(bundle)),
    bundlesFor,
    fieldValue,
    isSafari,
    stills,
    idle: () => new Promise((resolve) => setTimeout(resolve, 300)),
    handOver() {
      loader.finish();
      return early.stop();
    },
  };
  // Given stack switching, Pyodide runs coroutines on side stacks, where Chromium 156 can crash. We never need it.
  delete WebAssembly.Suspending;
  const files = [...site.first, ...bundlesFor(route()).map(zipOf)];
  const responses = shareDownloads(files.map(address));
  loader.watch(
    responses,
    files.map((file) => site.sizes[file]),
  );
  compileEarly(responses[files.findIndex((file) => file.endsWith(".wasm"))]).catch(loader.fail);
  for (const href of site.modules) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
  // PyScript opens IndexedDB before anything else, and keeps nothing of ours in it. The real one is slow to
  // open, and where it is denied PyScript waits for ever, so it gets one in memory.
  window.parlor.morph = (await Promise.all(libraries.map((url) => import(url))))[0].Idiomorph.morph;
  await import(address(`${site.runtime}/pyscript/core.js`));
}

// check.js has run by now.
if (!document.documentElement.hasAttribute("data-refused")) start().catch(loader.fail);
