// Puts on screen the cards that Python laid out, and flies them. No file here knows a rule.
/** @import { Event, Table } from "../protocol" */
import { imageOf } from "./art.js";
import { make, moveTo, whenChanged, write } from "./dom.js";
import { CARD_HEIGHT, CARD_WIDTH, placeOf } from "./places.js";
import { FLIGHT_MS, keyOf, TURN_MS, timetable } from "./timetable.js";

const IN_THE_AIR = 200; // A z-index over every card that lies still.
const SLOWLY = 1 / 4;
const EASING = "cubic-bezier(0.2, 0.6, 0.3, 1)";

export const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const keyOfSpot = ({ pile, depth }) => keyOf([pile, depth]);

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

  /**
   * Returns how long it is until the last card has landed.
   * @param {Table} table
   * @param {Event[]} events
   */
  draw(table, events, isNewDeal) {
    this.height = table.height;
    this.width = table.width;
    this.table.style.setProperty("--w", this.width);
    this.table.style.setProperty("--h", this.height);
    const style = { fourColors: table.four_colors, isLarge: table.large_indices };
    if (isNewDeal || JSON.stringify(style) !== JSON.stringify(this.style)) {
      for (const spot of this.spots) spot.element.remove();
      this.spots = [];
    }
    this.style = style;
    this.updatePiles(table.piles);
    const { arrows, notes } = table;
    this.updateOverlay({ arrows, notes, box: `0 0 ${this.width} ${this.height}` });

    const spots = table.spots.map(([face, name, pile, depth, x, y, look]) => {
      return { known: face !== "back" && face !== "??", face, name, pile, depth, x, y, look };
    });
    const isMoving = this.spots.length > 0 && !isCalm();
    const { journeys, landed } = timetable(isMoving ? events : []);
    this.drawSpots(spots, journeys, isMoving);
    if (table.slow_motion) {
      for (const each of this.table.getAnimations({ subtree: true })) each.playbackRate = SLOWLY;
    }
    return landed;
  }

  drawPiles(piles) {
    for (const { element } of this.piles.slice(piles.length)) element.remove();
    this.piles = piles.map(([key, name, x, y, sign, lit], at) => {
      const element =
        this.piles[at]?.element ?? make("div", "sol-pile", this.underlay, { role: "img" });
      element.setAttribute("aria-label", name);
      // The mark after the sign keeps a suit from becoming an emoji.
      const data = { pile: key, look: lit ? "target" : "", sign: sign && `${sign}\ufe0e` };
      Object.assign(element.dataset, data);
      moveTo(element, { x, y });
      return { key, name, x, y, element };
    });
  }

  // Finds for each card its spot on the last screen, so that it keeps its element.
  pairWithOld(spots, journeys) {
    const left = new Map(this.spots.map((spot) => [keyOfSpot(spot), spot]));
    const olds = new Map();
    const take = (spot, old) => old && left.delete(keyOfSpot(old)) && olds.set(spot, old);
    const unpaired = () =>
      spots.filter((spot) => !olds.has(spot) && !journeys.has(keyOfSpot(spot)));
    for (const spot of spots) {
      const from = journeys.get(keyOfSpot(spot))?.from;
      if (from && from[0] !== "stock") take(spot, left.get(keyOf(from)));
    }
    for (const spot of unpaired()) {
      if (left.get(keyOfSpot(spot))?.face === spot.face) take(spot, left.get(keyOfSpot(spot)));
    }
    for (const spot of unpaired().filter((spot) => spot.known)) {
      take(
        spot,
        [...left.values()].find((old) => old.face === spot.face),
      );
    }
    return { olds, gone: [...left.values()] };
  }

  drawSpots(spots, journeys, isMoving) {
    const { olds, gone } = this.pairWithOld(spots, journeys);
    const isAsItWas = (spot, old) =>
      old &&
      !old.heldAt &&
      ["face", "pile", "depth", "x", "y", "look"].every((k) => old[k] === spot[k]);
    const changed = spots.filter((spot) => !isAsItWas(spot, olds.get(spot)));
    // All the measuring comes first, so that the browser lays the page out only once.
    const unit = isMoving && changed.length ? this.unit() : 0;
    const starts = new Map(
      changed.map((spot) => [spot, unit && this.seenAt(olds.get(spot), unit)]),
    );

    for (const spot of gone) spot.element.remove();
    for (const spot of spots) {
      const old = olds.get(spot);
      spot.element = old?.face === spot.face ? old.element : this.newCard(spot);
    }
    this.spots = spots;
    this.place(changed);
    for (const spot of changed) {
      const [old, journey] = [olds.get(spot), journeys.get(keyOfSpot(spot))];
      if (old && old.element !== spot.element) this.turnAway(old.element, unit && journey?.turnsAt);
      if (!unit) continue;
      if (journey) this.travel(spot, journey, starts.get(spot), unit);
      else if (old)
        this.fly(spot, starts.get(spot), [{ ...spot, at: 0 }], unit, old.pile !== spot.pile);
      else this.turnUp(spot.element, 0);
    }
  }

  newCard(spot) {
    const element = make("div", "sol-card", this.table, { role: "img", "aria-label": spot.name });
    if (spot.known) element.dataset.card = spot.face;
    element.style.backgroundImage = `url(${imageOf(spot.face, this.style)})`;
    return element;
  }

  place(spots) {
    // All are asked first: each question after a change would make the browser work out styles.
    const animations = spots.flatMap((spot) => spot.element.getAnimations());
    for (const animation of animations) animation.cancel();
    for (const spot of spots) {
      const { style, dataset, classList } = spot.element;
      Object.assign(dataset, { pile: spot.pile, look: spot.look });
      style.setProperty("--depth", spot.depth);
      // By depth, so that a move leaves the other cards alone and they need no repainting.
      style.zIndex = 1 + spot.depth + (spot.look === "lifted" ? 60 : 0);
      classList.remove("sol-held");
      moveTo(spot.element, spot);
    }
  }

  // Where a card is just now. It may be in the hand, or in the air.
  seenAt(spot, unit) {
    if (!spot?.element.getAnimations().length) return spot?.heldAt ?? spot;
    const [x, y = 0] = getComputedStyle(spot.element).translate.split(" ").map(Number.parseFloat);
    return { x: x / unit, y: y / unit };
  }

  travel(spot, { from, legs, turnsAt }, start, unit) {
    const stops = legs.map(({ to, at }) => ({ ...placeOf(this, to), at }));
    if (stops.length) {
      stops.push({ ...stops.pop(), x: spot.x, y: spot.y });
      this.fly(spot, start || placeOf(this, from), stops, unit, true, 1 + from[1]);
    }
    if (from[0] === "stock") this.turnUp(spot.element, legs[0].at - TURN_MS / 2);
    else if (turnsAt !== undefined) this.turnUp(spot.element, turnsAt);
  }

  // The card waits at each stop until it is time for the next. `lowAt` is its z-index till then.
  fly(spot, start, stops, unit, isLifted, lowAt = 0) {
    const duration = stops.at(-1).at + FLIGHT_MS;
    const frame = ({ x, y }, at) => {
      const offset = Math.min(1, at / duration);
      return { translate: `${x * unit}px ${y * unit}px`, offset, easing: EASING };
    };
    const frames = [frame(start, 0)];
    stops.forEach((stop, leg) => {
      const lands = Math.min(stop.at + FLIGHT_MS, stops[leg + 1]?.at ?? duration);
      frames.push(frame(stops[leg - 1] ?? start, stop.at), frame(stop, lands));
    });
    spot.element.animate(frames, duration);
    if (!isLifted) return;
    // An animation of its own, or the flight could not run off the page's thread.
    const [offset, zIndex] = [stops[0].at / duration, IN_THE_AIR + spot.depth];
    const low = [0, offset].map((offset) => ({ zIndex: lowAt, offset }));
    spot.element.animate([...low, { zIndex, offset }, { zIndex }], duration);
  }

  // A card turns up in two halves: its back narrows, and then its face widens.
  turnAway(back, at) {
    if (typeof at !== "number" || isCalm()) return back.remove();
    back.removeAttribute("data-pile");
    back.ariaHidden = "true";
    const timing = { delay: at, duration: TURN_MS / 2 };
    back.animate({ scale: ["1 1", "0 1"] }, timing).onfinish = () => back.remove();
  }

  turnUp(face, at) {
    const timing = { delay: at + TURN_MS / 2, duration: TURN_MS / 2, fill: "backwards" };
    face.animate({ scale: ["0 1", "1 1"] }, timing);
  }

  // Starts a group on its way at once. Python's answer says exactly where it lands.
  sendToward(first, pile) {
    const [unit, depth] = [this.unit(), this.inPile(pile).length];
    const group = this.group(first);
    const starts = group.map((spot) => this.seenAt(spot, unit));
    this.place(group);
    group.forEach((spot, count) => {
      spot.heldAt = placeOf(this, [pile, depth + count]);
      spot.element.style.zIndex = IN_THE_AIR + count;
      moveTo(spot.element, spot.heldAt);
      if (!isCalm()) this.fly(spot, starts[count], [{ ...spot.heldAt, at: 0 }], unit, false);
    });
  }

  // Returns every card that was dragged or sent to its place.
  putBack() {
    const held = this.spots.filter((spot) => spot.heldAt);
    this.place(held);
    for (const spot of held) {
      const from = spot.heldAt;
      spot.heldAt = undefined;
      if (!isCalm()) this.fly(spot, from, [{ ...spot, at: 0 }], this.unit(), true);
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

  celebrate(after) {
    if (isCalm()) return;
    const known = this.spots.filter((spot) => spot.known);
    const unit = this.unit();
    known.forEach((spot, index) => {
      const turn = (2 * Math.PI * index) / known.length;
      const x = ((this.width - CARD_WIDTH) / 2) * (1 + 0.85 * Math.sin(turn));
      const y = ((this.height - CARD_HEIGHT) / 2) * (1 - 0.85 * Math.cos(turn));
      const ring = { translate: `${x * unit}px ${y * unit}px`, rotate: `${turn}rad` };
      const frames = [0.3, 0.7].map((offset) => ({ ...ring, offset }));
      const timing = { duration: 2600, delay: after + 20 * index, easing: "ease-in-out" };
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
