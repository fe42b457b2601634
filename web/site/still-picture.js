// <still-picture>: a chart, or a picture of tables, drawn from its data.

import { drawPicture } from "../table/picture.js";

export class StillPicture extends HTMLElement {
  connectedCallback() {
    drawPicture(this, JSON.parse(this.dataset.drawing), this.dataset.text);
  }
}
