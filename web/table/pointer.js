// Mouse and finger: drag, click and click, or double-click.

import { CARD_HEIGHT, CARD_WIDTH } from "./art.js";
import { isColumn } from "./cards.js";
import { moveTo } from "./dom.js";

const DRAG_PIXELS = 6;
const DOUBLE_CLICK_MS = 400;

export function listenToPointer(cards, hand) {
  const table = cards.table;
  let press = null;
  let lastClick = {};

  function pointOf(event) {
    const box = table.getBoundingClientRect();
    const unit = box.width / cards.width;
    return { x: (event.clientX - box.x) / unit, y: (event.clientY - box.y) / unit };
  }

  const isAcross = (place, { x }) => place.x <= x && x <= place.x + CARD_WIDTH;
  const isOver = (place, at) =>
    isAcross(place, at) && place.y <= at.y && at.y <= place.y + CARD_HEIGHT;

  // By where the cards rest, so that one in the air hides nothing.
  function whatIsAt(at) {
    const spot = cards.spots.findLast((spot) => isOver(spot, at));
    const isIn = (pile) =>
      isColumn(pile.key) ? isAcross(pile, at) && at.y >= pile.y : isOver(pile, at);
    return { spot, pile: spot?.pile ?? cards.piles.find(isIn)?.key };
  }

  // The pile under a dragged card. Over two piles, a legal one wins; then the nearer.
  function pileUnder({ x, y }) {
    const under = cards.piles.filter(
      (pile) =>
        Math.abs(pile.x - x) < 0.9 * CARD_WIDTH &&
        y > pile.y - 0.7 * CARD_HEIGHT &&
        y < (isColumn(pile.key) ? cards.height : pile.y + 0.7 * CARD_HEIGHT),
    );
    const cost = (pile) =>
      Math.abs(pile.x - x) +
      (isColumn(pile.key) ? Math.max(0, pile.y - y) : Math.abs(pile.y - y)) -
      (hand.legalPiles().includes(pile.key) ? CARD_WIDTH / 2 : 0);
    return under.sort((a, b) => cost(a) - cost(b))[0]?.key;
  }

  function click({ pile, spot }, time) {
    const isDouble = hand.holds(spot) && time - lastClick.time < DOUBLE_CLICK_MS;
    lastClick = { time };
    if (isDouble) hand.sendAway(spot);
    else if (pile) hand.choose(pile, spot);
    else hand.letGo();
  }

  function drop(event) {
    const { spot } = whatIsAt(pointOf(event));
    const pile = pileUnder(cards.group(hand.held)[0].heldAt ?? hand.held);
    const aim = spot?.pile === pile ? spot : undefined;
    // After a legal drop the group waits where it is, for the screen that lands it.
    if (!hand.legalPiles().includes(pile)) cards.putBack();
    // Letting go where it was picked up is a change of mind, and needs no refusal.
    const stayed = pile === hand.held.pile && (!aim || hand.holds(aim));
    if (pile && !stayed && !["stock", "waste"].includes(pile)) hand.dropOn(pile, aim);
    else hand.letGo();
  }

  table.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary || !hand.mode) return;
    press = { ...whatIsAt(pointOf(event)), x: event.clientX, y: event.clientY };
    table.setPointerCapture(event.pointerId);
  });

  table.addEventListener("pointermove", (event) => {
    if (!press?.spot?.known || !event.isPrimary || hand.mode !== "move") return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.dragging && Math.hypot(dx, dy) < DRAG_PIXELS) return;
    // A new table may have come in mid-drag, and the card may lie elsewhere on it.
    const first = cards.spots.find(({ element }) => element === press.spot.element);
    if (!first) return;
    if (!hand.holds(first)) hand.pickUp(first);
    press.dragging = true;
    const unit = cards.unit();
    for (const spot of cards.group(first)) {
      spot.heldAt = { x: spot.x + dx / unit, y: spot.y + dy / unit };
      spot.element.classList.add("sol-held");
      moveTo(spot.element, spot.heldAt);
    }
  });

  table.addEventListener("pointerup", (event) => {
    if (!press || !event.isPrimary) return;
    if (!press.dragging) click(press, event.timeStamp);
    else if (hand.held) drop(event);
    press = null;
  });

  table.addEventListener("pointercancel", () => {
    if (press?.dragging) {
      cards.putBack();
      hand.letGo();
    }
    press = null;
  });
}
