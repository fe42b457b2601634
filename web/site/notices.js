// Sentences for the whole page. They float over it, so that nothing moves.

import { make, write } from "../table/dom.js";

const said = new Set();

export function notify(words, label = "OK", act = () => {}) {
  if (said.has(words)) return;
  said.add(words);
  const notice = make("div", "notice", document.querySelector(".notices"));
  write(make("p", "", notice), words);
  write(make("button", "", notice, { type: "button" }), label).onclick = () => {
    notice.remove();
    act();
  };
}
