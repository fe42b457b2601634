// A live table. It draws an activity's screens, and sends back what the player does.
// The notebook and the site both use it, each with its own way to reach Python.

import { COLORS } from "./art.js";
import { Cards } from "./cards.js";
import { make, whenChanged, write } from "./dom.js";
import { drawGraph } from "./graph.js";
import { Hand } from "./hand.js";
import { KEYS_HELP, listenToKeyboard } from "./keyboard.js";
import { drawLegend, drawLessons, drawMoves, drawSheets, drawTiles } from "./lists.js";
import { listenToPointer } from "./pointer.js";
import { Toolbar } from "./toolbar.js";
import "./table.css";

const PATIENCE_MS = 2000;
const isCoarse = matchMedia("(pointer: coarse)").matches;
// Pixels to a unit. Below this, a covered card is too thin to pick.
const SMALL_CARD = isCoarse ? 0.8 : 0.6;
const WIDE_TABLE = 1000; // Units: more than eight columns. It takes more room, or else scrolls.

// Whether a table that has `room` pixels of width should be fanned out further.
// A mouse can pick from many small columns, and needs them all in sight.
export const wantsFingers = (room, scene) =>
  room / (isCoarse ? scene.width : Math.min(scene.width, WIDE_TABLE)) < SMALL_CARD;

export class Felt {
  // `post` carries a message to Python. `slow` is what to say when no answer comes.
  // `linkTo(anchor, notebook)` points a link at a lesson. `stop`, if given, ends long work.
  constructor(parent, { post, slow, linkTo, stop }) {
    Object.assign(this, { post, slow, stop, screen: null, wasWon: true, pointerY: 0 });
    this.build(parent);
    const send = (message) => this.send(message);
    this.toolbar = new Toolbar(this.parts, send, linkTo);
    this.cards = new Cards(this.parts.table);
    this.hand = new Hand(this.cards, send, (words) => (this.parts.voice.textContent = words));
    listenToPointer(this.cards, this.hand);
    this.showCursor = listenToKeyboard(this.cards, this.hand, (name) => this.toolbar.press(name));
    this.updateMoves = whenChanged((moves) => drawMoves(this.parts.strip, moves, send));
    this.updateGraph = whenChanged((graph) => drawGraph(this.parts.graph, graph, send));
    this.updateTiles = whenChanged((tiles) => drawTiles(this.parts.tiles, tiles));
    this.updateSheets = whenChanged((sheets) => drawSheets(this.parts.sheet, sheets));
    this.updateLegend = whenChanged((rows) => drawLegend(this.parts.legend, rows));
    this.updateLessons = whenChanged((rows) => drawLessons(this.parts.lessons, rows, linkTo));
    this.listen();
  }

  build(parent) {
    const felt = make("div", "sol-felt tex2jax_ignore mathjax_ignore", parent);
    for (const [name, color] of Object.entries(COLORS)) {
      felt.style.setProperty(`--sol-${name}`, color);
    }
    const head = make("div", "sol-head-row", felt);
    const stack = make("div", "sol-stack", felt);
    const menus = make("div", "sol-menus", stack);
    const body = make("div", "sol-body", stack);
    const line = make("div", "sol-line", body);
    const unspoken = { "aria-hidden": true };
    this.element = felt;
    this.parts = {
      menus,
      goal: make("div", "sol-goal", head),
      done: make("div", "sol-done", head),
      row: make("div", "sol-toolbar", head),
      status: make("div", "sol-status", line, unspoken),
      offers: make("div", "sol-offers", line),
      stop: write(make("button", "sol-button sol-stop", line, { type: "button" }), "Stop"),
      voice: make("div", "sol-voice", body, { role: "status" }),
      python: make("code", "sol-python", body),
      graph: make("div", "sol-graph", body),
      image: make("img", "sol-image", body, { hidden: "", alt: "" }),
      table: make("div", "sol-table", make("div", "sol-cloth", body), { tabindex: 0 }),
      keys: make("div", "sol-keys", body, unspoken),
      legend: make("details", "sol-sheet sol-legend", body),
      tiles: make("dl", "sol-tiles", body),
      sheet: make("div", "sol-sheet", body),
      lessons: make("ul", "sol-lessons", body),
      warning: make("div", "sol-warning", body),
      strip: make("div", "sol-strip", body, { role: "group", "aria-label": "Moves" }),
      bubble: make("div", "sol-bubble", felt, { ...unspoken, hidden: "" }),
    };
  }

  listen() {
    const { table, bubble, stop } = this.parts;
    stop.onclick = () => {
      table.focus({ preventScroll: true }); // The button is about to go.
      this.stop();
    };
    table.addEventListener("pointerup", (event) => (this.pointerY = event.clientY));
    table.addEventListener("pointerdown", (event) => {
      bubble.hidden = true;
      if (this.trouble) this.repeatAt(event.clientY);
    });
    this.ending = new AbortController();
    const closeMenu = ({ target }) => this.toolbar.closeUnlessOn(target);
    document.addEventListener("pointerdown", closeMenu, { signal: this.ending.signal });
    this.watcher = new ResizeObserver(([{ contentRect }]) => {
      this.room = contentRect.width;
      this.fit();
    });
    this.watcher.observe(table.parentElement);
    // Progress is made in other tabs, so what shows the record looks again when it comes into sight.
    this.sight = new IntersectionObserver(([{ isIntersecting }]) => {
      if (isIntersecting && this.screen?.shows_record && !this.trouble) this.post({ do: "look" });
    });
    this.sight.observe(this.element);
  }

  remove() {
    clearTimeout(this.ticker);
    clearTimeout(this.wait);
    this.ending.abort();
    this.watcher.disconnect();
    this.sight.disconnect();
    this.element.remove();
  }

