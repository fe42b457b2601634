// Runs the kit's Python, off the page's thread. solitaire/site/host.py is the other end.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { StoredRecord } from "./record.js";
import { interruptBuffer } from "./stop.js";

const FOLDER = "/learner";
const RECORD = "record.jsonl";

let python, host, files, record, signal, progress, isRefused;
let kept = {}; // The other files, as the page has stored them.
const news = [];

function filesIn({ FS }) {
  const path = (name) => `${FOLDER}/${name}`;
  const exists = (name) => FS.analyzePath(path(name)).exists;
  FS.mkdir(FOLDER);
  return {
    read: (name) => (exists(name) ? FS.readFile(path(name), { encoding: "utf8" }) : ""),
    names: () => FS.readdir(FOLDER).filter((name) => !name.startsWith(".") && name !== RECORD),
    write: (name, text) => FS.writeFile(path(name), text),
    stamp(name) {
      const { size, mtime } = exists(name) ? FS.stat(path(name)) : {};
      return `${size} ${Number(mtime)}`;
    },
  };
}

// "Thinking…" goes out at once, and the work after it can be stopped. Other screens wait until
// the record is stored, so that a reload cannot lose a "Solved!" that was seen.
function onScreen(json, isBusy) {
  python.setInterruptBuffer(isBusy ? interruptBuffer(signal) : undefined);
  news.push(json);
  if (isBusy) postMessage({ news: news.splice(0) });
}

async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.arrayBuffer();
}

const JOBS = {
  async start({ addresses, kept: stored }) {
    const [kit, loaded] = await Promise.all([
      download(addresses.kit),
      loadPyodide({
        indexURL: addresses.pyodide,
        stdLibURL: addresses.stdlib,
        lockFileContents: { info, packages: {} },
        createPyodideModule,
        env: { SOLITAIRE_DATA: FOLDER },
      }),
    ]);
    python = loaded;
    python.unpackArchive(kit, "zip", { extractDir: "/kit" });
    python.runPython("import sys; sys.path.append('/kit')");
    files = filesIn(python);
    kept = stored;
    for (const [name, text] of Object.entries(kept)) files.write(name, text);
    record = new StoredRecord(files, RECORD);
    host = python.pyimport("solitaire.site.host").Host(addresses.site, onScreen);
  },
  open: ({ table, source, forFingers, query }) => host.open(table, source, forFingers, query),
  handle: ({ table, part, message }) => host.handle(table, part, JSON.stringify(message)),
  // Takes in what other tabs have written.
  look: () => sync(),
};

async function sync() {
  await record.sync().catch(() => (isRefused = true));
  progress = host.progress();
}

function changedFiles() {
  const all = files.names().map((name) => [name, files.read(name)]);
  const changed = all.filter(([name, text]) => text !== kept[name]);
  kept = Object.fromEntries(all);
  return changed;
}

async function work(job) {
  const reply = { id: job.id };
  signal = job.signal;
  try {
    reply.result = await JOBS[job.do](job);
    python.setInterruptBuffer(undefined);
    if (record.hasChanged) await sync();
    reply.changed = changedFiles();
  } catch (error) {
    reply.error = String(error);
  }
  postMessage({ ...reply, progress, isRefused, news: news.splice(0) });
}

let queue = Promise.resolve();
self.onmessage = ({ data }) => (queue = queue.then(() => work(data)));
