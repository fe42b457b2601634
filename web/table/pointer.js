// Mouse and finger: tap, drag, or press and hold.
import { moveTo } from "./dom.js";
import { pileUnder, whatIsAt } from "./places.js";

const DRAG_PIXELS = { mouse: 5, touch: 9, pen: 7 };
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;
const HOLD_MS = 500;

// `showTip(words, y)` shows words by the finger, or with no words hides them. `signal` ends it all.
export function listenToPointer(cards, hand, showTip, signal) {
  const table = cards.table;
  let press = null;
  let lastTap = { time: -DOUBLE_TAP_MS, x: 0, y: 0, hasMoved: false };

  function pointOf(event) {
    const box = table.getBoundingClientRect();
    const unit = box.width / cards.width;
    return { x: (event.clientX - box.x) / unit, y: (event.clientY - box.y) / unit };
  }

  function tap({ pile, spot, x, y }, time) {
    const isNear = Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP_PIXELS;
    const isDouble = isNear && time - lastTap.time < DOUBLE_TAP_MS;
    // The first tap has done the work. A second would deal again, or move the card that was under it.
    if (isDouble && lastTap.hasMoved) return;
    if (isDouble && hand.holds(spot)) hand.sendAway(spot);
    else if (pile) hand.tap(pile, spot);
    else hand.letGo();
    // Drawing onto a waste does no harm, and people do it quickly.
    const isRow = pile === "stock" && !cards.pile("waste");
    lastTap = { time, x, y, hasMoved: isRow || cards.spots.some((spot) => spot.heldAt) };
  }

  function drop(event) {
    const { spot } = whatIsAt(cards, pointOf(event));
    const pile = pileUnder(cards, cards.group(hand.held)[0].heldAt ?? hand.held, hand.legalPiles());
    const aim = spot?.pile === pile ? spot : undefined;
    if (!hand.legalPiles().includes(pile)) cards.putBack();
    // Letting go where it was picked up is a change of mind, and needs no refusal.
    const stayed = pile === hand.held.pile && (!aim || hand.holds(aim));
    if (pile && !stayed && !["stock", "waste"].includes(pile)) hand.dropOn(pile, aim);
    else hand.letGo();
  }

  function hold() {
    const isEnd = !press.spot || press.spot.element === cards.endOf(press.pile);
    const words = isEnd && hand.mode === "move" && hand.showFits(press.pile);
    press.isHeld = Boolean(words);
    if (words) showTip(words, press.y);
  }

  function end() {
    clearTimeout(press?.timer);
    if (press?.isHeld) showTip("");
    press = null;
  }

  // Whatever breaks into a press puts the cards back, and plays nothing.
  function interrupt() {
    if (!press) return;
    cards.putBack();
    hand.letGo();
    end();
  }

  table.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary || !hand.mode) return;
    const { pointerId, clientX: x, clientY: y } = event;
    press = {
      ...whatIsAt(cards, pointOf(event)),
      x,
      y,
      pointerId,
      timer: setTimeout(hold, HOLD_MS),
    };
    table.setPointerCapture(pointerId);
  });

  table.addEventListener("pointermove", (event) => {
    if (press?.pointerId !== event.pointerId || !press.spot?.known || hand.mode !== "move") return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.isDrag && Math.hypot(dx, dy) < (DRAG_PIXELS[event.pointerType] ?? 5)) return;
    // A new table may have come in mid-drag, and the card may lie elsewhere on it.
    const first = cards.spots.find(({ element }) => element === press.spot.element);
    if (!first) return;
    if (!press.isDrag) {
      clearTimeout(press.timer);
      showTip("");
      Object.assign(press, { isDrag: true, isHeld: false, unit: cards.unit() });
      cards.place(cards.group(first)); // It may still be in the air.
    }
    if (!hand.holds(first)) hand.pickUp(first);
    for (const spot of cards.group(first)) {
      spot.heldAt = { x: spot.x + dx / press.unit, y: spot.y + dy / press.unit };
      spot.element.classList.add("sol-held");
      moveTo(spot.element, spot.heldAt);
    }
  });

  table.addEventListener("pointerup", (event) => {
    if (press?.pointerId !== event.pointerId) return;
    if (press.isHeld) hand.letGo();
    else if (!press.isDrag) tap(press, event.timeStamp);
    else if (hand.held) drop(event);
    end();
  });

  table.addEventListener("pointercancel", interrupt);
  table.addEventListener("lostpointercapture", ({ target }) => target === table && interrupt());
  table.addEventListener("contextmenu", (event) => press && event.preventDefault());
  const anywhere = { signal, capture: true };
  addEventListener("pointerdown", interrupt, anywhere); // A second finger.
  addEventListener("keydown", ({ key }) => key === "Escape" && interrupt(), anywhere);
  for (const name of ["resize", "blur"]) addEventListener(name, interrupt, { signal });
}
