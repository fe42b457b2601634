// The card that the player has picked up. Pointer and keyboard both work through it.

class Hand {
  constructor(cards, send, announce) {
    Object.assign(this, { cards, send, announce, card: null, targets: null });
  }

  // `targets` maps each card to the piles that take it; null means a table only to look at.
  reset(targets) {
    this.letGo();
    this.targets = targets;
  }

  legalPiles() {
    return this.targets[this.card] ?? [];
  }

  pickUp(face) {
    this.letGo();
    this.card = face;
    for (const spot of this.cards.group(face)) spot.element.classList.add("sol-picked");
    for (const key of this.legalPiles()) this.cards.endOf(key)?.classList.add("sol-lit");
  }

  letGo() {
    this.card = null;
    for (const element of this.cards.table.querySelectorAll(".sol-picked, .sol-lit")) {
      element.classList.remove("sol-picked", "sol-lit");
    }
  }

  // Python judges every drop, and answers a bad one with the reason.
  dropOn(pile) {
    this.send({ do: "move", card: this.card, pile });
    this.letGo();
  }

  sendAway(face) {
    this.letGo();
    this.send({ do: "obvious", card: face });
  }

  // A click or Enter on a pile, and on one of its cards if `spot` is given.
  choose(pile, spot) {
    const held = this.cards.spots.get(this.card);
    const isCovered = spot?.known && spot.element !== this.cards.endOf(pile);
    const isTarget = held && held.pile !== pile && pile !== "waste";
    if (pile === "stock") {
      this.letGo();
      this.send({ do: "deal" });
    } else if (isTarget && (!isCovered || this.legalPiles().includes(pile))) {
      this.dropOn(pile);
    } else if (spot?.known && spot !== held) {
      this.pickUp(spot.face);
      const names = this.cards.piles.filter(({ key }) => this.legalPiles().includes(key));
      const places = names.map(({ name }) => name).join(" or ") || "no place";
      this.announce(`Picked up ${spot.name}. It can go to ${places}.`);
    } else {
      this.letGo();
      if (spot?.face === "back") this.send({ do: "face-down" });
    }
  }
}
