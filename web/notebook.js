// A live table as a Jupyter widget. solitaire/hosts/notebook.py is the other end.

/** @import { Screen } from "./protocol" */
import { Felt } from "./table/felt.js";
import "./notebook.css";

const AGAIN = "To go on, choose Run → Run All Cells.";
const SLOW =
  "Waiting for Python, which may be busy with another cell. " +
  "If nothing is running, choose Run → Run All Cells.";
const STOPPED = `Python has stopped or restarted, and so has this table. ${AGAIN}`;
const KEPT = " Any game that you played here is under New game → Your games.";
const CUT_OFF =
  "This table has lost its connection to Jupyter. " +
  `If Jupyter was closed, start it again and reload this page. ${AGAIN}`;
const ENDED = ["restarting", "autorestarting", "terminating", "dead"];

// JupyterLab tells of its kernel. In other notebooks a table finds out by getting no answer.
function watchKernel(kernel, signal, { stop, cut, mend }) {
  const slots = {
    statusChanged: (_, status) => ENDED.includes(status) && stop(),
    connectionStatusChanged: (_, status) => (status === "connected" ? mend() : cut()),
    disposed: stop,
  };
  for (const [name, slot] of Object.entries(slots)) {
    kernel?.[name]?.connect(slot);
    signal.addEventListener("abort", () => kernel?.[name]?.disconnect(slot));
  }
}

export default () => {
  const views = { open: 0, made: 0 };
  let hasStopped = false;

  async function render({ model, el, signal }) {
    const manager = model.widget_manager;
    const part = (owner, name) => manager.get_model(owner.get(name).replace("IPY_MODEL_", ""));
    const lines = [await part(model, "line")];
    if (model.get("beside")) lines.push(await part(await part(model, "beside"), "line"));
    if (signal.aborted) return;

    // As for a link in a markdown cell, so that the lesson opens in a tab of JupyterLab's.
    async function linkTo(anchor, notebook) {
      const { resolver, linkHandler } = manager.rendermime ?? {};
      if (resolver)
        linkHandler?.handleLink(anchor, await resolver.resolveUrl(notebook.split("#")[0]));
    }

    el.classList.add("sol-host");
    el.classList.toggle("sol-pair", lines.length > 1);
    for (const line of lines) {
      const post = (message) => hasStopped || line.send(message);
      const felt = new Felt(el, { post, slow: SLOW, linkTo });
      /** @returns {Screen} */
      const latest = () => JSON.parse(line.get("screen"));
      const show = () => felt.show(latest());
      const showAgain = () => felt.show({ ...latest(), events: [] });
      const stop = () => {
        hasStopped = true;
        felt.stall(STOPPED + (felt.screen.moves?.words.length ? KEPT : ""));
      };
      showAgain();
      if (hasStopped || line.comm_live === false) stop();
      line.on("change:screen", show);
      line.on("comm_live_update", stop);
      watchKernel(manager.kernel, signal, {
        stop,
        cut: () => hasStopped || felt.stall(CUT_OFF),
        mend: () => hasStopped || showAgain(),
      });
      signal.addEventListener("abort", () => {
        line.off("change:screen", show);
        line.off("comm_live_update", stop);
        felt.remove();
      });
    }

    // Python closes a table that is no longer shown anywhere.
    const [line] = lines;
    if (!hasStopped) line.send({ do: "views", open: ++views.open, made: ++views.made });
    signal.addEventListener("abort", () => {
      views.open -= 1;
      if (line.comm_live && !hasStopped) line.send({ do: "views", ...views });
    });
  }

  return { render };
};
