import assert from "node:assert/strict";
import test from "node:test";
import { matching } from "../table/search.js";
import { shown, spoken } from "../table/status.js";

const status = {
  news: "Click Yukon.",
  story: "2 cards went home.",
  how_to: "Click it, or click on.",
};

test("a phone says tap, but leaves a game's name alone", () => {
  assert.equal(shown(status, true), "Click Yukon. 2 cards went home. Tap it, or tap on.");
  assert.match(shown(status, false), /Click it, or click on\.$/);
});

test("a screen reader gets the events in place of the story, with cards by name", () => {
  const events = [{ words: "A♥ home." }, { words: "10♣ turned up." }];
  assert.equal(spoken({ story: "Hidden." }, events), "Ace of hearts home. 10 of clubs turned up.");
  assert.equal(spoken({ story: "K♠ moved." }, []), "King of spades moved.");
});

test("a game is found by its name first, and a number stays with its word", () => {
  const games = [
    { name: "Double Yukon", about: "2 decks" },
    { name: "Triple", about: "2 cells, 3 decks, like Yukon" },
    { name: "Yukon", about: "builds in alternate colors" },
  ];
  const found = (typed) => matching(games, typed).map(({ name }) => name);
  assert.deepEqual(found("yukon"), ["Yukon", "Double Yukon", "Triple"]);
  assert.deepEqual(found("2 decks"), ["Double Yukon"]);
  assert.deepEqual(found("Colour"), ["Yukon"]);
});
