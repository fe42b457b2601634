// Starts Pyodide with the kit in it. The tables' worker and the cells' worker both begin here.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { offerKernel } from "./kernel.js";
import { download } from "./network.js";

// If its WebAssembly is cut off or has the wrong type, Pyodide only logs that, and waits for ever.
function wasmFailure() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const module = instantiate(...given);
      module.catch(reject);
      return module;
    };
  });
}

export async function startPython(addresses, readKernel) {
  const failure = wasmFailure();
  const loading = loadPyodide({
    indexURL: addresses.pyodide,
    stdLibURL: addresses.stdlib,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule,
  });
  const [kit, python] = await Promise.all([
    download(addresses.kit),
    Promise.race([loading, failure]),
  ]);
  python.unpackArchive(kit, "zip", { extractDir: "/kit" });
  python.runPython("import sys; sys.path.append('/kit')");
  offerKernel(python, readKernel);
  return python;
}
