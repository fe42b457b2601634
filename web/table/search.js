// A box that finds an option of a long choice, by its name or by the words about it.

import { make, write } from "./dom.js";

const plain = (words) => words.toLowerCase().replaceAll("colour", "color").replace(/['’]/g, "");

// The best matches come first.
export function matching(entries, typed) {
  // A number stays with the word after it, so that "2 decks" does not find "2 cells, 3 decks".
  const words = plain(typed).match(/(\d+ +)?[\p{L}\d]+/gu) ?? [];
  const has = (text) => words.every((word) => plain(text).includes(word.replace(/ +/, " ")));
  const rank = ({ name }) => (has(name) ? name.length : 1000);
  const all = words.length ? entries.filter(({ name, about }) => has(`${name} ${about}`)) : [];
  return all.sort((a, b) => rank(a) - rank(b));
}

export function search(box, send) {
  const placeholder = "Find another game, or a rule";
  const named = { placeholder, "aria-label": "Find a game", autocomplete: "off" };
  const field = make("input", "sol-search", box, named);
  const found = make("div", "sol-found", box);
  let entries = [];
  field.onfocus = () => field.oninput();

  function pick(at) {
    field.value = "";
    field.focus({ preventScroll: true });
    found.replaceChildren();
    send(at);
  }

  field.oninput = () => {
    found.replaceChildren();
    requestAnimationFrame(() => found.scrollIntoView({ block: "nearest" }));
    for (const { name, about, at } of field.value.trim()
      ? matching(entries, field.value)
      : entries) {
      const button = write(make("button", "sol-button", found, { type: "button" }), name);
      write(make("small", "", button), about);
      button.onclick = () => pick(at);
    }
    if (field.value.trim() && !found.firstChild) write(make("small", "", found), "No such game.");
  };
  field.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    found.querySelector("button")?.click();
  };
  return ({ options, keywords }) => {
    entries = options.map((name, at) => ({ name, about: keywords[at], at }));
  };
}
