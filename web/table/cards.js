// Puts on screen the Scene that Python laid out. No file here knows a rule of any game.

import { CARD_HEIGHT, CARD_WIDTH, imageOf } from "./art.js";
import { make, moveTo, whenChanged, write } from "./dom.js";

const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const units = (count) => `calc(${count} * var(--u))`;
export const isColumn = (key) => /^\d+$/.test(key);

export class Cards {
  constructor(table) {
    this.table = table;
    this.spots = [];
    this.piles = [];
    this.height = 0;
    this.underlay = make("div", "", table);
    this.overlay = make("div", "sol-overlay", table, { "aria-hidden": true });
    this.updatePiles = whenChanged((piles) => this.drawPiles(piles));
    this.updateOverlay = whenChanged((marks) => this.drawOverlay(marks));
  }

  draw(scene, isNewDeal) {
    // Within one game the table never shrinks, so the page does not jump under the pointer.
    this.height = Math.max(isNewDeal ? 0 : this.height, scene.height);
    this.width = scene.width;
    this.table.style.setProperty("--w", this.width);
    this.table.style.setProperty("--h", this.height);
    if (isNewDeal) {
      for (const spot of this.spots) spot.element.remove();
      this.spots = [];
    }
    this.updatePiles(scene.piles);
    const { arrows, notes } = scene;
    this.updateOverlay({ arrows, notes, box: `0 0 ${this.width} ${this.height}` });
    this.drawSpots(scene.spots, !isNewDeal && !isCalm());
  }

  drawPiles(piles) {
    this.underlay.replaceChildren();
    this.piles = piles.map(([key, name, x, y, sign, lit]) => {
      const element = make("div", "sol-pile", this.underlay, { role: "img", "aria-label": name });
      // The mark after the sign keeps a suit from becoming an emoji.
      const data = { pile: key, look: lit ? "target" : "", sign: sign && `${sign}\ufe0e` };
      Object.assign(element.dataset, data);
      moveTo(element, { x, y });
      return { key, name, x, y, element };
    });
  }

  // A card keeps its element from scene to scene, so that it glides. Returns the cards left over.
  pairWithOld(spots) {
    const left = new Set(this.spots);
    const stayed = (spot, old) => old.pile === spot.pile && old.depth === spot.depth;
    const olds = new Map();
    for (const isSame of [stayed, (spot) => spot.known]) {
      for (const spot of spots.filter((spot) => !olds.has(spot))) {
        const old = [...left].find((old) => old.face === spot.face && isSame(spot, old));
        if (left.delete(old)) olds.set(spot, old);
      }
    }
    return { olds, gone: [...left] };
  }

  drawSpots(rows, animate) {
    const spots = rows.map(([face, name, pile, depth, x, y, look]) => {
      return { known: face !== "back" && face !== "??", face, name, pile, depth, x, y, look };
    });
    const { olds, gone } = this.pairWithOld(spots);
    for (const spot of gone) spot.element.remove();
    this.spots = spots;
    const glides = [];
    let flights = 0;
    for (const spot of spots) {
      const old = olds.get(spot);
      spot.element = old?.element ?? this.newCard(spot);
      const from = old ?? (animate && this.cameFrom(spot, gone));
      if (!old && from) {
        spot.element.animate({ scale: ["0 1", "1 1"] }, { duration: 260, easing: "ease-out" });
      }
      const isAsItWas = ["pile", "depth", "x", "y", "look"].every((k) => old?.[k] === spot[k]);
      if (isAsItWas && !old.heldAt) continue;
      this.place(spot);
      const start = old?.heldAt ?? from; // A dropped card glides on from where it was let go.
      if (animate && start && (start.x !== spot.x || start.y !== spot.y)) {
        const goesHome = spot.y < start.y && !isColumn(spot.pile);
        glides.push([spot, start, goesHome ? 35 * flights++ : 0]);
      }
    }
    for (const [spot, start, delay] of glides) this.glide(spot, start, delay);
  }

