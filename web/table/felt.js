// A live table. It draws an activity's screens, and sends back what the player does.
// The notebook and the site both use it, each with its own way to reach Python.

/** @import { Message, Screen, Table } from "../protocol" */
import { COLORS } from "./art.js";
import { Cards } from "./cards.js";
import { make, whenChanged, write } from "./dom.js";
import { drawGraph } from "./graph.js";
import { Hand } from "./hand.js";
import { KEYS_HELP, listenToKeyboard } from "./keyboard.js";
import { drawLegend, drawLessons, drawMoves, drawSheets, drawTiles } from "./lists.js";
import { listenToPointer } from "./pointer.js";
import { shown, spoken } from "./status.js";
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
  constructor(parent, { post, slow, linkTo, stop = null }) {
    this.post = post;
    this.slow = slow;
    this.stop = stop;
    /** @type {Screen} */
    this.screen = null;
    this.name = Math.random().toString(36).slice(2); // Tells this view's messages from another's.
    this.sent = 0;
    this.pointerY = 0;
    this.build(parent);
    const send = (message) => this.send(message);
    this.toolbar = new Toolbar(this.parts, {
      send,
      linkTo,
      say: (words) => this.say(words, words, ""),
    });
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
      dialog: make("div", "sol-dialog", stack, { role: "dialog", tabindex: -1, hidden: "" }),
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
      this.send({ do: "stop" });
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
    // Games and progress change in other tabs too, and the day changes overnight.
    let isInSight = false;
    const look = () => {
      if (isInSight && !document.hidden && this.screen && !this.trouble) this.post({ do: "look" });
    };
    this.sight = new IntersectionObserver(([{ isIntersecting }]) => {
      isInSight = isIntersecting;
      look();
    });
    for (const name of ["visibilitychange", "focus", "pageshow"]) {
      addEventListener(name, look, { signal: this.ending.signal });
    }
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

  /**
   * Returns the message's id, which its reply will name.
   * @param {Message} message
   */
  send(message) {
    if (this.trouble) return this.cards.putBack();
    const id = `${this.name} ${++this.sent}`;
    this.wait ??= setTimeout(() => this.stall(this.slow), PATIENCE_MS);
    this.post({ ...message, id, serial: this.screen.serial });
    return id;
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

  /** @param {Screen} screen */
  show(screen) {
    this.trouble = "";
    this.stopWaiting();
    this.setLive(true);
    this.draw(screen);
    const { to, reveal } = screen.reply;
    if (reveal && to?.startsWith(this.name))
      this.parts[reveal].scrollIntoView({ block: "nearest" });
    clearTimeout(this.ticker);
    if (screen.tick_ms) this.ticker = setTimeout(() => this.send({ do: "tick" }), screen.tick_ms);
  }

  /**
   * Draws a screen that Python cannot answer for yet.
   * @param {Screen} screen
   */
  preview(screen) {
    this.trouble = this.slow;
    this.setLive(false);
    // The real deal may be another, and must not glide in.
    this.draw({ ...screen, table: screen.table && { ...screen.table, deals: -1 } });
  }

  /** @param {Screen} screen */
  draw(screen) {
    const { image, table, stop, goal, done, python, warning } = this.parts;
    const before = this.screen;
    this.screen = screen;
    stop.hidden = !(screen.is_busy && this.stop);
    this.element.dataset.serial = screen.serial;
    this.element.classList.toggle("sol-form", screen.layout === "form");
    this.element.classList.toggle("sol-asks", screen.layout === "question");
    this.element.classList.toggle("sol-reviewing", Boolean(screen.graph));
    write(goal, screen.heading ?? "");
    write(done, screen.done ?? "");
    write(python, screen.python ?? "");
    write(warning, screen.warning);
    image.hidden = !screen.image;
    if (screen.image) {
      const [png, alt] = screen.image;
      Object.assign(image, { src: `data:image/png;base64,${png}`, alt });
    }
    this.updateGraph(screen.graph);
    this.updateTiles(screen.tiles);
    this.updateSheets(screen.sheets);
    const explained = screen.controls.filter(({ details }) => details.help);
    this.updateLegend(explained.map(({ label, details }) => [label, details.help]));
    this.updateLessons(screen.lessons);
    this.updateMoves(screen.moves);
    // A tick in the background must not wipe out what the page itself has said.
    const { status, events, reply } = screen;
    const isNews = this.element.dataset.tone === "stalled" || shown(status) !== this.said;
    if (isNews || this.toolbar.asked.has(reply.to) || events.length || reply.is_refused) {
      this.say(shown(status), spoken(status, events), status.tone);
    }
    this.said = shown(status);
    this.toolbar.show(screen);
    table.parentElement.hidden = !screen.table;
    if (screen.table) this.drawTable(screen.table, before?.table);
    if (events.some(({ kind }) => kind === "won") && status.tone === "good") this.cards.celebrate();
  }

  /**
   * @param {Table} now
   * @param {Table} before
   */
  drawTable(now, before) {
    const { table, keys } = this.parts;
    const isNew = now.deals !== before?.deals || now.for_fingers !== before.for_fingers;
    if (now.laid_at !== before?.laid_at) this.hand.letGo();
    // While the player is still dragging, a screen that only says something leaves the cards be.
    const isDragging = this.hand.held && this.cards.spots.some((spot) => spot.heldAt);
    if (!isDragging) this.cards.draw(now, isNew);
    this.hand.follow(now.hand, now.targets);
    this.showCursor();
    this.element.classList.toggle("sol-wide", now.width > WIDE_TABLE);
    this.element.style.setProperty("--w", now.width);
    const help = KEYS_HELP[now.hand] ?? "";
    write(keys, help);
    table.tabIndex = now.hand ? 0 : -1;
    table.dataset.hand = now.hand;
    table.setAttribute("role", now.hand ? "application" : "group");
    table.ariaLabel = `Card table. ${help}`;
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
    const scene = this.screen?.table;
    const cloth = this.parts.table.parentElement;
    if (this.element.classList.contains("sol-wide") || cloth.dataset.scrolls) {
      cloth.dataset.scrolls = this.parts.table.offsetWidth > this.room + 1;
    }
    if (!scene?.hand || !this.room || this.trouble) return;
    const wanted = wantsFingers(this.room, scene);
    // Only when this view changes its mind, or two views of one table would argue without end.
    if (wanted !== (this.wanted ?? scene.for_fingers)) this.post({ do: "fit", value: wanted });
    this.wanted = wanted;
  }
}
