// The Node half of tools/build_site.py. It fills the folder that it is given.

import { copyFileSync, readFileSync } from "node:fs";
import { build } from "esbuild";
import { loadPyodide } from "pyodide";
import { offerKernel } from "./kernel.js";

const [work, script] = process.argv.slice(2);
const shared = { bundle: true, minify: true, outdir: work, logLevel: "error" };

await build({
  ...shared,
  entryPoints: ["site/page.js", "site/sw.js", "site/cells.js", "site/sandbox-frame.js"],
});
const external = ["node:*", "ws"]; // Pyodide imports these only under Node.
await build({ ...shared, external, entryPoints: ["site/worker.js"], format: "esm" });
await build({ ...shared, external, entryPoints: ["site/cell-worker.js"] });
copyFileSync("site/icon.svg", `${work}/icon.svg`);

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } }); // For the same bytes each time.
pyodide.mountNodeFS("/work", work);
offerKernel(pyodide, () => readFileSync(`${work}/kernel.wasm`));
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message); // Node would print all of Pyodide's source with it.
  process.exitCode = 1;
}
