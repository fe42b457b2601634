// Keeps the store's files, which Python has in memory, in step with the browser's database.
//
// A file never changes: it is only written or deleted. So two tabs cannot overwrite each other.
import { createStore, del, get, getMany, keys, promisifyRequest } from "idb-keyval";

const FOLDERS = "learner"; // Each file's key is a path, such as "learner-1/0a1b.jsonl".
const TAKEN_OVER = "taken over";

// Version 0.1.0 had one database for all the sites of a host.
const released = () => createStore("yukon-solitaire", "files");
const RECORD = "record.jsonl";

export function difference(known, stored) {
  const now = new Set(stored);
  const added = stored.filter((name) => !known.has(name));
  return { added, gone: [...known].filter((name) => !now.has(name)) };
}

// Each method throws if the browser refuses storage.
export class Database {
  constructor(site) {
    this.store = createStore(`yukon-solitaire ${site}`, "files");
    this.known = new Set(); // The files that both sides have.
    this.unwritten = {}; // By name: a text, or null for a deletion.
  }

  // What other tabs have changed, in the same form.
  async pull() {
    const names = (await keys(this.store)).map(String).filter((key) => key.startsWith(FOLDERS));
    const { added, gone } = difference(this.known, names);
    const texts = added.length ? await getMany(added, this.store) : [];
    // Another tab replaced a file between our two reads, so read the names again.
    if (texts.includes(undefined)) return this.pull();
    this.known = new Set(names);
    const changes = [
      ...gone.map((key) => [key, null]),
      ...added.map((key, at) => [key, texts[at]]),
    ];
    return Object.fromEntries(changes);
  }

  async push({ files, isErased }) {
    this.unwritten = { ...this.unwritten, ...files };
    const changes = Object.entries(this.unwritten);
    if (!changes.length && !isErased) return;
    await this.store("readwrite", (table) => {
      for (const [key, text] of changes) text === null ? table.delete(key) : table.put(text, key);
      return promisifyRequest(table.transaction);
    });
    for (const [key, text] of changes) text === null ? this.known.delete(key) : this.known.add(key);
    this.unwritten = {};
    if (isErased) await del(RECORD, released());
  }

  // Gives `takeIn` what version 0.1.0 stored, once. It is only copied, since another site may need it.
  async takeOver(files, takeIn) {
    if (await get(TAKEN_OVER, this.store)) return;
    const record = await get(RECORD, released());
    await takeIn([...(record ? [[RECORD, record]] : []), ...files]);
    await this.store("readwrite", (table) => promisifyRequest(table.put(true, TAKEN_OVER)));
  }
}
