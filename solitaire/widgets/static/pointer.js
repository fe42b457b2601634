// Mouse and finger: drag, click and click, or double-click.

const DRAG_PIXELS = 6;
const DOUBLE_CLICK_MS = 400;

function listenToPointer(cards, hand) {
  const table = cards.table;
  let press = null;
  let lastClick = {};

  // The pile under a dragged card. Over two piles, a legal one wins; then the nearer.
  function pileUnder({ x, y }) {
    const lowest = Math.max(...cards.piles.map((pile) => pile.y));
    const under = cards.piles.filter(
      (pile) =>
        Math.abs(pile.x - x) < 0.9 * CARD_WIDTH &&
        y > pile.y - 0.7 * CARD_HEIGHT &&
        y < (pile.y === lowest ? cards.height : pile.y + 0.7 * CARD_HEIGHT),
    );
    const cost = (pile) =>
      Math.abs(pile.x - x) +
      (pile.y === lowest ? Math.max(0, pile.y - y) : Math.abs(pile.y - y)) -
      (hand.legalPiles().includes(pile.key) ? CARD_WIDTH / 2 : 0);
    return under.sort((a, b) => cost(a) - cost(b))[0]?.key;
  }

  function putBack(group) {
    const unit = cards.unit();
    for (const spot of group) {
      spot.element.classList.remove("sol-held");
      moveTo(spot.element, spot);
      cards.glide(spot, spot.heldAt, unit);
      delete spot.heldAt;
    }
  }

  function click({ pile, spot }, time) {
    const isDouble = spot?.face === lastClick.face && time - lastClick.time < DOUBLE_CLICK_MS;
    const isLanding = hand.card && hand.legalPiles().includes(pile);
    lastClick = spot?.known && !isDouble && !isLanding ? { face: spot.face, time } : {};
    if (isDouble) hand.sendAway(spot.face);
    else if (pile) hand.choose(pile, spot);
    else hand.letGo();
  }

  table.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary || !hand.targets) return;
    const spot = [...cards.spots.values()].find(({ element }) => element === event.target);
    press = { pile: event.target.dataset.pile, spot, x: event.clientX, y: event.clientY };
    table.setPointerCapture(event.pointerId);
  });

  table.addEventListener("pointermove", (event) => {
    if (!press?.spot?.known || !event.isPrimary) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.dragging && Math.hypot(dx, dy) < DRAG_PIXELS) return;
    if (!hand.targets || !cards.spots.has(press.spot.face)) return;
    // Also when a new scene arrived in mid-drag and emptied the hand.
    if (hand.card !== press.spot.face) hand.pickUp(press.spot.face);
    press.dragging = true;
    const unit = cards.unit();
    for (const spot of cards.group(hand.card)) {
      spot.heldAt = { x: spot.x + dx / unit, y: spot.y + dy / unit };
      spot.element.classList.add("sol-held");
      moveTo(spot.element, spot.heldAt);
    }
  });

  function release(event) {
    if (!press || !event.isPrimary) return;
    const finished = event.type === "pointerup";
    if (!press.dragging && finished) click(press, event.timeStamp);
    if (press.dragging && hand.card) {
      const group = cards.group(hand.card);
      const pile = finished && pileUnder(group[0].heldAt);
      // After a legal drop the group waits where it is, for the scene that lands it.
      if (!hand.legalPiles().includes(pile)) putBack(group);
      // Letting go near where it was picked up is a change of mind, and needs no refusal.
      const stayed = pile === group[0].pile && Math.abs(event.clientY - press.y) < 20;
      if (pile && !stayed && !["stock", "waste"].includes(pile)) hand.dropOn(pile);
      hand.letGo();
    }
    press = null;
  }
  table.addEventListener("pointerup", release);
  table.addEventListener("pointercancel", release);
}
