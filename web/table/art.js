// The cards' faces, from the file that matplotlib drew.

import art from "../../solitaire/scene/card_art.json";

export const CARD_WIDTH = 100;
export const CARD_HEIGHT = 140;
export const COLORS = art.colors;

function svgOf(face) {
  const paths = art.faces[face].map(
    ([outline, x, y, fill, edge, width]) =>
      `<path d="${art.outlines[outline]}" transform="translate(${x} ${y})" fill="${fill}" ` +
      `stroke="${edge}" stroke-width="${width}"/>`,
  );
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${CARD_WIDTH} ${CARD_HEIGHT}" ` +
    `stroke-linejoin="round" stroke-linecap="round">${paths.join("")}</svg>`
  );
}

// Each table in a notebook loads its own copy of this script, but one set of images serves all.
globalThis.solitaireFaces ??= {};

export function imageOf(face) {
  globalThis.solitaireFaces[face] ??= URL.createObjectURL(
    new Blob([svgOf(face)], { type: "image/svg+xml" }),
  );
  return globalThis.solitaireFaces[face];
}
