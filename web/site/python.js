// The page's end of the line to Python.

import { newSignal, raise } from "./stop.js";

export class Python {
  // `hear` is given each reply: new screens, and what there is to store.
  constructor(worker, hear) {
    this.waiting = new Map();
    this.jobs = 0;
    this.worker = worker;
    this.worker.onmessage = ({ data }) => {
      const job = this.waiting.get(data.id);
      this.waiting.delete(data.id);
      hear(data);
      if (!job) return;
      raise(job.signal); // Only to free it.
      if (data.error) job.reject(new Error(data.error));
      else job.resolve(data.result);
    };
    this.worker.onerror = ({ message }) => {
      for (const job of this.waiting.values()) job.reject(new Error(message ?? "No worker"));
    };
  }

  ask(job) {
    const [id, signal] = [job.id ?? ++this.jobs, newSignal()];
    this.worker.postMessage({ ...job, id, signal });
    return new Promise((resolve, reject) => this.waiting.set(id, { signal, resolve, reject }));
  }

  // Jobs are done in turn, so the oldest is the one at work.
  stop() {
    const [job] = this.waiting.values();
    if (job) raise(job.signal);
  }
}
