// A chart's panels, from the data that matplotlib draws too. Words are HTML, so they wrap.

/** @import { Axis, Bars, Plot, Series } from "../protocol" */
import { make, write } from "./dom.js";

const SIGNS = { cross: "✖\ufe0e", star: "★", ring: "◯" };

/**
 * Gives a function from a value to its place, from 0 to 100.
 * @param {Axis} axis
 */
function scaleOf({ low, high, is_log }) {
  const bend = is_log ? Math.log : (value) => value;
  return (value) => (100 * (bend(value) - bend(low))) / (bend(high) - bend(low));
}

function put(parent, className, places, words = "") {
  const element = write(make("span", className, parent), words);
  for (const [side, percent] of Object.entries(places)) element.style[side] = `${percent}%`;
  return element;
}

/** @param {Plot | Bars} panel */
export function drawPanel(parent, panel) {
  const box = make("div", `sol-chart sol-chart-${panel.kind}`, parent);
  write(make("div", "sol-chart-title", box), panel.title);
  if (panel.kind === "bars") drawBars(box, panel);
  else drawPlot(box, panel);
  for (const words of [panel.x.label, ...panel.caption].filter(Boolean)) {
    write(make("div", "sol-chart-caption", box), words);
  }
}

/** @param {Axis} axis */
function drawTicks(parent, axis, side) {
  const [ticks, scale] = [make("div", `sol-ticks sol-ticks-${side}`, parent), scaleOf(axis)];
  ticks.style.setProperty("--count", axis.ticks.length);
  for (const [value, words] of axis.ticks) put(ticks, "", { [side]: scale(value) }, words);
  ticks.classList.toggle(
    "sol-ticks-tall",
    axis.ticks.some(([, words]) => /\n|.{8}/.test(words)),
  );
}

/** @param {Bars} bars */
function drawBars(box, bars) {
  const { x, rows, quotes } = bars;
  const scale = scaleOf(x);
  const span = (track, className, ...ends) => {
    const [left, right] = ends.map(scale).sort((a, b) => a - b);
    return put(track, className, { left, width: right - left });
  };
  rows.forEach(({ label, figure, value, interval, color, notes, undecided }, at) => {
    const row = make("div", "sol-row", box);
    for (const words of [label, figure]) write(make("b", "", row), words);
    const track = make("div", "sol-track", row);
    for (const [tick] of x.ticks)
      put(track, tick ? "sol-grid" : "sol-grid sol-zero", { left: scale(tick) });
    span(track, "sol-span", 0, value).style.backgroundColor = color;
    span(track, "sol-span sol-hatched", value, value + undecided);
    span(track, "sol-whisker", ...interval);
    for (const [, rate] of quotes.filter(([, , rows]) => rows.includes(at))) {
      put(track, "sol-quote", { left: scale(rate) });
    }
    for (const words of notes) write(make("small", "", row), words);
  });
  drawTicks(make("div", "sol-row", box), x, "left");
  for (const [words, rate] of quotes) {
    write(make("div", "sol-chart-caption sol-quoted", box), `${words} ${(100 * rate).toFixed(1)}%`);
  }
}

/** @param {Plot} plot */
function drawPlot(box, plot) {
  const { x, y, series, labels, inches } = plot;
  const legend = make("div", "sol-chart-legend", box);
  write(make("span", "", legend), y.label);
  const frame = make("div", "sol-frame", box);
  frame.style.setProperty("--inches", inches);
  drawTicks(frame, y, "bottom");
  const area = make("div", "sol-area", frame);
  drawTicks(frame, x, "left");
  const [across, up] = [scaleOf(x), scaleOf(y)];
  const svg = make("svg", "", area, { viewBox: "0 -100 100 100", preserveAspectRatio: "none" });
  const at = (x, y) => `${across(x)} ${-up(y)}`;
  const grid = y.has_grid ? y.ticks.map(([value]) => `M0 ${-up(value)}h100`) : [];
  make("path", "sol-grid", svg, { d: grid.join("") });
  for (const each of series) {
    const { kind, points, color, size, name } = each;
    if (kind in SIGNS) {
      for (const [x, y] of points) {
        const sign = put(area, "sol-sign", { left: across(x), bottom: up(y) }, SIGNS[kind]);
        Object.assign(sign.style, { color, fontSize: `${1.25 * size}px` });
      }
    } else {
      const path = make("path", `sol-series-${kind}`, svg, { d: outlineOf(each, at) });
      Object.assign(path.style, { color, strokeWidth: `${1.25 * size}px` });
    }
    if (name) {
      const key = write(make("span", "", legend), name);
      key.prepend(write(make("span", ""), SIGNS[kind] ?? (kind === "dot" ? "●" : "■")), " ");
      key.firstChild.style.color = color;
    }
  }
  for (const [x, y, words, color] of labels) {
    put(area, "sol-label", { left: across(x), bottom: up(y) }, words).style.color = color;
  }
}

/** @param {Series} series */
function outlineOf({ kind, points, size }, at) {
  const through = (places) => (places.length ? `M${places.join("L")}` : "");
  if (kind === "line") return through(points.map(([x, y]) => at(x, y)));
  if (kind === "band") {
    const highs = points.map(([x, , high]) => at(x, high));
    return through([...points.map(([x, low]) => at(x, low)), ...highs.reverse()]);
  }
  const outlines = {
    strokes: ([x1, y1, x2, y2]) => through([at(x1, y1), at(x2, y2)]),
    whiskers: ([x, low, high]) => `M${at(x, low)}m-1 0h2m-1 0L${at(x, high)}m-1 0h2`,
    bars: ([x, y]) => {
      const [left, right] = [x - size / 2, x + size / 2];
      return through([at(left, 0), at(left, y), at(right, y), at(right, 0)]);
    },
    // A dot or a square is the cap of a line with no length, so it keeps its shape at any size.
    mark: ([x, y]) => `M${at(x, y)}h0.001`,
  };
  return points.map(outlines[kind] ?? outlines.mark).join("");
}
