// Runs a Python script on Pyodide, with a folder of this machine as its working directory.
// Usage: node run_python.mjs RUNTIME_FOLDER STANDARD_LIBRARY_ZIP SCRIPT FOLDER [WHEEL]
import { readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, library, script, folder, wheel] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" }; // bytecode is smaller without column numbers
  const pyodide = await loadPyodide({ indexURL: runtime + sep, stdLibURL: library, env });
  if (wheel) pyodide.unpackArchive(new Uint8Array(readFileSync(wheel)), "wheel", { extractDir: "/pygame" });
  pyodide.mountNodeFS("/work", folder);
  pyodide.FS.chdir("/work");
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message ?? error);
  process.exit(1);
}
