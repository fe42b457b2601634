// The text of the reader's cells, and copies of what a page needs before Python has started.
import { addressOf } from "./site.js";

const SITE = `yukon-solitaire ${new URL(addressOf("")).pathname}`;
const FIRST = "learner-1";
// Each learner has their own. The first one's keys name no learner.
const learner = () => attempt(() => localStorage.getItem(`${SITE}|learner`)) ?? FIRST;
const named = (key) => `${SITE}${learner() === FIRST ? "" : `|${learner()}`} ${key}`;
const RELEASED = "yukon-solitaire file "; // Version 0.1.0 kept its small files under these keys.

// A browser may refuse storage at any time.
function attempt(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

// Python says who is working.
export const workAs = (key) => attempt(() => localStorage.setItem(`${SITE}|learner`, key));

// `hear` is called when another tab changes who is working.
export const onNewLearner = (hear) =>
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    if (key === `${SITE}|learner` && newValue !== (oldValue ?? FIRST)) hear();
  });

export const recall = (key) => attempt(() => localStorage.getItem(named(key))) ?? "";
export const keep = (key, text) => attempt(() => localStorage.setItem(named(key), text));

// `hear` is called when another tab changes what is kept under this key.
export const onKept = (key, hear) =>
  addEventListener("storage", (event) => event.key === named(key) && hear());

const entriesFrom = (start) =>
  [localStorage, sessionStorage].flatMap((storage) =>
    Object.keys(storage)
      .filter((key) => key.startsWith(start))
      .map((key) => ({ storage, key })),
  );

export const releasedFiles = () =>
  attempt(
    () =>
      entriesFrom(RELEASED).map(({ storage, key }) => [key.slice(RELEASED.length), storage[key]]),
    [],
  );

export function forgetAll() {
  attempt(() => {
    const starts = [named(""), RELEASED, "yukon-solitaire progress"];
    for (const { storage, key } of starts.flatMap(entriesFrom)) storage.removeItem(key);
  });
}
