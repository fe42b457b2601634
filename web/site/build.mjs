// The Node half of tools/build_site.py. It fills the folder that it is given.

import { copyFileSync, readFileSync } from "node:fs";
import { build } from "esbuild";
import { loadPyodide } from "pyodide";

const [work, script] = process.argv.slice(2);
const shared = { bundle: true, minify: true, outdir: work, logLevel: "error" };

await build({ ...shared, entryPoints: ["site/page.js", "site/sw.js"] });
await build({
  ...shared,
  entryPoints: ["site/worker.js"],
  format: "esm",
  external: ["node:*", "ws"], // Pyodide imports these only under Node.
});
copyFileSync("site/icon.svg", `${work}/icon.svg`);

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } }); // For the same bytes each time.
pyodide.mountNodeFS("/work", work);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message); // Node would print all of Pyodide's source with it.
  process.exitCode = 1;
}
