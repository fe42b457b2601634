// Small things that outlast a reload. The record, which can be large, is in record.js.

const named = (key) => `yukon-solitaire ${key}`;
const FILE = named("file ");

export function recall(key) {
  try {
    return localStorage.getItem(named(key)) ?? "";
  } catch {
    return "";
  }
}

// Returns whether the browser took it.
export function keep(key, text) {
  try {
    localStorage.setItem(named(key), text);
    return true;
  } catch {
    return false;
  }
}

export const LAST_GAME = "last-game.toml";

// The learner's files, by name. A tab's own copy comes first, so that two tabs each keep their game.
export function recallFiles() {
  try {
    const stored = Object.entries({ ...localStorage, ...sessionStorage });
    const files = stored.filter(([key]) => key.startsWith(FILE));
    return Object.fromEntries(files.map(([key, text]) => [key.slice(FILE.length), text]));
  } catch {
    return {};
  }
}

export function keepFile(name, text) {
  try {
    if (name === LAST_GAME) sessionStorage.setItem(FILE + name, text);
  } catch {
    return false;
  }
  return keep(`file ${name}`, text);
}
