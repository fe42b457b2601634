// What a teacher hands out: a QR code that fills the screen, and a worksheet for the printer.

import { encode } from "uqr";
import { make, write } from "./dom.js";
import "./handouts.css";

const CARD = { width: 100, height: 140, printed: 76 }; // The rest would only use up paper.
const SUITS = { C: "♣", D: "♢", H: "♡", S: "♠" }; // Red suits are hollow.

const words = (tag, parent, text, className = "") =>
  write(make(tag, className, parent, { dir: "auto" }), text);

export function showQrCode(link, title) {
  const { data, size } = encode(link, { ecc: "L", border: 3 });
  const dialog = make("dialog", "sol-qr", document.body, { "aria-label": "QR code" });
  words("b", dialog, title);
  const svg = make("svg", "", dialog, { viewBox: `0 0 ${size} ${size}`, role: "img" });
  svg.setAttribute("aria-label", link);
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  make("path", "", svg, { d: squares.join("") });
  if (link.length < 100) words("p", dialog, link); // It is short enough to type.
  write(make("button", "", dialog, { type: "button" }), "Close").onclick = () => dialog.close();
  dialog.onclose = () => dialog.remove();
  dialog.showModal();
}

// solitaire/classroom/printing.py makes `paper`. It is in the page only for the printer.
export function showPaper({ title, notes, tasks, key }) {
  document.querySelector(".sol-paper")?.remove();
  const paper = make("div", "sol-paper tex2jax_ignore mathjax_ignore", document.body);
  const head = make("div", "sol-paper-head", paper);
  words("h1", head, title);
  words("p", head, "Name:", "sol-blank");
  for (const note of notes) words("p", paper, note, "sol-paper-note");
  const list = make("div", "sol-paper-tasks", paper);
  tasks.forEach(({ question, scene, choices, blanks }, at) => {
    const task = make("section", scene?.width > 900 ? "sol-is-wide" : "", list);
    words("b", task, `${at + 1}. ${question}`);
    if (scene) drawScene(task, scene);
    for (const choice of choices) words("p", task, `○ ${choice}`);
    for (const label of blanks) words("p", task, label, "sol-blank");
  });
  if (key.length) {
    const page = make("div", "sol-paper-key", paper);
    words("h1", page, `Answer key: ${title}`);
    key.forEach(([answer, question, why], at) => {
      const entry = make("section", "", page);
      words("b", entry, `${at + 1}. ${answer}`);
      words("p", entry, question, "sol-paper-note");
      words("p", entry, why);
    });
  }
  // A phone prints after `print` has returned, so the sheet stays until the page is used again.
  addEventListener("pointerdown", () => paper.remove(), { once: true });
  print();
}

function drawScene(parent, { width, height, piles, spots, notes, arrows }) {
  const tall = arrows.length ? CARD.height : CARD.printed; // Arrows aim at whole cards.
  const lift = piles.some(([, , , y]) => y > CARD.height) ? CARD.height - tall : 0;
  const lifted = (y) => (y > CARD.height - 30 ? y - lift : y);
  const viewBox = `0 0 ${width} ${height - lift - CARD.height + tall}`;
  const svg = make("svg", "", parent, { viewBox, width: width * 0.42 });
  const box = (look, x, y) =>
    make("rect", look, svg, { x, y: lifted(y), width: CARD.width, height: tall, rx: 7 });
  const text = (look, x, y, letters) => write(make("text", look, svg, { x, y }), letters);
  for (const [key, , x, y, sign] of piles) {
    box("sol-paper-space", x, y);
    const hollow = sign.replace("♥", "♡").replace("♦", "♢");
    const label = /^\d+$/.test(key) ? "space" : hollow && `${hollow}\ufe0e`;
    text("sol-paper-small", x + 50, lifted(y) + tall / 2 + 8, label);
  }
  for (const [face, , , , x, y] of spots) {
    const isDown = face === "back" || face === "??";
    box(isDown ? "sol-paper-down" : "", x, y);
    const index = `${face[0].replace("T", "10")}${SUITS[face[1]]}\ufe0e`;
    if (!isDown) text("", x + 6, lifted(y) + 31, index);
  }
  for (const [letters, x, y, style] of notes) {
    const isLabel = style === "label";
    const up = style === "badge" ? CARD.height - tall : 0;
    text(isLabel ? "sol-paper-label" : "sol-paper-small", x, lifted(y - up) + 7, letters);
  }
  for (const [shaft, head] of arrows) make("path", "", svg, { d: `${shaft} ${head}` });
}
