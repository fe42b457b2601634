// The scratch page: cells of the reader's own, or those of a link.

import { all, make, write } from "../table/dom.js";
import { Cell } from "./cell.js";
import { asNotebook, MAX_CELLS, readLink, writeLink } from "./cell-text.js";
import { inMemory } from "./keepers.js";
import { keep, onKept, recall } from "./kept.js";
import { save } from "./output.js";
import { Runner } from "./runner.js";

const LINK = "#cells=";

export async function startScratch() {
  const [runner, say] = [new Runner(inMemory), (words) => write(all(".said")[0], words)];
  const sources = () => runner.cells.map((cell) => cell.source);
  let [key, first, made, isLoading] = ["cells", [""], 0, false];

  function store() {
    if (!isLoading) keep(key, JSON.stringify(sources()));
  }

  function add(source) {
    const element = make("div", "sol-cell", all(".cells")[0], { "data-name": ++made });
    const cell = new Cell(element, source, runner, store);
    cell.addButton("Delete", () => {
      remove(cell);
      if (!runner.cells.length) add("");
      store();
      if (!cell.source) return;
      const undo = write(
        make("button", "", say("The cell is deleted. "), { type: "button" }),
        "Bring it back",
      );
      undo.onclick = () => offer(cell.source);
    });
    runner.cells.push(cell);
    return cell;
  }

  function remove(cell) {
    if (cell.element.dataset.state === "running") runner.stop();
    cell.begin("");
    cell.clear();
    cell.element.remove();
    runner.cells.splice(runner.cells.indexOf(cell), 1);
  }

  // It goes in the last cell, if that is empty.
  function offer(source) {
    if (runner.cells.length >= MAX_CELLS) return say(`A page can have at most ${MAX_CELLS} cells.`);
    const last = runner.cells.at(-1);
    const cell = last.source || !source ? add("") : last;
    cell.source = source;
    store();
    say("");
    cell.element.scrollIntoView({ block: "center" });
    (source ? cell.button : cell.editor).focus();
  }

  function load() {
    const texts = JSON.parse(recall(key) || "null") ?? first;
    isLoading = true;
    runner.cells.slice(texts.length).forEach(remove);
    texts.forEach((text, at) => {
      (runner.cells[at] ?? add(text)).source = text;
    });
    isLoading = false;
  }

  addEventListener("hashchange", () => location.reload());
  if (location.hash.startsWith(LINK)) {
    try {
      first = await readLink(location.hash.slice(LINK.length));
      // Its edits are kept apart from the reader's own cells. The end of a link is its checksum.
      key = `cells ${location.hash.slice(-16)}`;
      all(".from-link")[0].hidden = false;
    } catch (error) {
      say(`This link cannot be opened. ${error.message}`);
    }
  }
  onKept(key, load);
  load();
  runner.warmUp();

  const acts = {
    add: () => offer(""),
    download: () => save("solitaire.ipynb", asNotebook(sources())),
    async share() {
      const link = location.origin + location.pathname + LINK + (await writeLink(sources()));
      const box = make("input", "", say(""), {
        readonly: "",
        "aria-label": "The link",
        value: link,
      });
      box.select();
      const copying = navigator.clipboard?.writeText(link) ?? Promise.reject();
      box.before(
        await copying.then(
          () => "The link is copied. ",
          () => "Copy this link: ",
        ),
      );
    },
  };
  for (const button of all(".tools button")) {
    const { example, do: act } = button.dataset;
    button.onclick = async () => {
      try {
        await (example ? offer(example) : acts[act]());
      } catch (error) {
        say(error.message);
      }
    };
  }
}
