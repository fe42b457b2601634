// Runs a reader's cells, inside the sandbox. solitaire/hosts/cells.py is the other end.
import "./module-worker.js";
import { startPython } from "./interpreter.js";
import { interruptBuffer } from "./stop.js";

let python, host, job;
const news = [];

function post(json, isUrgent) {
  news.push(json);
  if (isUrgent || job.do === "run") postMessage({ news: news.splice(0) });
}

// A cell can be stopped at any time, and a table while it thinks.
function onBusy(isBusy) {
  python.setInterruptBuffer(isBusy || job.do === "run" ? interruptBuffer(job.signal) : undefined);
}

const JOBS = {
  async start({ files, site }) {
    // The sandbox has no network, so the page has sent the files.
    const headers = { "content-type": "application/wasm" };
    self.fetch = async (address) => new Response(files[`${address}`.split("/").pop()], { headers });
    const addresses = { pyodide: site, stdlib: `${site}whole-stdlib.zip`, kit: "kit.zip" };
    python = await startPython(addresses, () => files["kernel.wasm"]);
    python.setStdin({ stdin: () => null });
    host = python.pyimport("solitaire.hosts.cells").CellHost(site, post, onBusy);
  },
  plan: ({ cells }) => JSON.parse(host.to_run(JSON.stringify(cells))),
  run({ name, source, memos }) {
    onBusy(true);
    try {
      return host.run(name, source, JSON.stringify(memos));
    } finally {
      python.setInterruptBuffer(undefined);
    }
  },
  handle: ({ table, part, message }) => host.handle(table, part, JSON.stringify(message)),
};

// The page sends one job at a time.
self.onmessage = async ({ data }) => {
  job = data;
  const reply = { id: job.id };
  try {
    host?.take_changes(JSON.stringify(job.changes));
    reply.result = await JOBS[job.do](job);
    reply.changes = JSON.parse(host.give_changes());
  } catch (error) {
    reply.error = String(error);
  }
  postMessage({ ...reply, news: news.splice(0) });
};
