// The card that the player has picked up. Pointer and keyboard both work through it.
/** @import { Message, Table } from "../protocol" */
import { keyOf } from "./timetable.js";

/** @returns {[string, number]} */
const address = (spot) => [spot.pile, spot.depth];

export class Hand {
  /** @param {(message: Message) => void} send */
  constructor(cards, send, announce) {
    this.cards = cards;
    this.send = send;
    this.announce = announce;
    this.held = null;
    /** @type {Table} */
    this.table = null;
  }

  // "move", "point" (a click is the answer), or "" for a table that is only to look at.
  get mode() {
    return this.table?.hand ?? "";
  }

  /** @param {Table} table */
  follow(table) {
    this.table = table;
    if (this.held && this.mode === "move") this.pickUp(this.held);
    else this.letGo();
  }

  holds(spot) {
    return Boolean(spot) && this.held?.pile === spot.pile && this.held.depth === spot.depth;
  }

  legalPiles(spot = this.held) {
    return (spot && this.table.targets[keyOf(address(spot))]) ?? [];
  }

  pickUp(first) {
    this.letGo();
    this.held = first;
    for (const spot of this.cards.group(first)) spot.element.classList.add("sol-picked");
    for (const key of this.legalPiles()) this.cards.endOf(key)?.classList.add("sol-lit");
  }

  letGo() {
    this.held = null;
    for (const element of this.cards.table.querySelectorAll(".sol-picked, .sol-lit")) {
      element.classList.remove("sol-picked", "sol-lit");
    }
  }

  // Python judges every drop, and answers a bad one with the reason. `aim` is the card aimed at.
  dropOn(pile, aim, spot = this.held) {
    if (this.legalPiles(spot).includes(pile)) this.cards.sendToward(spot, pile);
    this.letGo();
    this.send({ do: "move", from: address(spot), to: [pile, aim?.depth ?? null] });
  }

  // To its obvious place. If it has several, they light up. If it has none, Python says why.
  sendAway(spot) {
    const pile = this.table.obvious[keyOf(address(spot))];
    if (pile) this.dropOn(pile, null, spot);
    else if (this.legalPiles(spot).length) this.offer(spot);
    else {
      this.letGo();
      this.send({ do: "obvious", from: address(spot) });
    }
  }

  offer(spot) {
    this.pickUp(spot);
    const places = this.legalPiles().map((key) => this.cards.pile(key)?.name);
    this.announce(`Picked up ${spot.name}. It can go to ${places.join(" or ") || "no place"}.`);
  }

  // A tap on a pile, and on one of its cards if `spot` is given.
  tap(pile, spot) {
    const isChoice = this.holds(spot) || this.legalPiles().includes(pile);
    if (this.table.one_tap && spot?.known && !isChoice) this.sendAway(spot);
    else this.choose(pile, spot);
  }

  // The same, where a card is first picked up and then put down.
  choose(pile, spot) {
    if (this.mode === "point") {
      this.send({ do: "point", to: [pile, spot?.depth ?? null] });
    } else if (pile === "stock") {
      this.letGo();
      this.send({ do: "deal" });
    } else if (this.holds(spot)) {
      this.letGo();
    } else if (this.held && pile !== "waste") {
      this.dropOn(pile, spot);
    } else if (spot?.known) {
      this.offer(spot);
    } else if (spot) {
      this.sendAway(spot); // Python says why a face-down card stays.
    }
  }

  // Lights the cards that fit on a column's end. Gives the words for that, if it is a column.
  showFits(pile) {
    const fits = this.table.fits[pile];
    if (!fits) return "";
    this.letGo();
    this.cards.endOf(pile).classList.add("sol-picked");
    const keys = fits.cards.map(keyOf);
    const lit = this.cards.spots.filter((spot) => keys.includes(keyOf(address(spot))));
    for (const spot of lit) spot.element.classList.add("sol-lit");
    const places = lit.map((spot) => `${spot.name} is in ${this.cards.pile(spot.pile).name}.`);
    this.announce([fits.words, ...places].join(" "));
    return fits.words;
  }
}
