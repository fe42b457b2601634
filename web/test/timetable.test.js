import assert from "node:assert/strict";
import test from "node:test";
import { FLIGHT_MS, TURN_MS, timetable } from "../table/timetable.js";

const event = (kind, ...trips) => ({
  kind,
  trips: trips.map(([source, target]) => ({ source, target })),
});
const at = (text) => [text.split(" ")[0], Number(text.split(" ")[1])];
const trip = (from, to = from) => [at(from), at(to)];

test("a group flies together, then a card turns up, and then that card goes home", () => {
  const { journeys, landed } = timetable([
    event("moved", trip("1 1", "2 1"), trip("1 2", "2 2")),
    event("turned up", trip("1 0")),
    event("went home", trip("1 0", "hearts 0")),
  ]);
  assert.deepEqual([...journeys.keys()], ["2 1", "2 2", "hearts 0"]);
  assert.deepEqual(journeys.get("2 2"), { from: at("1 2"), legs: [{ to: at("2 2"), at: 0 }] });
  const { from, turnsAt, legs } = journeys.get("hearts 0");
  assert.deepEqual([from, turnsAt, legs[0].at], [at("1 0"), FLIGHT_MS, FLIGHT_MS + TURN_MS]);
  assert.equal(landed, 2 * FLIGHT_MS + TURN_MS);
});

test("a row is dealt from the left, and a dealt card can fly on", () => {
  const dealt = event("dealt", trip("stock 0", "1 3"), trip("stock 0", "2 5"));
  const { journeys } = timetable([dealt, event("went home", trip("1 3", "clubs 0"))]);
  const [first, second] = [journeys.get("clubs 0").legs, journeys.get("2 5").legs];
  assert.ok(first[0].at < second[0].at && second[0].at + FLIGHT_MS <= first[1].at);
});

test("a whole deck goes home in order, within a few seconds", () => {
  const cards = Array.from({ length: 208 }, (_, n) => trip(`1 ${207 - n}`, `clubs ${n}`));
  const { journeys, landed } = timetable(cards.map((each) => event("went home", each)));
  const starts = [...journeys.values()].map(({ legs }) => legs[0].at);
  assert.ok(starts.every((start, n) => !n || start > starts[n - 1]));
  assert.ok(landed < 3000);
});
