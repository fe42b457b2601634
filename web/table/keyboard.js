// Play by keyboard: a cursor walks over the piles and their face-up cards.

import { isColumn } from "./places.js";

const SECOND_DIGIT_MS = 700;

export const KEYS_HELP = {
  move:
    "Arrows: choose a card. Enter: pick up, put down. A number: to that column. F: home. " +
    "C: to a cell. A: to its obvious place. S: show what fits here. D: deal. U, R: undo, redo. " +
    "Esc: let go.",
  point: "Arrows: choose a card or a column. Enter: take it. A number: take that column.",
};

// `press` works a button of the toolbar. Returns a function that shows the cursor again.
export function listenToKeyboard(cards, hand, press) {
  const table = cards.table;
  const cloth = table.parentElement;
  let at = { pile: "1", covered: 0 };
  let number = { digits: "" }; // The start of a column's number, while more may follow.

  function current() {
    const pile = cards.pile(at.pile) ?? cards.piles[0];
    const all = cards.inPile(pile.key);
    const open = isColumn(pile.key) ? all.filter((spot) => spot.known) : all.slice(-1);
    at = { pile: pile.key, covered: Math.max(0, Math.min(at.covered, open.length - 1)) };
    const hidden = isColumn(pile.key) ? all.length - open.length : 0;
    return { pile, spot: open.at(-1 - at.covered), hidden };
  }

  function showCursor() {
    if (!cloth.classList.contains("sol-by-keys")) return;
    table.querySelector(".sol-cursor")?.classList.remove("sol-cursor");
    const { pile, spot } = current();
    (spot?.element ?? cards.endOf(pile.key)).classList.add("sol-cursor");
  }

  function speak() {
    const { pile, spot, hidden } = current();
    const cover = at.covered ? `covered by ${at.covered}` : hidden && `${hidden} face down`;
    hand.announce([spot?.name ?? "empty", pile.name, cover].filter(Boolean).join(", "));
  }

  function step(across, up) {
    const keys = cards.piles.map(({ key }) => key);
    const pile = keys.at((keys.indexOf(at.pile) + across) % keys.length);
    at = { pile, covered: across ? 0 : at.covered + up };
    speak();
  }

  const choose = () => hand.choose(current().pile.key, current().spot);

  function toPile(pile) {
    if (!cards.pile(pile)) return;
    at = { pile, covered: 0 };
    if (hand.held || hand.mode === "point") choose();
    else speak();
  }

  function takeDigits() {
    const { digits, timer } = number;
    clearTimeout(timer);
    number = { digits: "" };
    return digits;
  }

  // On a table with a column 10, a 1 waits a moment for a second digit.
  function type(digits) {
    if (!cards.pile(`${digits}0`)) return toPile(digits);
    at = { pile: digits, covered: 0 };
    number = { digits, timer: setTimeout(() => toPile(takeDigits()), SECOND_DIGIT_MS) };
  }

  function withCard(action) {
    const spot = hand.held ?? current().spot;
    if (spot?.known && hand.mode === "move") action(spot);
  }

  const actions = {
    arrowleft: () => step(-1, 0),
    arrowright: () => step(1, 0),
    arrowup: () => step(0, 1),
    arrowdown: () => step(0, -1),
    enter: choose,
    " ": choose,
    escape: () => hand.letGo(),
    f: () => withCard((spot) => hand.dropOn("home", null, spot)),
    c: () => withCard((spot) => hand.dropOn("cell", null, spot)),
    a: () => withCard((spot) => hand.sendAway(spot)),
    d: () => (hand.mode === "move" ? hand.choose("stock") : press("down")),
    s: () => hand.mode === "move" && hand.showFits(current().pile.key),
  };
  for (const digit of "0123456789") actions[digit] = (before) => type(before + digit);

  table.addEventListener("keydown", (event) => {
    const action = actions[event.key.toLowerCase()];
    if (!action || !hand.mode || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.shiftKey && event.key === "Enter") return;
    event.preventDefault();
    event.stopPropagation();
    cloth.classList.add("sol-by-keys");
    action(takeDigits());
    showCursor();
  });
  // These work wherever the focus is on the felt, as after a click on Redo.
  table.closest(".sol-felt").addEventListener("keydown", (event) => {
    const [key, isCommand] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
    const plain = { u: hand.mode === "point" ? "up" : "undo", r: "redo" };
    const name = isCommand ? { z: event.shiftKey ? "redo" : "undo", y: "redo" }[key] : plain[key];
    if (!name || event.altKey || event.target.matches("textarea, select, input:not([type])"))
      return;
    event.preventDefault();
    event.stopPropagation();
    press(name);
  });
  table.addEventListener("keyup", (event) => {
    if (event.key !== "Tab" || !hand.mode) return;
    cloth.classList.add("sol-by-keys");
    showCursor();
    speak();
  });
  table.addEventListener("pointerdown", () => cloth.classList.remove("sol-by-keys"));
  return showCursor;
}
