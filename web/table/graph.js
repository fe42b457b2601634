// The graph of a review: the player's own chance, move by move. A click goes to that move.

/** @import { Graph } from "../protocol" */
import { make, write } from "./dom.js";

const KEY = "White: decisions, with ✕ where one was costly. Blue: cards turning up.";

/** @param {Graph} graph */
export function drawGraph(box, graph, send) {
  box.hidden = !graph;
  box.replaceChildren();
  if (!graph) return;
  const { chances, chosen, marks, cursor, peek, is_rough } = graph;
  const key = `${is_rough ? "Your outlook, roughly" : "Your chance"}. ${KEY}`;
  if (peek) write(make("div", "sol-graph-peek", box), peek);
  const top = Math.ceil(20 * Math.max(0.05, ...chances, ...chosen)) / 20;
  const x = (count) => (100 * count) / chosen.length;
  const y = (chance) => 100 - (100 * chance) / top;
  const line = (x1, y1, x2, y2) => `M${x(x1)} ${y(y1)}L${x(x2)} ${y(y2)}`;
  const paths = {
    cursor: [line(cursor, 0, cursor, top)],
    decisions: chosen.map((chance, at) => line(at, chances[at], at + 1, chance)),
    luck: chosen.map((chance, at) =>
      chance === chances[at + 1] ? "" : line(at + 1, chance, at + 1, chances[at + 1]),
    ),
  };

  const scale = make("div", "sol-graph-scale", box);
  const ends = is_rough ? ["good", "bad"] : [`${Math.round(100 * top)}%`, "0%"];
  for (const end of ends) write(make("div", "", scale), end);
  const plot = make("div", "sol-graph-plot", box, { role: "img", "aria-label": key });
  const svg = make("svg", "", plot, { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  for (const [name, parts] of Object.entries(paths)) {
    make("path", `sol-graph-${name}`, svg, { d: parts.join("") });
  }
  for (const [number, isCostly] of marks) {
    const mark = make("span", `sol-graph-mark${isCostly ? " sol-graph-costly" : ""}`, plot);
    write(mark, isCostly ? "✕" : "●");
    mark.style.left = `${x(isCostly ? number - 1 : number)}%`;
    mark.style.top = `${y((isCostly ? chances : chosen)[number - 1])}%`;
  }
  write(make("div", "sol-graph-key", box, { "aria-hidden": true }), key);
  plot.onclick = ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    send({ do: "rewind", value: Math.round(((clientX - left) / width) * chosen.length) });
  };
}
