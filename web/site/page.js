// A page of the site: it starts Python, and brings each table to life, the nearest first.

import { all } from "../table/dom.js";
import { showProgress, startCourse } from "./course.js";
import { askToKeep } from "./home-screen.js";
import { forgetAll, keep, onNewLearner, recall, releasedFiles } from "./kept.js";
import { LiveTable } from "./live-table.js";
import { notify } from "./notices.js";
import { Python } from "./python.js";
import { addressOf, asset } from "./site.js";
import { isInSteps } from "./steps.js";
import { StillPicture } from "./still-picture.js";
import "./page.css";
import "./steps.css";

const REFUSED =
  "This browser will not store your game or your progress. You can play on, but a reload " +
  "will lose them. To keep a game, choose More, Download.";
const NO_PYTHON = "This table could not start. Part of the site did not load.";
const BROKEN = "This table has stopped. Reload the page to go on.";

const tables = [];
let isThinking = false;
let hasStarted = false;
let python, starting;
let place; // The lesson and its step, if this page is one.

// That page has no tables of its own, and its cells have their own Python.
const isScratch = () => Boolean(document.querySelector(".scratch"));

function startPython() {
  if (starting) return starting;
  python = new Python(new Worker(asset("worker.js"), { type: "module" }), hear);
  starting = python.ask({
    do: "start",
    releasedFiles: releasedFiles(),
    addresses: {
      pyodide: new URL(".", asset("pyodide.asm.wasm")).href,
      stdlib: asset("stdlib.zip"),
      kit: asset("kit.zip"),
      kernel: asset("kernel.wasm"),
      site: addressOf(""),
    },
  });
  return starting;
}

function hear({ news, progress, isRefused, isErased, hasWritten }) {
  if (isRefused) notify(REFUSED);
  if (isErased) forgetAll();
  if (hasWritten) askToKeep();
  if (progress) showProgress(progress);
  for (const { table, part, screen, ending, memo } of news.map((json) => JSON.parse(json))) {
    isThinking = screen.is_busy;
    tables[table].show(part, screen);
    tables[table].memo = memo || tables[table].memo;
    if ("followsLink" in tables[table].dataset) followTable(ending, memo);
  }
}

// A set is too long for a query, which servers limit, so it comes after a "#".
const link = () => (location.hash.startsWith("#set=") ? location.hash : location.search).slice(1);

// After a new deal the address names that deal, or a reload would go back to the link's.
// The memo says which of the kept games is this tab's. It outlasts a reload, and Back.
let shown;
function followTable(ending, memo) {
  if (ending === null || ending + memo === shown) return;
  const isAsItCame = shown === undefined && !link();
  history.replaceState({ memo }, "", isAsItCame ? location.href : location.pathname + ending);
  if (shown !== undefined) keep("has played", "yes");
  shown = ending + memo;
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
    if (isThinking && !["tick", "fit", "look", "stop"].includes(message.do)) python.stop();
    python.ask({ do: "handle", table, part, message }).catch(fail);
  };
  if (!element.isConnected) return; // Its cell has been run, and has made a new one.
  element.draw();
  const { source, dataset } = element;
  const felt = element.felts.at(-1);
  const fit = JSON.stringify(felt.measure());
  felt.fitted = fit;
  const place = {
    link: "followsLink" in dataset ? link() : undefined,
    memo: history.state?.memo ?? "",
  };
  const problem = await python.ask({ do: "open", table, source, fit, ...place }).catch(fail);
  if (problem) notify(problem);
}

async function wake() {
  const asleep = all("live-table[data-table]");
  // After the next frame, so that the page shows and Python is on its way.
  requestAnimationFrame(() => setTimeout(() => all(".app live-table")[0]?.draw()));
  try {
    await startPython();
  } catch (error) {
    for (const element of asleep) element.fail(NO_PYTHON);
    return notify(`${NO_PYTHON} (${error.message})`, "Try again", tryAgain);
  }
  hasStarted = true;
  while (asleep.length) await open(asleep.sort((a, b) => a.distance - b.distance).shift());
  if (place) notePlace(...place);
}

function notePlace(lesson, step) {
  place = [lesson, step];
  if (hasStarted) python.ask({ do: "place", lesson, step }).catch(reportError);
}

// A file that came damaged may be in one of the browser's caches, so fetch each one afresh.
async function tryAgain() {
  const files = ["pyodide.asm.wasm", "stdlib.zip", "kit.zip"].map(asset);
  const registration = await navigator.serviceWorker?.getRegistration();
  if (navigator.onLine && registration?.scope === addressOf("")) {
    await registration.unregister();
    for (const name of await caches.keys())
      if (name.endsWith(registration.scope)) await caches.delete(name);
  }
  await Promise.allSettled(
    files.map(async (file) => (await fetch(file, { cache: "reload" })).blob()),
  );
  location.reload();
}

// Browsers allow this only on https and on localhost.
async function keepForOffline() {
  await navigator.serviceWorker.register(addressOf("sw.js"));
  await navigator.serviceWorker.ready;
  all(".offline")[0].hidden = false;
}

// A new build has just deleted the files that this page was about to load.
if (navigator.serviceWorker?.controller) {
  navigator.serviceWorker.oncontrollerchange = () => hasStarted || isScratch() || location.reload();
}
customElements.define("live-table", LiveTable);
customElements.define("still-picture", StillPicture);
document.documentElement.classList.toggle("in-steps", isInSteps);
addEventListener("DOMContentLoaded", () => startCourse(notePlace));
addEventListener("DOMContentLoaded", () => {
  // The build could not know what a link, the date or the learner's own files would bring.
  const [table] = all("[data-follows-link]");
  const isUsual = table?.dataset.followsLink === "play" && !link() && !recall("has played");
  table?.classList.toggle("unknown", !isUsual);
});
// A cell has added to the record, so the ticks may have changed.
addEventListener("record-changed", () => hasStarted && python.ask({ do: "look" }));
addEventListener("hashchange", () => location.hash.startsWith("#set=") && location.reload());
// Python keeps both cores of a small machine busy, so the text and the pictures come first.
// The editor is slow to load, and Python need not wait for it.
const hasCells = () => Boolean(document.querySelector(".sol-cell"));
onNewLearner(() => hasCells() && location.reload()); // Its cells hold the last learner's code.
document.addEventListener("readystatechange", () => hasCells() && startPython().catch(() => {}), {
  once: true,
});
addEventListener("load", async () => {
  const hasTables = !isScratch();
  if (hasTables) await wake();
  if (hasStarted || !hasTables) keepForOffline().catch(() => {}); // Then the footer does not promise it.
});
