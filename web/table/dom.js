// Small helpers for making and placing elements.

/** @returns {any} */
export function make(tag, className, parent, attributes = {}) {
  const element = ["svg", "path", "rect", "text"].includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  if (className) element.setAttribute("class", className);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  // Without this, JupyterLab takes the keys: "m" would turn the cell into text.
  if (element.tabIndex >= 0 || "tabindex" in attributes)
    element.dataset.lmSuppressShortcuts = "true";
  parent?.append(element);
  return element;
}

/** @returns {any[]} */
export const all = (selector) => [...document.querySelectorAll(selector)];

export const isTouch = () => matchMedia("(pointer: coarse)").matches;

// Words are only ever set as text, so nothing that a user typed can become markup.
export function write(element, words) {
  if (element.textContent !== words) element.textContent = words;
  return element;
}

export function moveTo(element, { x, y }) {
  element.style.setProperty("--x", x);
  element.style.setProperty("--y", y);
}

// Gives a function that calls `draw` only when the data differs from last time.
export function whenChanged(draw) {
  let last;
  return (data) => {
    const now = JSON.stringify(data ?? null);
    if (now !== last) draw(data);
    last = now;
  };
}
