// A status and its events, as words to show and words to speak.
/** @import { Event, Status } from "../protocol" */

const RANKS = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };
const SUITS = { "♣": "clubs", "♦": "diamonds", "♥": "hearts", "♠": "spades" };

const joined = (parts) => parts.filter(Boolean).join(" ");

const forFingers = (howTo) => howTo.replaceAll("Click", "Tap").replaceAll("click", "tap");

/** @param {Status} status */
export const shown = ({ news, story, words, outlook, how_to }, isTouch = false) =>
  joined([news, story, words, outlook, isTouch ? forFingers(how_to) : how_to]);

/**
 * A screen reader follows the events, and gets each card by its name.
 * @param {Status} status
 * @param {Event[]} events
 */
export function spoken(status, events, isTouch = false) {
  const story = joined(events.map(({ words }) => words)) || status.story;
  return named(shown({ ...status, story }, isTouch));
}

export function named(words) {
  return words.replace(
    /(10|[2-9AJQK])([♣♦♥♠])/g,
    (_, rank, suit) => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`,
  );
}
