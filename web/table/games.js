// Games and cards to pick by their pictures.
/** @import { Featured } from "../protocol" */
import { make, write } from "./dom.js";

const RANKS = "A23456789TJQK";
const SUITS = { S: "♠", H: "♥", C: "♣", D: "♦" };

/**
 * A game's opening table, very small.
 * @param {Featured} game
 */
function drawLayout(parent, game) {
  const { columns, has_stock } = game;
  const svg = make("svg", "sol-layout", parent, { viewBox: "0 0 86 62", "aria-hidden": true });
  const card = (x, y, isUp) =>
    make("path", isUp ? "" : "sol-down", svg, { d: `M${x} ${y}h10v14h-10z` });
  if (has_stock) card(2, 2, false);
  columns.forEach(([down, up], at) => {
    for (let depth = 0; depth < down + up; depth++) {
      const y = 2 * Math.min(depth, down) + 5.5 * Math.max(0, depth - down);
      card(2 + 12 * at, (has_stock ? 20 : 7) + y, depth >= down);
    }
  });
}

export function featuredGames(box, send) {
  const list = make("div", "sol-games", box);
  return ({ featured, options, value }) => {
    list.replaceChildren();
    for (const game of featured) {
      const button = make("button", "sol-game", list, { type: "button" });
      button.ariaCurrent = game.option === value;
      button.onclick = () => send(game.option);
      drawLayout(button, game);
      write(make("b", "", button), options[game.option]);
      write(make("span", "", button), game.line);
      write(make("small", "", button), game.odds);
    }
  };
}

// A whole deck in four rows. The cards that have been seen already are off.
export function picker(box, _, send) {
  const buttons = Object.entries(SUITS).flatMap(([suit, sign]) =>
    [...RANKS].map((rank) => {
      const button = make("button", "", box, { type: "button", "data-suit": suit });
      write(button, `${rank.replace("T", "10")}\n${sign}\ufe0e`).onclick = () => send(rank + suit);
      return { button, code: rank + suit };
    }),
  );
  box.role = "group";
  return ({ label, cards }) => {
    box.ariaLabel = label;
    for (const { button, code } of buttons) button.disabled = !cards.includes(code);
  };
}
