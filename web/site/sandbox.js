// The page's end of the line to the Python that runs a reader's cells.
//
// That Python lives in a sandboxed frame, which has no origin and no network. So it cannot reach
// the browser's storage, and knows only the files that its `keeper` hands it.

import { make } from "../table/dom.js";
import { download } from "./network.js";
import { addressOf, asset } from "./site.js";

const FILES = ["pyodide.asm.wasm", "whole-stdlib.zip", "kit.zip", "kernel.wasm"];
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:; connect-src blob:";
const STOP_MS = 1500;

export class Ended extends Error {}

export class Sandbox {
  // `keeper` has the `pull` and `push` of database.js. `hear` is given each screen and output.
  constructor(keeper, hear) {
    this.keeper = keeper;
    this.hear = hear;
    this.jobs = 0;
    /** @type {Promise<any>} */
    this.queue = this.start();
    this.queue.catch(() => (this.hasFailed = true));
  }

  async start() {
    const names = ["sandbox-frame.js", "cell-worker.js", ...FILES];
    const [script, worker, ...files] = await Promise.all(names.map(asset).map(download));
    this.frame = make("iframe", "", null, { sandbox: "allow-scripts", hidden: "" });
    this.frame.srcdoc =
      `<meta http-equiv="Content-Security-Policy" content="${POLICY}">` +
      `<script>${new TextDecoder().decode(script)}</script>`;
    await new Promise((resolve) => {
      this.frame.onload = resolve;
      document.body.append(this.frame);
    });
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.frame.contentWindow.postMessage(worker, "*", [port2]);
    const named = Object.fromEntries(FILES.map((name, at) => [name, files[at]]));
    await this.send({ do: "start", files: named, site: addressOf("") }, files);
    this.isReady = true;
  }

  // Jobs are done in turn. A job that fails leaves Python in doubt, so all later ones fail too.
  ask(job) {
    this.queue = this.queue.then(async () => {
      const changes = await this.keeper.pull();
      return this.send({ ...job, changes });
    });
    return this.queue;
  }

  send(job, transfer = []) {
    return new Promise((resolve, reject) => {
      if (this.hasEnded) return reject(new Ended());
      const id = ++this.jobs;
      this.giveUp = () => reject(new Ended());
      this.port.onmessage = async ({ data }) => {
        const isReply = data.id === id;
        if (isReply) this.forgive();
        // As in the tables' worker, a move shows only once it is stored.
        if (isReply && data.changes) await this.keeper.push(data.changes);
        for (const json of data.news ?? []) this.hear(JSON.parse(json));
        if (isReply) data.error ? reject(new Error(data.error)) : resolve(data.result);
      };
      this.port.postMessage({ ...job, id }, transfer);
    });
  }

  // Some code does not hear an interrupt, or catches it. Then Python is ended, if `must` says so.
  stop(must) {
    if (!this.giveUp || !this.isReady) return;
    this.port.postMessage({ do: "stop" });
    if (must) this.fuse ??= setTimeout(() => this.end(), STOP_MS);
  }

  forgive() {
    clearTimeout(this.fuse);
    this.fuse = this.giveUp = undefined;
  }

  end() {
    this.hasEnded = true;
    this.port?.close();
    this.frame?.remove();
    this.giveUp?.();
  }
}
