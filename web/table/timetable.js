// When each card flies. The events of a screen are shown one after another.
/** @import { Event } from "../protocol" */

export const FLIGHT_MS = 200;
export const TURN_MS = 160;
const GAP_MS = { "went home": 70, dealt: 45, moved: 0 }; // From one card of a series to the next.
const LONGEST_SERIES_MS = 2200;

export const keyOf = ([pile, depth]) => `${pile} ${depth}`;

/**
 * Gives each card's journey, under the key of the place where it ends, and when the last one lands.
 * A journey has the place that it starts `from`, its `legs`, and the time when it `turnsAt`.
 * @param {Event[]} events
 */
export function timetable(events) {
  const journeys = new Map();
  const goingHome = events.flatMap(({ kind, trips }) => (kind === "went home" ? trips : []));
  const homeGap = Math.min(GAP_MS["went home"], LONGEST_SERIES_MS / goingHome.length);
  let next = 0; // When another card of the same series may start.
  let landed = 0;
  let last = "";
  for (const { kind, trips } of events) {
    const start = kind === last && kind === "went home" ? next : landed;
    const gap = kind === "went home" ? homeGap : (GAP_MS[kind] ?? 0);
    const own = trips.map(({ source }) => {
      const journey = journeys.get(keyOf(source)) ?? { from: source, legs: [] };
      journeys.delete(keyOf(source));
      return journey;
    });
    trips.forEach(({ target }, count) => {
      const at = start + count * gap;
      if (kind === "turned up") own[count].turnsAt = at;
      else own[count].legs.push({ to: target, at });
      journeys.set(keyOf(target), own[count]);
      next = at + gap;
      landed = Math.max(landed, at + (kind === "turned up" ? TURN_MS : FLIGHT_MS));
    });
    last = kind;
  }
  return { journeys, landed };
}
