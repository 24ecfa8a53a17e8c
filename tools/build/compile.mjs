// Compiles Python with the very Pyodide that will run it, so that the bytecode always matches.
// The job names a function of bytecode.py, and the zips that it is to change.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// Tracebacks keep their lines but lose their columns, which are a fifth of the bytecode.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
const { step, archives } = JSON.parse(readFileSync(0, "utf8"));
for (const archive of archives) {
  pyodide.FS.writeFile("/source.zip", readFileSync(archive));
  try {
    pyodide.globals.get(step)("/source.zip", "/target.zip");
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
  writeFileSync(archive, pyodide.FS.readFile("/target.zip"));
}
