// Where the site's files are. The build writes this on the page's script tag.

const { top, assets, folders } = JSON.parse(document.currentScript.dataset.settings);

export const addressOf = (path) => new URL(top + path, location.href).href;
export const asset = (name) => addressOf(assets[name]);

// A link to the lesson that is open starts it again. Any other lesson opens where it was left.
export function linkTo(anchor, link) {
  const [notebook, step] = link.split("#");
  // From a set, the lesson's page shows the way back.
  const query = anchor.closest('[data-follows-link="practice"]') ? "?assigned" : "";
  if (step) return anchor.setAttribute("href", `${addressOf(folders[notebook])}${query}#${step}`);
  const isOpen = notebook === document.body.dataset.lesson;
  anchor.href = isOpen ? `#${document.querySelector(".step").id}` : addressOf(folders[notebook]);
}
