// A live table. It draws an activity's screens, and sends back what the player does.
// The notebook and the site both use it, each with its own way to reach Python.

/** @import { Message, Screen, Table } from "../protocol" */
import { COLORS } from "./art.js";
import { Cards } from "./cards.js";
import { isTouch, make, whenChanged, write } from "./dom.js";
import { drawGraph } from "./graph.js";
import { Hand } from "./hand.js";
import { KEYS_HELP, listenToKeyboard } from "./keyboard.js";
import { drawLegend, drawLessons, drawMoves, drawSheets, drawTiles } from "./lists.js";
import { drawPicture } from "./picture.js";
import { listenToPointer } from "./pointer.js";
import { named, shown, spoken } from "./status.js";
import { Toolbar } from "./toolbar.js";
import "./table.css";
import "./fitted.css";

const PATIENCE_MS = 2000;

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
    this.fitted = "";
    this.pointerY = 0;
    this.build(parent);
    const send = (message) => this.send(message);
    this.toolbar = new Toolbar(this.parts, {
      send,
      linkTo,
      say: (words) => this.say(words, words, ""),
    });
    this.cards = new Cards(this.parts.table);
    this.hand = new Hand(
      this.cards,
      send,
      (words) => (this.parts.voice.textContent = named(words)),
    );
    this.ending = new AbortController();
    listenToPointer(this.cards, this.hand, (words, y) => this.tip(words, y), this.ending.signal);
    this.showCursor = listenToKeyboard(this.cards, this.hand, (name) => this.toolbar.press(name));
    this.updateMoves = whenChanged((moves) => drawMoves(this.parts.strip, moves, send));
    this.updateGraph = whenChanged((graph) => drawGraph(this.parts.graph, graph, send));
    this.updatePicture = whenChanged((picture) => {
      this.parts.picture.hidden = !picture;
      if (picture) drawPicture(this.parts.picture, picture[0], picture[1]);
    });
    this.updateTiles = whenChanged((tiles) => drawTiles(this.parts.tiles, tiles));
    this.updateSheets = whenChanged((sheets) => drawSheets(this.parts.sheet, sheets));
    this.updateOdds = whenChanged((odds) => drawSheets(this.parts.odds, odds && [odds]));
    this.updateLegend = whenChanged((rows) => drawLegend(this.parts.legend, rows));
    this.updateLessons = whenChanged((rows) => drawLessons(this.parts.lessons, rows, linkTo));
    this.listen();
  }

  build(parent) {
    const felt = make("div", "sol-felt tex2jax_ignore mathjax_ignore", parent);
    for (const [name, color] of Object.entries(COLORS)) {
      felt.style.setProperty(`--sol-${name}`, color);
    }
    const odds = make("div", "sol-sheet sol-odds", felt);
    const head = make("div", "sol-head-row", felt);
    const stack = make("div", "sol-stack", felt);
    const menus = make("div", "sol-menus", stack);
    const body = make("div", "sol-body", stack);
    const line = make("div", "sol-line", body);
    const cloth = make("div", "sol-cloth", body);
    const drawer = make("div", "sol-drawer", body);
    const unspoken = { "aria-hidden": true };
    this.element = felt;
    this.parts = {
      menus,
      odds,
      dialog: make("div", "sol-dialog", stack, { role: "dialog", tabindex: -1, hidden: "" }),
      goal: make("div", "sol-goal", head),
      done: make("div", "sol-done", head),
      row: make("div", "sol-toolbar", head),
      status: make("div", "sol-status", line, unspoken),
      offers: make("div", "sol-offers", line),
      stop: write(make("button", "sol-button sol-stop", line, { type: "button" }), "Stop"),
      voice: make("div", "sol-voice", body, { role: "status" }),
      python: make("code", "sol-python", drawer),
      pickers: make("div", "sol-pickers", drawer),
      entries: make("div", "sol-entries", drawer),
      graph: make("div", "sol-graph", drawer),
      picture: make("div", "sol-image", drawer),
      table: make("div", "sol-table", cloth, { tabindex: 0 }),
      keys: make("div", "sol-keys", drawer, unspoken),
      legend: make("details", "sol-sheet sol-legend", drawer),
      tiles: make("dl", "sol-tiles", drawer),
      sheet: make("div", "sol-sheet", drawer, { tabindex: 0 }),
      lessons: make("ul", "sol-lessons", drawer),
      warning: make("div", "sol-warning", drawer),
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
    const closeMenu = ({ target }) => this.toolbar.closeUnlessOn(target);
    document.addEventListener("pointerdown", closeMenu, { signal: this.ending.signal });
    this.watcher = new ResizeObserver(() => this.fit());
    this.watcher.observe(table.parentElement);
    // Games and progress change in other tabs too, and the day changes overnight.
    let isInSight = false;
    const look = () => isInSight && !document.hidden && this.look();
    this.sight = new IntersectionObserver(([{ isIntersecting }]) => {
      isInSight = isIntersecting;
      look();
    });
    for (const name of ["visibilitychange", "focus", "pageshow"]) {
      addEventListener(name, look, { signal: this.ending.signal });
    }
    this.sight.observe(this.element);
  }

  look() {
    if (this.screen && !this.trouble) this.post({ do: "look" });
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
    // A background job may be slow, and that must not close a menu that the player has open.
    if (message.do !== "tick") this.wait ??= setTimeout(() => this.stall(this.slow), PATIENCE_MS);
    this.post({ ...message, id, serial: this.screen.serial });
    return id;
  }

  // The table cannot answer, and says why. It wakes again with the next screen.
  stall(words) {
    this.trouble = words;
    clearTimeout(this.ticker);
    this.stopWaiting();
    this.cards.putBack();
    this.hand.follow(null);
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
    for (const part of ["row", "offers", "pickers", "entries", "strip", "dialog"])
      this.parts[part].inert = !isLive;
  }

  /** @param {Screen} screen */
  show(screen) {
    this.trouble = "";
    this.stopWaiting();
    this.setLive(true);
    this.draw(screen);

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
    this.draw({ ...screen, table: screen.table && { ...screen.table, deals: -Math.random() } });
  }

  /** @param {Screen} screen */
  draw(screen) {
    const { table, stop, goal, done, python, warning } = this.parts;
    const before = this.screen;
    this.screen = screen;
    stop.hidden = !(screen.is_busy && this.stop);
    this.element.dataset.serial = screen.serial;
    this.element.classList.toggle("sol-form", screen.layout === "form");
    this.element.classList.toggle("sol-fitted", Boolean(screen.table));
    if (!screen.table) this.element.classList.remove("sol-sideways");
    this.element.classList.toggle("sol-few", Boolean(screen.table?.is_small));
    this.element.classList.toggle("sol-whole-game", screen.layout === "game");
    this.element.classList.toggle("sol-with-image", Boolean(screen.picture));
    this.element.classList.toggle("sol-asks", screen.layout === "question");
    this.element.classList.toggle("sol-page", screen.layout === "page");
    this.element.classList.toggle("sol-reviewing", Boolean(screen.graph));
    write(goal, screen.heading ?? "");
    write(done, screen.done ?? "");
    write(python, screen.python ?? "");
    write(warning, screen.warning);
    this.updatePicture(screen.picture);
    this.updateGraph(screen.graph);
    this.updateTiles(screen.tiles);
    this.updateSheets(screen.sheets);
    this.updateOdds(screen.odds);
    const explained = screen.controls.filter(({ details }) => details.help);
    this.updateLegend(explained.map(({ label, details }) => [label, details.help]));
    this.updateLessons(screen.lessons);
    this.updateMoves(screen.moves);
    // A tick in the background must not wipe out what the page itself has said.
    const { status, events, reply } = screen;
    const isNews = this.element.dataset.tone === "stalled" || shown(status) !== this.said;
    if (isNews || this.toolbar.asked.has(reply.to) || events.length || reply.is_refused) {
      this.say(shown(status, isTouch()), spoken(status, events, isTouch()), status.tone);
    }
    this.said = shown(status);
    table.parentElement.hidden = !screen.table;
    const landed = screen.table ? this.drawTable(screen, before?.table) : 0;
    const isWin = events.some(({ kind }) => kind === "won") && status.tone === "good";
    if (isWin) this.cards.celebrate(landed);
    if (this.parts.dialog.hidden) {
      this.parts.dialog.style.animationDelay = `${landed && landed + (isWin ? 900 : 300)}ms`;
    }
    this.toolbar.show(screen);
    if (screen.table && screen.table.deals !== before?.table?.deals) this.fit();
  }

  /**
   * Returns how long it is until the last card has landed.
   * @param {Screen} screen
   * @param {Table} before
   */
  drawTable({ table: now, events, reply }, before) {
    const { table, keys } = this.parts;
    const isNewDeal = now.deals !== before?.deals;
    const hasChanged = now.laid_at !== before?.laid_at;
    if (hasChanged) this.hand.letGo();
    // A screen that is about something else leaves alone the cards that are dragged, or on their way.
    const isInHand = this.cards.spots.some((spot) => spot.heldAt);
    const isAnswer = reply.to === `${this.name} ${this.sent}` && !this.hand.held;
    const landed =
      !isInHand || hasChanged || isAnswer ? this.cards.draw(now, events, isNewDeal) : 0;
    this.hand.follow(now);
    this.showCursor();
    this.element.classList.toggle(
      "sol-wide",
      now.piles.some(([key]) => key === "9"),
    );
    const help = KEYS_HELP[now.hand] ?? "";
    write(keys, help);
    table.tabIndex = now.hand ? 0 : -1;
    table.dataset.hand = now.hand;
    table.setAttribute("role", now.hand ? "application" : "group");
    table.ariaLabel = `Card table. ${help}`;
    return landed;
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

  // In a page that scrolls, the status line may be out of sight, and a refusal would go unread.
  repeatAt(y) {
    const { status } = this.parts;
    const line = status.getBoundingClientRect();
    const isInSight = document.elementFromPoint(line.x + 5, line.y + line.height / 2) === status;
    this.tip(isInSight ? "" : status.textContent, y);
  }

  tip(words, y) {
    const { bubble } = this.parts;
    write(bubble, words).hidden = !words;
    if (words) bubble.style.top = `${y - this.element.getBoundingClientRect().top}px`;
  }

  /**
   * What Python needs to know of this view, to lay the cards out for it.
   * @returns {Message}
   */
  measure() {
    const { element } = this;
    const isSideways =
      this.screen.table && element.clientWidth > Math.max(540, 1.4 * element.clientHeight);
    element.classList.toggle("sol-sideways", Boolean(isSideways));
    const { clientWidth, clientHeight } = this.parts.table.parentElement;
    return { do: "fit", room: [clientWidth, clientHeight] };
  }

  fit() {
    if (!this.screen?.table || !this.element.clientWidth) return;
    const message = this.measure();
    if (this.trouble || message.room.includes(0)) return;
    // Only when this view changes, or two views of one table would argue without end.
    if (JSON.stringify(message) !== this.fitted) this.post(message);
    this.fitted = JSON.stringify(message);
  }
}
