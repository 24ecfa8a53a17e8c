// Starts Python, and stands in for it until it is up. ui/browser/ takes over through `window.parlor`.
import { explain, isOutdated, OUTDATED } from "./causes.js";
import { fetchOrFail, fetchWhole } from "./downloads.js";
import * as loader from "./loader.js";
import { INDEXED_DB_STAND_IN, PATCHES } from "./patches.js";
import { audioContext, isSafari, unlockOnTaps } from "./safari.js";
import { fieldValue, options, route, standIn } from "./stand-in.js";
import * as stills from "./stills.js";

const FIELDS = "input, textarea, select, option";
const utf8 = new TextDecoder();
const site = JSON.parse(document.getElementById("site").textContent);
const address = (path) => new URL(path, document.baseURI).href;
const runtime = address(site.runtime);

const zipOf = (name) => `${site.app}/${name}.zip`;
const bundlesFor = (path) => site.routes[path] ?? [];

const startedEarly = new Map();

const underWay = new Map();

/** A zip's `bytes`, checked; or the `cause` why not. */
async function download(name) {
  const early = startedEarly.get(name);
  startedEarly.delete(name);
  try {
    const expected = { size: site.sizes[zipOf(name)], hash: site.hashes[name] };
    return { bytes: await fetchWhole(address(zipOf(name)), expected, early), cause: "" };
  } catch (error) {
    const outdated = await isOutdated(error, site.app);
    return { cause: outdated ? OUTDATED : await explain(error, []), isOutdated: outdated };
  } finally {
    underWay.delete(name);
  }
}

function bundle(name) {
  if (!underWay.has(name)) underWay.set(name, download(name));
  return underWay.get(name);
}

// What a field holds is no attribute, so two nodes can be equal and yet show different things.
const holdsTyping = (node) => Boolean(node.matches?.(FIELDS) || node.querySelector?.(FIELDS));

async function start() {
  loader.begin(site.modules.map(address));
  const early = standIn();
  if (isSafari) unlockOnTaps();
  window.parlor = {
    appFolder: site.app,
    everyBundle: site.bundles,
    audioContext,
    bundle,
    bundlesFor,
    fail: loader.fail,
    fieldValue,
    isSafari,
    stills,
    webAssembly: async () => (await fetchOrFail(`${runtime}/pyodide/pyodide.asm.wasm`)).arrayBuffer(),
    templateOf: (html) => Object.assign(document.createElement("template"), { innerHTML: utf8.decode(html) }),
    idle: () => new Promise((resolve) => setTimeout(resolve, 300)),
    handOver() {
      loader.finish();
      return early.stop();
    },
  };
  const responses = new Map(site.first.map(address).map((url) => [url, fetchOrFail(url)]));
  const forOptions = Object.entries(site.options).flatMap(([option, name]) => (options().has(option) ? name : []));
  for (const name of [...bundlesFor(route()), ...forOptions]) startedEarly.set(name, fetchOrFail(address(zipOf(name))));
  loader.watch(
    [...responses.values(), ...startedEarly.values()],
    [...site.first, ...[...startedEarly.keys()].map(zipOf)].map((file) => site.sizes[file]),
  );
  const patched = PATCHES.map((patch) => patch({ responses, runtime }));
  for (const href of site.modules.filter((path) => !path.endsWith(INDEXED_DB_STAND_IN))) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
  const [{ Idiomorph }] = await Promise.all([import(`${runtime}/idiomorph.js`), ...patched]);
  Idiomorph.defaults.callbacks.beforeNodeRemoved = (node) => !node.parentElement?.hasAttribute("data-draws-itself");
  Idiomorph.defaults.callbacks.beforeNodeMorphed = (node, next) => !node.isEqualNode(next) || holdsTyping(node);
  window.parlor.morph = Idiomorph.morph;
  await import(`${runtime}/pyscript/core.js`);
}

// check.js has run by now.
if (!document.documentElement.hasAttribute("data-refused")) start().catch(loader.fail);
