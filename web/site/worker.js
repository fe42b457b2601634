// Runs the kit's Python, off the page's thread. solitaire/hosts/site.py is the other end.
import { Database } from "./database.js";
import { startPython } from "./interpreter.js";
import { downloadNow } from "./network.js";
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
    python = await startPython(addresses, () => downloadNow(addresses.kernel));
    host = python.pyimport("solitaire.hosts.site").Host(addresses.site, onScreen, onBusy);
    database = new Database(new URL(addresses.site).pathname);
    const takeIn = async (files) => {
      if (files.length) host.take_over(JSON.stringify(files));
      await database.push(JSON.parse(host.give_changes()));
    };
    await database.takeOver(releasedFiles, takeIn).catch(refused);
  },
  open: ({ table, source, fit, link, memo }) => host.open(table, source, fit, link, memo),
  look() {},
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
