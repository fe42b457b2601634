import assert from "node:assert/strict";
import test from "node:test";
import { pileUnder, placeOf, whatIsAt } from "../table/places.js";

const card = (pile, depth, x, y) => ({ pile, depth, x, y, known: true });
const table = {
  height: 600,
  piles: [
    { key: "1", x: 0, y: 200 },
    { key: "2", x: 112, y: 200 },
    { key: "hearts", x: 112, y: 0 },
  ],
  spots: [card("1", 0, 0, 200), card("1", 1, 0, 240)],
};

test("a tap finds the card that shows there, or else the column", () => {
  assert.equal(whatIsAt(table, { x: 50, y: 220 }).spot.depth, 0);
  assert.equal(whatIsAt(table, { x: 50, y: 300 }).spot.depth, 1);
  assert.deepEqual(whatIsAt(table, { x: 150, y: 500 }), { spot: undefined, pile: "2" });
  assert.equal(whatIsAt(table, { x: 50, y: 50 }).pile, undefined);
});

test("between two piles, a dragged card goes to the legal one, or else to the nearer", () => {
  assert.equal(pileUnder(table, { x: 45, y: 300 }, []), "1");
  assert.equal(pileUnder(table, { x: 45, y: 300 }, ["2"]), "2");
  assert.equal(pileUnder(table, { x: 112, y: 10 }, ["2"]), "hearts");
});

test("a card that is still to come lies one step on in a column, and squarely at home", () => {
  assert.deepEqual(placeOf(table, ["1", 3]), { x: 0, y: 320 });
  assert.deepEqual(placeOf(table, ["2", 0]), { x: 112, y: 200 });
  assert.deepEqual(placeOf(table, ["hearts", 5]), { x: 112, y: 0 });
});
