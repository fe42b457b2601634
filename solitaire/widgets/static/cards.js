// Puts on screen the Scene that Python laid out. No file here knows a rule of any game.

const CARD_WIDTH = 100;
const CARD_HEIGHT = 140;

function make(tag, className, parent, attributes = {}) {
  const element = ["svg", "path"].includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries({ class: className, ...attributes })) {
    element.setAttribute(name, value);
  }
  parent.append(element);
  return element;
}

function moveTo(element, { x, y }) {
  element.style.setProperty("--x", x);
  element.style.setProperty("--y", y);
}

function isCalm() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

class Cards {
  constructor(table, images) {
    this.table = table;
    this.images = images;
    this.spots = new Map(); // A card keeps its element from scene to scene, so that it glides.
    this.piles = [];
    this.underlay = make("div", "", table);
    this.overlay = make("div", "sol-overlay", table, { "aria-hidden": true });
    this.height = 0;
  }

  draw(scene) {
    const fresh = scene.showing !== this.showing;
    this.showing = scene.showing;
    // Within one game the table never shrinks, so the page does not jump under the pointer.
    this.height = Math.max(fresh ? 0 : this.height, scene.height);
    this.width = scene.width;
    this.table.style.setProperty("--w", this.width);
    this.table.style.setProperty("--h", this.height);
    if (fresh) {
      for (const spot of this.spots.values()) spot.element.remove();
      this.spots.clear();
    }
    this.drawPiles(scene.piles);
    this.drawOverlay(scene);
    this.drawSpots(scene.spots, !fresh && !isCalm());
  }

  drawPiles(piles) {
    this.underlay.replaceChildren();
    this.piles = piles.map(([key, name, x, y, sign, lit]) => {
      const element = make("div", "sol-pile", this.underlay, { "data-pile": key, role: "img" });
      element.setAttribute("aria-label", name);
      element.dataset.look = lit ? "target" : "";
      element.textContent = sign && `${sign}\ufe0e`; // The mark keeps a suit from becoming an emoji.
      moveTo(element, { x, y });
      return { key, name, x, y, element };
    });
  }

  drawSpots(rows, animate) {
    const before = this.spots;
    const glides = [];
    this.spots = new Map(
      rows.map(([face, name, pile, depth, x, y, look]) => {
        const known = face !== "back" && face !== "??";
        const id = known ? face : `${face} ${pile} ${depth}`;
        return [id, { id, known, face, name, pile, depth, x, y, look }];
      }),
    );
    const gone = [...before.values()].filter((spot) => !this.spots.has(spot.id));
    for (const spot of gone) spot.element.remove();
    let flights = 0;
    for (const spot of this.spots.values()) {
      const old = before.get(spot.id);
      spot.element = old?.element ?? this.newCard(spot);
      const from = old ?? (animate && this.cameFrom(spot, gone));
      if (!old && from) {
        spot.element.animate({ scale: ["0 1", "1 1"] }, { duration: 260, easing: "ease-out" });
      }
      const { style, dataset } = spot.element;
      dataset.pile = spot.pile;
      dataset.look = spot.look;
      style.setProperty("--depth", spot.depth);
      // By depth, so that a move leaves the other cards alone and they need no repainting.
      style.zIndex = 1 + spot.depth + (spot.look === "lifted" ? 60 : 0);
      // A dropped card glides on from where it was let go.
      const start = old?.heldAt ?? from;
      spot.element.classList.remove("sol-held");
      moveTo(spot.element, spot);
      if (animate && start && (start.x !== spot.x || start.y !== spot.y)) {
        const goesHome = spot.y < start.y && Number.isNaN(Number(spot.pile));
        glides.push([spot, start, goesHome ? 35 * flights++ : 0]);
      }
    }
    // Measuring makes the browser lay the page out, so do it once, after every change.
    const unit = this.unit();
    for (const [spot, start, delay] of glides) this.glide(spot, start, unit, delay);
  }

  newCard(spot) {
    const element = make("div", "sol-card", this.table, { role: "img", "aria-label": spot.name });
    if (spot.known) element.dataset.card = spot.face;
    element.style.backgroundImage = `url(${this.images[spot.face]})`;
    return element;
  }

  // A card that is new to the screen turned over in its place, or came from the stock.
  cameFrom(spot, gone) {
    const inPlace = gone.find((old) => old.pile === spot.pile && old.depth === spot.depth);
    const turned = gone.find((old) => !old.known && old.pile !== "stock");
    return inPlace ?? turned ?? this.piles.find((pile) => pile.key === "stock") ?? spot;
  }

  glide(spot, from, unit, delay = 0) {
    const zIndex = 200 + Number(spot.element.style.zIndex);
    spot.element.animate(
      [from, spot].map(({ x, y }) => ({ translate: `${x * unit}px ${y * unit}px`, zIndex })),
      { duration: isCalm() ? 0 : 220, delay, easing: "ease-out", fill: "backwards" },
    );
  }

  drawOverlay({ arrows, notes }) {
    this.overlay.replaceChildren();
    const svg = make("svg", "", this.overlay, { viewBox: `0 0 ${this.width} ${this.height}` });
    for (const [shaft, head, cross, style] of arrows) {
      const parts = { edge: shaft, head, shaft, "cross-edge": cross, cross };
      for (const [part, d] of Object.entries(parts)) {
        if (d) make("path", `sol-${part} sol-arrow-${style}`, svg, { d });
      }
    }
    for (const [text, x, y, style] of notes) {
      const note = make("div", `sol-note sol-note-${style}`, this.overlay);
      note.textContent = text;
      moveTo(note, { x, y });
    }
  }

  celebrate() {
    if (isCalm()) return;
    const known = [...this.spots.values()].filter((spot) => spot.known);
    const unit = this.unit();
    known.forEach((spot, index) => {
      const turn = (2 * Math.PI * index) / known.length;
      const x = ((this.width - CARD_WIDTH) / 2) * (1 + 0.85 * Math.sin(turn));
      const y = ((this.height - CARD_HEIGHT) / 2) * (1 - 0.85 * Math.cos(turn));
      const ring = { translate: `${x * unit}px ${y * unit}px`, rotate: `${turn}rad` };
      spot.element.animate([{ ...ring, offset: 0.3 }, { ...ring, offset: 0.7 }], {
        duration: 2600,
        delay: 900 + 20 * index,
        easing: "ease-in-out",
      });
    });
  }

  unit() {
    return this.table.getBoundingClientRect().width / this.width;
  }

  inPile(key) {
    return [...this.spots.values()].filter((spot) => spot.pile === key);
  }

  // The element that shows a pile's state: its last card, or its empty place.
  endOf(key) {
    return (this.inPile(key).at(-1) ?? this.piles.find((pile) => pile.key === key))?.element;
  }

  // A card, and all that lies on it.
  group(face) {
    const first = this.spots.get(face);
    return this.inPile(first.pile).filter((spot) => spot.depth >= first.depth);
  }
}
