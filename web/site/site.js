// Where the site's files are. The build writes this on the page's script tag.

const { top, assets, folders } = JSON.parse(document.currentScript.dataset.settings);

export const addressOf = (path) => new URL(top + path, location.href).href;
export const asset = (name) => addressOf(assets[name]);
export const linkTo = (anchor, notebook) => (anchor.href = addressOf(folders[notebook]));
