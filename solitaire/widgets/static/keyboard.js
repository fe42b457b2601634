// Play by keyboard: a cursor walks over the piles and their face-up cards.

const KEYS_HELP =
  "Arrows: choose a card. Enter: pick up, put down. 1–9: to that column. F: home. " +
  "A: to its obvious place. D: deal. U, R: undo, redo. Esc: let go.";

// Returns a function that shows the cursor again, after a new scene.
function listenToKeyboard(cards, hand, send, announce) {
  const table = cards.table;
  let at = { pile: "1", covered: 0 };

  function current() {
    const pile = cards.piles.find(({ key }) => key === at.pile) ?? cards.piles[0];
    const all = cards.inPile(pile.key);
    const isColumn = !Number.isNaN(Number(pile.key));
    const open = isColumn ? all.filter((spot) => spot.known) : all.slice(-1);
    at = { pile: pile.key, covered: Math.max(0, Math.min(at.covered, open.length - 1)) };
    return { pile, spot: open.at(-1 - at.covered), hidden: isColumn ? all.length - open.length : 0 };
  }

  function showCursor() {
    table.querySelector(".sol-cursor")?.classList.remove("sol-cursor");
    const { pile, spot } = current();
    (spot ?? pile).element.classList.add("sol-cursor");
  }

  function speak() {
    const { pile, spot, hidden } = current();
    const cover = at.covered ? `covered by ${at.covered}` : hidden && `${hidden} face down`;
    announce([spot?.name ?? "empty", pile.name, cover].filter(Boolean).join(", "));
  }

  function step(across, up) {
    const keys = cards.piles.map(({ key }) => key);
    const pile = keys.at((keys.indexOf(at.pile) + across) % keys.length);
    at = { pile, covered: across ? 0 : at.covered + up };
    speak();
  }

  function toPile(pile) {
    if (!cards.piles.some(({ key }) => key === pile)) return;
    at = { pile, covered: 0 };
    if (hand.card) hand.dropOn(pile);
    else speak();
  }

  function withCard(action) {
    const { spot } = current();
    const face = hand.card ?? (spot?.known && spot.face);
    if (face) action(face);
  }

  const choose = () => hand.choose(current().pile.key, current().spot);
  const actions = {
    arrowleft: () => step(-1, 0),
    arrowright: () => step(1, 0),
    arrowup: () => step(0, 1),
    arrowdown: () => step(0, -1),
    enter: choose,
    " ": choose,
    escape: () => hand.letGo(),
    f: () => withCard((card) => send({ do: "move", card, pile: "home" })),
    a: () => withCard((card) => hand.sendAway(card)),
    d: () => send({ do: "deal" }),
    u: () => send({ do: "undo" }),
    r: () => send({ do: "redo" }),
  };
  for (const digit of "123456789") actions[digit] = () => toPile(digit);

  table.addEventListener("keydown", (event) => {
    const action = actions[event.key.toLowerCase()];
    if (!action || !hand.targets || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.shiftKey && event.key === "Enter") return;
    event.preventDefault();
    event.stopPropagation();
    table.classList.add("sol-by-keys");
    action();
    showCursor();
  });
  table.addEventListener("keyup", (event) => {
    if (event.key !== "Tab" || !hand.targets) return;
    table.classList.add("sol-by-keys");
    speak();
  });
  table.addEventListener("pointerdown", () => table.classList.remove("sol-by-keys"));
  return showCursor;
}
