// The card that the player has picked up. Pointer and keyboard both work through it.

const address = (spot) => [spot.pile, spot.depth];

export class Hand {
  constructor(cards, send, announce) {
    this.cards = cards;
    this.send = send;
    this.announce = announce;
    this.held = null;
    this.mode = "";
    this.targets = {};
  }

  // `mode` is "move", "point" (a click is the answer), or "" for a table only to look at.
  // `targets` lists, for each card that can move, the piles that take it.
  follow(mode, targets) {
    Object.assign(this, { mode, targets });
    if (this.held && mode === "move") this.pickUp(this.held);
    else this.letGo();
  }

  holds(spot) {
    return Boolean(spot) && this.held?.pile === spot.pile && this.held.depth === spot.depth;
  }

  legalPiles() {
    return (this.held && this.targets[address(this.held).join(" ")]) ?? [];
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
    this.held = null; // The marks stay until the answer comes, so the cards are painted only once.
    this.send({ do: "move", from: address(spot), to: [pile, aim?.depth ?? null] });
  }

  sendAway(spot) {
    this.letGo();
    this.send({ do: "obvious", from: address(spot) });
  }

  // A click or Enter on a pile, and on one of its cards if `spot` is given.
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
      this.pickUp(spot);
      const places = this.legalPiles().map((key) => this.cards.pile(key)?.name);
      this.announce(`Picked up ${spot.name}. It can go to ${places.join(" or ") || "no place"}.`);
    } else if (spot) {
      this.sendAway(spot); // Python says why a face-down card stays.
    }
  }
}
