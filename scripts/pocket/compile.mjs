// Runs compile.py in Pyodide, with the job in the file that it is given.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const job = JSON.parse(readFileSync(process.argv[2], "utf8"));
// With a fixed seed, the same source gives the same bytes, which a phone then keeps over an update.
// Columns for tracebacks would add a tenth to the download.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/folder", job.folder);
if (job.libraries) pyodide.mountNodeFS("/libraries", job.libraries);
try {
  const globals = pyodide.toPy({ JOB: job });
  pyodide.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"), { globals });
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
