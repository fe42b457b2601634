// What lies where on a table, in the units of its scene.

export const CARD_WIDTH = 100;
export const CARD_HEIGHT = 140;
const USUAL_STEP = 30;

export const isColumn = (key) => /^\d+$/.test(key);

const isAcross = (place, { x }, slack = 0) =>
  place.x - slack <= x && x <= place.x + CARD_WIDTH + slack;
const isOver = (place, at) =>
  isAcross(place, at) && place.y <= at.y && at.y <= place.y + CARD_HEIGHT;

// By where the cards rest, so that one in the air hides nothing.
export function whatIsAt({ spots, piles }, at) {
  const spot = spots.findLast((spot) => isOver(spot, at));
  const isIn = (pile) =>
    isColumn(pile.key) ? isAcross(pile, at, 6) && at.y >= pile.y : isOver(pile, at);
  return { spot, pile: spot?.pile ?? piles.find(isIn)?.key };
}

// The pile under a dragged card. Over two piles, one of the `legal` ones wins; then the nearer.
export function pileUnder({ piles, height }, { x, y }, legal) {
  const under = piles.filter(
    (pile) =>
      Math.abs(pile.x - x) < 0.9 * CARD_WIDTH &&
      y > pile.y - 0.7 * CARD_HEIGHT &&
      y < (isColumn(pile.key) ? height : pile.y + 0.7 * CARD_HEIGHT),
  );
  const cost = (pile) =>
    Math.abs(pile.x - x) +
    (isColumn(pile.key) ? Math.max(0, pile.y - y) : Math.abs(pile.y - y)) -
    (legal.includes(pile.key) ? CARD_WIDTH / 2 : 0);
  return under.sort((a, b) => cost(a) - cost(b))[0]?.key;
}

// Where a card at this depth of a pile lies, or would lie.
export function placeOf({ spots, piles }, [key, depth]) {
  const [last, before] = spots.filter((spot) => spot.pile === key && spot.depth <= depth).reverse();
  const { x, y } = last ?? piles.find((pile) => pile.key === key) ?? { x: 0, y: 0 };
  if (!isColumn(key)) return { x, y };
  const step = before?.known ? last.y - before.y : USUAL_STEP;
  return { x, y: y + step * (depth - (last?.depth ?? 0)) };
}
