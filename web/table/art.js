// The cards' faces, from the file that matplotlib drew.

import art from "../../solitaire/scene/card_art.json";
import { CARD_HEIGHT, CARD_WIDTH } from "./places.js";

export const COLORS = art.colors;

function svgOf(parts, [ink, newInk] = []) {
  const paths = parts.map(
    ([outline, x, y, fill, edge, width]) =>
      `<path d="${art.outlines[outline]}" transform="translate(${x} ${y})" fill="${fill === ink ? newInk : fill}" ` +
      `stroke="${edge}" stroke-width="${width}"/>`,
  );
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${CARD_WIDTH} ${CARD_HEIGHT}" ` +
    `stroke-linejoin="round" stroke-linecap="round">${paths.join("")}</svg>`
  );
}

// Each table in a notebook loads its own copy of this script, but one set of images serves all.
globalThis.solitaireFaces ??= {};

export function imageOf(face, { fourColors = false, isLarge = false } = {}) {
  const parts = (isLarge && art.faces[`large ${face}`]) || art.faces[face];
  const inks = fourColors ? art.four_colors[face[1]] : undefined;
  const key = `${face} ${fourColors} ${isLarge}`;
  globalThis.solitaireFaces[key] ??= URL.createObjectURL(
    new Blob([svgOf(parts, inks)], { type: "image/svg+xml" }),
  );
  return globalThis.solitaireFaces[key];
}
