// What stands under the cards: the list of moves, tables of words, or the map of the course.

/** @import { LessonRow, MoveList, Sheet } from "../protocol" */
import { make, write } from "./dom.js";

const SIGNS = { won: " ✓", lost: " ✗", unknown: " ?" };

/** @param {MoveList} moves */
export function drawMoves(strip, moves, send) {
  const { words = [], verdicts = [], cursor = 0 } = moves ?? {};
  const hadFocus = strip.contains(document.activeElement);
  strip.hidden = !moves;
  while (strip.children.length > words.length) strip.lastChild.remove();
  words.forEach((text, count) => {
    const verdict = verdicts[count] ?? "";
    const chip = strip.children[count] ?? newChip(strip, count, send);
    write(chip, text + (SIGNS[verdict] ?? ""));
    chip.className = `sol-chip sol-chip-${verdict}${count > cursor ? " sol-chip-ahead" : ""}`;
    chip.tabIndex = count === cursor ? 0 : -1;
    chip.ariaCurrent = count === cursor;
  });
  const current = strip.children[cursor];
  if (!current) return;
  if (hadFocus) current.focus({ preventScroll: true });
  // In the next frame, so that the page is laid out only once.
  requestAnimationFrame(() =>
    strip.scrollTo(current.offsetLeft - strip.clientWidth / 2, current.offsetTop - 56),
  );
}

function newChip(strip, count, send) {
  const chip = make("button", "", strip, { type: "button" });
  chip.onclick = () => send({ do: "rewind", value: count });
  chip.onkeydown = ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step) send({ do: "rewind", value: count + step });
  };
  return chip;
}

export function drawTiles(list, tiles = []) {
  list.hidden = !tiles.length;
  list.replaceChildren();
  for (const [value, label] of tiles) {
    const tile = make("div", "", list);
    write(make("dt", "", tile), label);
    write(make("dd", "", tile), value);
  }
}

export function drawSheets(box, sheets = []) {
  box.hidden = !sheets.length;
  box.replaceChildren();
  for (const sheet of sheets) addSheet(box, sheet);
}

/** @param {Partial<Sheet>} sheet */
function addSheet(box, sheet) {
  const { caption, heading, rows, bars, note, has_code } = sheet;
  const table = make("table", caption ? "sol-figures" : "", box);
  table.classList.toggle("sol-with-code", Boolean(has_code));
  if (caption) write(make("caption", "", table), caption);
  const head = make("tr", "", make("thead", "", table));
  const colspan = heading.length === 1 ? 2 : 1;
  for (const words of heading) write(make("th", "", head, { colspan }), words);
  const body = make("tbody", "", table);
  rows.forEach((cells, at) => {
    const row = make("tr", "", body);
    for (const words of cells) write(make("td", "", row), words);
    if (bars?.[at]) addBar(row.lastChild, bars[at]);
  });
  if (note) write(make("p", "", box), note);
}

// A share as a bar. With an interval, the bar is that, and a dot marks the share.
function addBar(cell, [at, interval]) {
  const [low, high] = interval ?? [0, at];
  const bar = make("span", interval ? "sol-bar sol-interval" : "sol-bar", cell);
  for (const [name, share] of Object.entries({ at, low, high })) {
    bar.style.setProperty(`--${name}`, `${100 * share}%`);
  }
}

// A finger cannot hover, so the fields' tips are listed too.
export function drawLegend(details, rows) {
  details.hidden = !rows.length;
  details.replaceChildren();
  if (!rows.length) return;
  write(make("summary", "", details), "What the switches mean");
  addSheet(make("div", "", details), { heading: ["Switch", "Meaning"], rows });
}

/** @param {LessonRow[]} lessons */
export function drawLessons(list, lessons = [], linkTo) {
  list.hidden = !lessons.length;
  list.replaceChildren();
  const paths = new Map();
  for (const { href, title, about, path, done, total, is_next } of lessons) {
    if (!paths.has(path)) {
      const box = make("li", total ? "sol-path" : "sol-pages", list);
      write(make("b", "", box), path);
      paths.set(path, box);
    }
    const row = make("a", "", paths.get(path), { href });
    linkTo(row, href);
    write(make("b", "", row), title);
    row.classList.toggle("sol-next", is_next);
    if (!total) continue;
    write(make("span", "", row), about);
    const count = done === total ? "✓ Done" : `${done} of ${total} ${total > 1 ? "tasks" : "task"}`;
    write(make("small", "", row), is_next ? `Next · ${count}` : count);
    row.style.setProperty("--done", `${(100 * done) / total}%`);
  }
}
