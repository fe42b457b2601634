// A place to drop files or a folder on, or to choose them. Python gets one message for each file.

import { make, write } from "./dom.js";

const MOST_FILES = 1001; // One more than Python takes, so that it can say so.

const base64Of = (blob) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(blob);
  });

// Adds the files in a dropped entry to `found`, each as a path and a File.
async function collect(entry, found) {
  if (entry.isFile) {
    const file = await new Promise((resolve) => entry.file(resolve, () => resolve(new Blob())));
    return found.push([entry.fullPath.slice(1), file]);
  }
  const reader = entry.createReader();
  while (found.length < MOST_FILES) {
    const some = await new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    if (!some.length) return;
    for (const each of some) await collect(each, found);
  }
}

export function files(box, { limit = 0 }, send) {
  const words = make("b", "", box);

  async function sendAll(found) {
    const some = found.slice(0, MOST_FILES);
    for (const [at, [path, file]] of some.entries()) {
      send(`${some.length - at - 1}\n${path}\n${await base64Of(file.slice(0, limit + 1))}`);
    }
  }

  for (const [label, kind] of [
    ["Choose files…", "multiple"],
    ["Choose a folder…", "webkitdirectory"],
  ]) {
    const field = make("input", "", box, { type: "file", hidden: "", [kind]: "" });
    field.onchange = () => {
      sendAll([...field.files].map((file) => [file.webkitRelativePath || file.name, file]));
      field.value = "";
    };
    const button = make("button", "sol-button", box, { type: "button" });
    write(button, label).onclick = () => field.click();
  }

  // A file that misses the box must not open in place of the page, so the whole table takes it.
  const listen = (felt) => {
    const own = (act) => (event) => {
      if (!box.isConnected) return;
      event.preventDefault();
      event.stopPropagation(); // Or JupyterLab takes the drop.
      box.classList.toggle("sol-is-over", event.type === "dragover");
      act(event);
    };
    felt.ondragover = felt.ondragleave = own(() => {});
    felt.ondrop = own(async ({ dataTransfer }) => {
      const items = [...dataTransfer.items].filter(({ kind }) => kind === "file");
      const found = [];
      for (const [entry, file] of items.map((it) => [it.webkitGetAsEntry(), it.getAsFile()])) {
        if (entry) await collect(entry, found);
        else found.push([file.name, file]);
      }
      sendAll(found);
    });
  };
  return ({ label }) => {
    write(words, label);
    listen(box.closest(".sol-felt"));
  };
}
