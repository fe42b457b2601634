// What a cell shows. It may come from a stranger's code, so none of it may act on the page.

import DOMPurify from "dompurify";
import { make, write } from "../table/dom.js";

const DRAWING = "solitaire.drawing";
const SAFE = {
  RETURN_DOM_FRAGMENT: true,
  USE_PROFILES: { html: true },
  FORBID_TAGS: ["style", "form", "input", "button", "textarea", "select", "dialog"],
  FORBID_ATTR: ["id", "name", "class", "src", "srcset", "poster", "background", "popover"],
  ALLOW_DATA_ATTR: false,
};
// A style could fetch an address, and so tell a stranger that the code was run.
DOMPurify.addHook("uponSanitizeAttribute", (_, attribute) => {
  if (attribute.attrName === "style" && /[(\\]/.test(attribute.attrValue))
    attribute.keepAttr = false;
});

export function save(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", "", null, { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Each key is a kind of output of solitaire/hosts/cell_output.py.
const SHOW = {
  printed(box, { printed }) {
    const isGoingOn = box.lastElementChild?.matches("pre.stream");
    const pre = isGoingOn
      ? box.lastElementChild
      : make("pre", "printed stream", box, { tabindex: 0 });
    pre.append(String(printed));
  },
  data(box, { data, metadata }) {
    const text = data["text/plain"];
    if (metadata[DRAWING]) {
      make("still-picture", "", box, { "data-drawing": metadata[DRAWING], "data-text": text });
    } else if (data["text/html"]) {
      make("div", "result", box).append(DOMPurify.sanitize(String(data["text/html"]), SAFE));
    } else write(make("pre", "printed", box, { tabindex: 0 }), text);
  },
  progress(box, { progress }) {
    const line = box.querySelector(":scope > .progress") ?? make("label", "progress", box);
    if (!progress) return line.remove();
    line.replaceChildren(make("progress", "", null, { value: progress[0] }), String(progress[1]));
  },
  error(box, { error }) {
    write(make("p", "error", box, { role: "alert" }), error);
  },
  file(box, { file: [name, base64] }) {
    const button = write(make("button", "file", box, { type: "button" }), `Download ${name}`);
    button.onclick = () =>
      save(
        name,
        Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)),
      );
  },
};

export function showOutput(box, output) {
  SHOW[Object.keys(SHOW).find((kind) => kind in output)](box, output);
}
