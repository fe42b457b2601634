// Keeps the learner's record, a file in Python's memory, in step with the browser's storage.
//
// Each tab writes only the lines that it added or erased, in one transaction. So two tabs lose
// nothing of each other's, and neither brings back what the other erased.

import { createStore, update } from "idb-keyval";

const linesOf = (text) => new Set(text.split("\n").filter(Boolean));

export function merged(stored, before, now) {
  if (now === before) return stored;
  const [old, fresh] = [linesOf(before), linesOf(now)];
  const kept = [...linesOf(stored)].filter((line) => fresh.has(line) || !old.has(line));
  const added = [...fresh].filter((line) => !old.has(line));
  return [...new Set([...kept, ...added])].map((line) => `${line}\n`).join("");
}

export class StoredRecord {
  constructor(files, name) {
    Object.assign(this, { files, name, synced: "", stamp: "" });
  }

  get hasChanged() {
    return this.files.stamp(this.name) !== this.stamp;
  }

  // Throws if the browser refuses storage.
  async sync() {
    const now = this.files.read(this.name);
    let all;
    this.stamp = this.files.stamp(this.name);
    this.store ??= createStore("yukon-solitaire", "files");
    await update(this.name, (stored = "") => (all = merged(stored, this.synced, now)), this.store);
    if (all !== now) this.files.write(this.name, all);
    this.stamp = this.files.stamp(this.name);
    this.synced = all;
  }
}
