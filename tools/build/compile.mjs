// Compiles Python with the very Pyodide that will run it, so that the bytecode always matches.
// A job is { source, target, optimize }: a zip of .py files in, and the same zip with .pyc files out.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// Tracebacks keep their lines but lose their columns, which are a fifth of the bytecode.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
const compileZip = pyodide.globals.get("compile_zip");
for (const { source, target, optimize } of JSON.parse(readFileSync(0, "utf8"))) {
  pyodide.FS.writeFile("/source.zip", readFileSync(source));
  try {
    compileZip("/source.zip", "/target.zip", optimize);
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
  writeFileSync(target, pyodide.FS.readFile("/target.zip"));
}
