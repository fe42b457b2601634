// Runs the kit's Python, off the page's thread. solitaire/hosts/site.py is the other end.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { Database } from "./database.js";
import { interruptBuffer } from "./stop.js";

let python, host, database, signal, isRefused;
const news = [];

// "Thinking…" goes out at once. Other screens wait until the store is written, so that a reload
// cannot lose a move that was seen.
function onScreen(json, isUrgent) {
  news.push(json);
  if (isUrgent) postMessage({ news: news.splice(0) });
}

// Only long work can be stopped, and never the writing of the store.
const onBusy = (isBusy) => python.setInterruptBuffer(isBusy ? interruptBuffer(signal) : undefined);

async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.arrayBuffer();
}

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

const refused = () => (isRefused = true);

async function pull() {
  const changes = await database.pull();
  const hasChanged = Object.keys(changes).length > 0;
  if (hasChanged) host.take_changes(JSON.stringify(changes));
  return hasChanged;
}

async function push() {
  const changes = JSON.parse(host.give_changes());
  await database.push(changes).catch(refused);
  return { isErased: changes.isErased, hasChanged: Object.keys(changes.files).length > 0 };
}

const JOBS = {
  async start({ addresses, releasedFiles }) {
    const failure = wasmFailure();
    const loading = loadPyodide({
      indexURL: addresses.pyodide,
      stdLibURL: addresses.stdlib,
      lockFileContents: JSON.stringify({ info, packages: {} }),
      createPyodideModule,
    });
    const [kit, loaded] = await Promise.all([
      download(addresses.kit),
      Promise.race([loading, failure]),
    ]);
    python = loaded;
    python.unpackArchive(kit, "zip", { extractDir: "/kit" });
    python.runPython("import sys; sys.path.append('/kit')");
    host = python.pyimport("solitaire.hosts.site").Host(addresses.site, onScreen, onBusy);
    database = new Database(new URL(addresses.site).pathname);
    const takeIn = async (files) => {
      if (files.length) host.take_over(JSON.stringify(files));
      await database.push(JSON.parse(host.give_changes()));
    };
    await database.takeOver(releasedFiles, takeIn).catch(refused);
  },
  open: ({ table, source, fit, link, memo }) => host.open(table, source, fit, link, memo),
  place: ({ lesson, step }) => host.keep_place(lesson, step),
  handle: ({ table, part, message }) => host.handle(table, part, JSON.stringify(message)),
};

async function work(job) {
  const reply = { id: job.id };
  signal = job.signal;
  try {
    const isNew = job.do === "start" || (await pull().catch(() => !refused()));
    reply.result = await JOBS[job.do](job);
    const { isErased, hasChanged } = await push();
    reply.isErased = isErased;
    reply.hasWritten = hasChanged && job.do === "handle";
    if (job.do !== "start" && (isNew || isErased || hasChanged || job.do === "open")) {
      reply.progress = host.progress();
    }
  } catch (error) {
    reply.error = String(error);
  }
  postMessage({ ...reply, isRefused, news: news.splice(0) });
}

let queue = Promise.resolve();
self.onmessage = ({ data }) => (queue = queue.then(() => work(data)));
