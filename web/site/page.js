// A page of the site: it starts Python, and brings each table to life, the nearest first.

import { keepFile, LAST_GAME, recallFiles } from "./kept.js";
import { listenToLessons, showProgress } from "./lesson-list.js";
import { LiveTable } from "./live-table.js";
import { notify } from "./notices.js";
import { Python } from "./python.js";
import { addressOf, asset } from "./site.js";
import "./page.css";

const REFUSED =
  "This browser will not store your game or your progress. You can play on, but a reload " +
  "will lose them. To keep a game, choose More, Download.";
const NO_PYTHON = "This table could not start. Check your connection, and reload the page.";
const BROKEN = "This table has stopped. Reload the page to go on.";

const tables = [];
let isThinking = false;
let hasStarted = false;
let python;

function startPython() {
  python = new Python(asset("worker.js"), hear);
  return python.ask({
    do: "start",
    kept: recallFiles(),
    addresses: {
      pyodide: new URL(".", asset("pyodide.asm.wasm")).href,
      stdlib: asset("stdlib.zip"),
      kit: asset("kit.zip"),
      site: addressOf(""),
    },
  });
}

function hear({ news, changed = [], progress, isRefused }) {
  if (!changed.every(([name, text]) => keepFile(name, text)) || isRefused) notify(REFUSED);
  if (progress) showProgress(progress);
  for (const { table, part, screen, ending } of news.map((json) => JSON.parse(json))) {
    isThinking = Boolean(screen.busy);
    tables[table].show(part, screen);
    if ("followsLink" in tables[table].dataset) followTable(ending);
  }
}

// A set is too long for a query, which servers limit, so it comes after a "#".
const link = () => (location.hash.startsWith("#set=") ? location.hash : location.search).slice(1);

// After a new deal the address names that deal, or a reload would go back to the link's.
let shownEnding;
function followTable(ending) {
  const hasChanged = shownEnding === undefined ? link() : ending !== shownEnding;
  if (hasChanged && ending !== null) history.replaceState(null, "", location.pathname + ending);
  shownEnding = ending;
}

async function open(element) {
  const table = tables.push(element) - 1;
  const fail = (error) => {
    element.fail(BROKEN);
    reportError(error);
  };
  element.onStop = () => python.stop();
  element.onMessage = (part, message) => {
    // A player who does something else has stopped waiting for the answer.
    if (isThinking && !["tick", "fit", "look"].includes(message.do)) python.stop();
    python.ask({ do: "handle", table, part, message }).catch(fail);
  };
  const { source, forFingers, dataset } = element;
  const query = "followsLink" in dataset ? link() : undefined;
  const problem = await python.ask({ do: "open", table, source, forFingers, query }).catch(fail);
  if (problem) notify(problem);
}

async function wake() {
  const asleep = [...document.querySelectorAll("live-table")];
  try {
    await startPython();
  } catch (error) {
    for (const element of asleep) element.fail(NO_PYTHON);
    throw error;
  }
  hasStarted = true;
  while (asleep.length) await open(asleep.sort((a, b) => a.distance - b.distance).shift());
}

// Another tab, or the page that Back came from, may have added to the record.
async function lookAgain() {
  if (document.hidden || !hasStarted) return;
  await python.ask({ do: "look" });
  for (const element of tables) {
    if (element.felts[0].screen?.shows_record) element.onMessage(0, { do: "look" });
  }
}

// Browsers allow this only on https and on localhost.
async function keepForOffline() {
  await navigator.serviceWorker.register(addressOf("sw.js"));
  await navigator.serviceWorker.ready;
  document.querySelector(".offline").hidden = false;
}

document.addEventListener("visibilitychange", lookAgain);
// A new build has just deleted the files that this page was about to load.
if (navigator.serviceWorker?.controller) {
  navigator.serviceWorker.oncontrollerchange = () => hasStarted || location.reload();
}
customElements.define("live-table", LiveTable);
addEventListener("DOMContentLoaded", listenToLessons);
addEventListener("DOMContentLoaded", () => {
  // The build could not know what a link, the date or the learner's own files would bring.
  const table = document.querySelector("[data-follows-link]");
  const isUsual = table?.dataset.followsLink === "play" && !link() && !recallFiles()[LAST_GAME];
  table?.classList.toggle("unknown", !isUsual);
});
addEventListener("hashchange", () => location.hash.startsWith("#set=") && location.reload());
// Python keeps both cores of a small machine busy, so the text and the pictures come first.
addEventListener("load", async () => {
  await wake();
  keepForOffline().catch(() => {}); // Then the footer does not promise it.
});