  newCard(spot) {
    const element = make("div", "sol-card", this.table, { role: "img", "aria-label": spot.name });
    if (spot.known) element.dataset.card = spot.face;
    element.style.backgroundImage = `url(${imageOf(spot.face)})`;
    return element;
  }

  place(spot) {
    const { style, dataset, classList } = spot.element;
    Object.assign(dataset, { pile: spot.pile, look: spot.look });
    style.setProperty("--depth", spot.depth);
    // By depth, so that a move leaves the other cards alone and they need no repainting.
    style.zIndex = 1 + spot.depth + (spot.look === "lifted" ? 60 : 0);
    classList.remove("sol-held");
    moveTo(spot.element, spot);
  }

  // A card that is new to the screen turned over in its place, or came from the stock.
  cameFrom(spot, gone) {
    const inPlace = gone.find((old) => old.pile === spot.pile && old.depth === spot.depth);
    const turned = gone.find((old) => !old.known && old.pile !== "stock");
    return inPlace ?? turned ?? this.pile("stock") ?? spot;
  }

  // In units, since measuring the table would make the browser lay the page out twice.
  glide(spot, from, delay = 0) {
    const zIndex = 200 + Number(spot.element.style.zIndex);
    spot.element.animate(
      [from, spot].map(({ x, y }) => ({ translate: `${units(x)} ${units(y)}`, zIndex })),
      { duration: isCalm() ? 0 : 220, delay, easing: "ease-out", fill: "backwards" },
    );
  }

  // Returns every dragged card to its place.
  putBack() {
    for (const spot of this.spots.filter((spot) => spot.heldAt)) {
      this.place(spot);
      this.glide(spot, spot.heldAt);
      spot.heldAt = undefined;
    }
  }

  drawOverlay({ arrows, notes, box }) {
    this.overlay.replaceChildren();
    const svg = make("svg", "", this.overlay, { viewBox: box });
    for (const [shaft, head, cross, style] of arrows) {
      const parts = { edge: shaft, head, shaft, "cross-edge": cross, cross };
      for (const [part, d] of Object.entries(parts)) {
        if (d) make("path", `sol-${part} sol-arrow-${style}`, svg, { d });
      }
    }
    for (const [text, x, y, style] of notes) {
      moveTo(write(make("div", `sol-note sol-note-${style}`, this.overlay), text), { x, y });
    }
  }

  celebrate() {
    if (isCalm()) return;
    const known = this.spots.filter((spot) => spot.known);
    const unit = this.unit();
    known.forEach((spot, index) => {
      const turn = (2 * Math.PI * index) / known.length;
      const x = ((this.width - CARD_WIDTH) / 2) * (1 + 0.85 * Math.sin(turn));
      const y = ((this.height - CARD_HEIGHT) / 2) * (1 - 0.85 * Math.cos(turn));
      const ring = { translate: `${x * unit}px ${y * unit}px`, rotate: `${turn}rad` };
      const frames = [0.3, 0.7].map((offset) => ({ ...ring, offset }));
      const timing = { duration: 2600, delay: 900 + 20 * index, easing: "ease-in-out" };
      spot.element.animate(frames, timing);
    });
  }

  // Pixels to one unit of the scene.
  unit() {
    return this.table.getBoundingClientRect().width / this.width;
  }

  pile(key) {
    return this.piles.find((pile) => pile.key === key);
  }

  inPile(key) {
    return this.spots.filter((spot) => spot.pile === key);
  }

  // The element that shows a pile's state: its last card, or its empty place.
  endOf(key) {
    return (this.inPile(key).at(-1) ?? this.pile(key))?.element;
  }

  // A card, and all that lies on it.
  group({ pile, depth }) {
    return this.inPile(pile).filter((spot) => spot.depth >= depth);
  }
}
