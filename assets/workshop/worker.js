// Starts the Python that runs a person's bot. ui/browser/workers.py hands it every file, so it fetches nothing.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

const MS_BETWEEN_REPORTS = 200;
const MS_OF_A_STALL = 3_000;
const MOST_MEMORY = 2 ** 29;
const NEEDED = `
  AggregateError Array ArrayBuffer Atomics BigInt BigInt64Array BigUint64Array Boolean DataView Date Error EvalError
  FinalizationRegistry Float32Array Float64Array Function Infinity Int16Array Int32Array Int8Array Intl JSON Map Math
  NaN Number Object Promise Proxy RangeError ReferenceError Reflect RegExp Set String Symbol SyntaxError TypeError
  URIError Uint16Array Uint32Array Uint8Array Uint8ClampedArray WeakMap WeakRef WeakSet WebAssembly
  TextDecoder TextEncoder clearTimeout crypto globalThis isFinite isNaN parseFloat parseInt performance setTimeout
`;

const send = postMessage.bind(self);
const fail = (error) => send({ failure: String(error.message ?? error) });
const quiet = () => {};

// Python can reach all of JavaScript. So of the network, storage and other windows, nothing is left there.
function takeAwayTheRest() {
  const needed = new Set(NEEDED.trim().split(/\s+/));
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) if (!needed.has(name)) Reflect.deleteProperty(scope, name);
  }
  globalThis.console = new Proxy({}, { get: () => quiet });
}

// Python then raises MemoryError, long before a small laptop would close the tab.
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > MOST_MEMORY) throw new RangeError("no more memory");
    return grow.call(this, pages);
  };
}

async function startPython({ webAssembly, library, lock }) {
  const files = { wasm: webAssembly, zip: library };
  globalThis.fetch = async (url) =>
    new Response(files[String(url).split(".").pop()], { headers: { "Content-Type": "application/wasm" } });
  delete WebAssembly.Suspending; // As in boot/patches.js.
  console.warn = (cause) => cause instanceof Error && fail(cause); // WebAssembly that fails to compile only says so here.
  limitMemory();
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: "https://nowhere.invalid/",
    packageBaseUrl: "https://nowhere.invalid/",
    lockFileContents: lock,
    stdin: () => null,
    stdout: quiet,
    stderr: quiet,
  });
  pyodide.pyimport("engine.workshop.trial").get_ready();
  return pyodide;
}

function playAndReport(pyodide, request) {
  const playing = pyodide.pyimport("engine.workshop.trial").Playing(request);
  let [unsent, sentAt] = [[], -Infinity];

  function sendAll() {
    send({ reports: unsent.join("\n") });
    [unsent, sentAt] = [[], performance.now()];
  }

  function keepInTouch() {
    const silence = performance.now() - sentAt;
    if (!unsent.length && silence > MS_OF_A_STALL) {
      sentAt = performance.now(); // Asking runs Python, which comes here again.
      unsent.push(playing.stall() ?? "");
    }
    if (unsent.length && silence > MS_BETWEEN_REPORTS) sendAll();
  }

  // Python looks here for a signal as it runs. There never is one, but so even an endless loop keeps in touch.
  pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get: () => keepInTouch() ?? 0, set: quiet }));
  for (const report of playing.reports()) {
    unsent.push(report);
    keepInTouch();
  }
  sendAll();
}

async function serve(files) {
  const asked = new Promise((resolve) => addEventListener("message", resolve));
  const [pyodide, { data: request }] = await Promise.all([startPython(files), asked]);
  takeAwayTheRest();
  playAndReport(pyodide, request);
}

addEventListener("message", ({ data }) => serve(data).catch(fail), { once: true });
