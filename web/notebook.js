// A live table as a Jupyter widget. solitaire/widgets/host.py is the other end.

import { Felt } from "./table/felt.js";
import "./notebook.css";

const AGAIN = "To go on, choose Run → Run All Cells.";
const SLOW =
  "Waiting for Python, which may be busy with another cell. " +
  "If nothing is running, choose Run → Run All Cells.";
const STOPPED = `Python has stopped or restarted, and so has this table. ${AGAIN}`;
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
    const line = await manager.get_model(model.get("line").replace("IPY_MODEL_", ""));
    if (signal.aborted) return;
    const post = (message) => hasStopped || line.send(message);
    // As for a link in a markdown cell, so that the lesson opens in a tab of JupyterLab's.
    async function linkTo(anchor, notebook) {
      const { resolver, linkHandler } = manager.rendermime ?? {};
      if (resolver) linkHandler?.handleLink(anchor, await resolver.resolveUrl(notebook));
    }
    el.classList.add("sol-host");
    const felt = new Felt(el, { post, slow: SLOW, linkTo });
    const show = () => felt.show(JSON.parse(line.get("screen")));
    const stop = () => {
      hasStopped = true;
      const kept = felt.screen.moves?.words.length ? " The board will offer you this game." : "";
      felt.stall(STOPPED + kept);
    };
    show();
    if (hasStopped || line.comm_live === false) stop();
    line.on("change:screen", show);
    line.on("comm_live_update", stop);
    watchKernel(manager.kernel, signal, {
      stop,
      cut: () => hasStopped || felt.stall(CUT_OFF),
      mend: () => hasStopped || show(),
    });

    // Python closes a table that is no longer shown anywhere.
    post({ do: "views", open: ++views.open, made: ++views.made });
    signal.addEventListener("abort", () => {
      line.off("change:screen", show);
      line.off("comm_live_update", stop);
      felt.remove();
      views.open -= 1;
      if (line.comm_live) post({ do: "views", ...views });
    });
  }
  return { render };
};
