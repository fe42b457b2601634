// Small things that outlast a reload. The record, which can be large, is in record.js.

const named = (key) => `yukon-solitaire ${key}`;

// A tab's own copy comes first, so that two tabs each keep their game.
export function recall(key) {
  try {
    return sessionStorage.getItem(named(key)) ?? localStorage.getItem(named(key)) ?? "";
  } catch {
    return "";
  }
}

// Returns whether the browser took it.
export function keep(key, text, { forThisTab = false } = {}) {
  try {
    if (forThisTab) sessionStorage.setItem(named(key), text);
    localStorage.setItem(named(key), text);
    return true;
  } catch {
    return false;
  }
}