  send(message) {
    if (this.trouble) return this.cards.putBack();
    this.wait ??= setTimeout(() => this.stall(this.slow), PATIENCE_MS);
    this.post({ ...message, serial: this.screen.serial });
  }

  // The table cannot answer, and says why. It wakes again with the next screen.
  stall(words) {
    this.trouble = words;
    clearTimeout(this.ticker);
    this.stopWaiting();
    this.cards.putBack();
    this.hand.follow("", {});
    this.toolbar.close();
    this.setLive(false);
    this.say(words, words, "stalled");
  }

  stopWaiting() {
    clearTimeout(this.wait);
    this.wait = undefined;
  }

  setLive(isLive) {
    this.element.dataset.live = isLive;
    for (const part of ["row", "offers", "strip"]) this.parts[part].inert = !isLive;
  }

  show(screen) {
    const isAnswer = this.wait !== undefined;
    this.trouble = "";
    this.stopWaiting();
    this.setLive(true);
    this.draw(screen);
    if (screen.reveal && isAnswer) this.parts.status.scrollIntoView({ block: "nearest" });
    clearTimeout(this.ticker);
    if (screen.tick) this.ticker = setTimeout(() => this.send({ do: "tick" }), screen.tick);
  }

  // Draws a screen that Python cannot answer for yet.
  preview(screen) {
    this.trouble = this.slow;
    this.setLive(false);
    this.draw({ ...screen, deals: -1 }); // The real deal may be another, and must not glide in.
  }

  draw(screen) {
    const { image, table, stop } = this.parts;
    const before = this.screen;
    this.screen = screen;
    stop.hidden = !(screen.busy && this.stop);
    this.element.dataset.serial = screen.serial;
    this.element.classList.toggle("sol-form", Boolean(screen.form));
    this.element.classList.toggle("sol-reviewing", Boolean(screen.graph));
    this.element.classList.toggle("sol-asks", Boolean(screen.asks));
    for (const part of ["goal", "done", "python", "warning"]) {
      write(this.parts[part], screen[part] ?? "");
    }
    image.hidden = !screen.image;
    if (screen.image) {
      Object.assign(image, { src: `data:image/png;base64,${screen.image.png}` });
      image.alt = screen.image.alt;
    }
    this.toolbar.show(screen);
    this.updateGraph(screen.graph);
    this.updateTiles(screen.tiles);
    this.updateSheets(screen.sheet ? [screen.sheet] : screen.sheets);
    const explained = screen.controls.filter(({ help }) => help);
    this.updateLegend(explained.map(({ label, help }) => [label, help]));
    this.updateLessons(screen.lessons);
    this.updateMoves(screen.moves);
    this.say(screen.status, screen.spoken, screen.tone);
    table.parentElement.hidden = !screen.scene;
    if (screen.scene) this.drawTable(screen, before);
  }

  drawTable(screen, before) {
    const { table, keys } = this.parts;
    const isNew = ["deals", "for_fingers"].some((key) => screen[key] !== before?.[key]);
    const hasChanged = screen.laid_at !== before?.laid_at;
    if (hasChanged) this.hand.letGo();
    // While the player is still dragging, a screen that only says something leaves the cards be.
    const isDragging = this.hand.held && this.cards.spots.some((spot) => spot.heldAt);
    if (!isDragging) this.cards.draw(screen.scene, isNew);
    this.hand.follow(screen.hand, screen.targets);
    this.showCursor();
    this.element.classList.toggle("sol-wide", screen.scene.width > WIDE_TABLE);
    this.element.style.setProperty("--w", screen.scene.width);
    const help = KEYS_HELP[screen.hand] ?? "";
    write(keys, help);
    table.tabIndex = screen.hand ? 0 : -1;
    table.dataset.hand = screen.hand;
    table.setAttribute("role", screen.hand ? "application" : "group");
    table.ariaLabel = `Card table. ${help}`;
    if (screen.won && !this.wasWon) this.cards.celebrate();
    this.wasWon = screen.won;
    this.fit();
  }

  say(words, spoken, tone) {
    const { status, bubble, voice } = this.parts;
    // A refusal is spoken each time. Other words that have not changed need no repeating.
    if (words !== status.textContent || tone === "bad") voice.textContent = spoken;
    write(status, words);
    this.element.dataset.tone = tone;
    bubble.hidden = true;
    if (["bad", "stalled"].includes(tone) && this.pointerY) this.repeatAt(this.pointerY);
    this.pointerY = 0;
  }

  // Far down a long column the status line is out of sight, and a refusal would go unread.
  repeatAt(y) {
    const { status, bubble } = this.parts;
    const line = status.getBoundingClientRect();
    write(bubble, status.textContent);
    bubble.hidden = document.elementFromPoint(line.x + 5, line.y + line.height / 2) === status;
    bubble.style.top = `${y - this.element.getBoundingClientRect().top}px`;
  }

  // On a narrow screen, ask for columns that are fanned out further.
  fit() {
    const { scene, hand, for_fingers } = this.screen ?? {};
    const cloth = this.parts.table.parentElement;
    if (this.element.classList.contains("sol-wide") || cloth.dataset.scrolls) {
      cloth.dataset.scrolls = this.parts.table.offsetWidth > this.room + 1;
    }
    if (!scene || !hand || !this.room || this.trouble) return;
    const wanted = wantsFingers(this.room, scene);
    // Only when this view changes its mind, or two views of one table would argue without end.
    if (wanted !== (this.wanted ?? for_fingers)) this.post({ do: "fit", for_fingers: wanted });
    this.wanted = wanted;
  }
}
