// Compiles Python with the very Pyodide that will run it, so that the bytecode always matches.
// The job is a list of zips. The .py files in each become .pyc files.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// Tracebacks keep their lines but lose their columns, which are a fifth of the bytecode.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
const compileZip = pyodide.globals.get("compile_zip");
for (const archive of JSON.parse(readFileSync(0, "utf8"))) {
  pyodide.FS.writeFile("/source.zip", readFileSync(archive));
  try {
    compileZip("/source.zip", "/target.zip");
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
  writeFileSync(archive, pyodide.FS.readFile("/target.zip"));
}
