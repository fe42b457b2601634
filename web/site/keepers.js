// Where the cells' Python keeps games and attempts. `open()` gives a keeper for one Python.

import { Database } from "./database.js";
import { forgetAll } from "./kept.js";
import { addressOf } from "./site.js";

// A lesson's cells use the learner's own record, as another tab would.
export const inRecord = {
  open() {
    const database = new Database(new URL(addressOf("")).pathname);
    return {
      // If the browser refuses storage, the page has said so already.
      pull: () => database.pull().catch(() => ({})),
      async push(changes) {
        if (!changes.isErased && !Object.keys(changes.files).length) return;
        await database.push(changes).catch(() => {});
        if (changes.isErased) forgetAll();
        dispatchEvent(new Event("record-changed"));
      },
    };
  },
};

// Code that may be a stranger's gets an empty record, which lasts as long as the page.
export const inMemory = {
  files: {},
  open() {
    let unsent = { ...this.files };
    return {
      pull: async () => {
        const changes = unsent;
        unsent = {};
        return changes;
      },
      push: async ({ files }) => {
        const all = Object.entries({ ...this.files, ...files });
        this.files = Object.fromEntries(all.filter(([, text]) => text !== null));
      },
    };
  },
};
