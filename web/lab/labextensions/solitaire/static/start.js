// A JupyterLab extension: the "Start this lesson" button's command, and a closed sidebar.
// It is served as written. Only the `solitaire` command and Binder put it on Jupyter's path.
(() => {
  const COMMAND = "solitaire:start-lesson";
  const BUTTON = `button[data-commandlinker-args*="${COMMAND}"]`;
  const CHECKSUMS = new URL("lessons.json", document.currentScript.src);
  const PHONE_PX = 600;
  const running = new WeakSet();
  let shared; // JupyterLab's own packages, by name and then by version.

  async function load(name) {
    const [version] = Object.values(shared[name]);
    return (await version.get())();
  }

  function isNotebook(panel) {
    return Boolean(panel?.content?.model?.cells);
  }

  function say(panel, words) {
    for (const button of panel.node.querySelectorAll(BUTTON)) button.textContent = words;
  }

  // Run All wipes every picture at once, and scrolls to the end. Here each picture stays until
  // its cell's turn, and the page does not move.
  async function runCells(panel) {
    const { CodeCell } = await load("@jupyterlab/cells");
    const session = panel.sessionContext;
    await session.ready;
    if (session.hasNoKernel) await session.startKernel();
    await session.session.kernel.info;
    for (const cell of [...panel.content.widgets]) {
      if (cell.isDisposed || cell.model.type !== "code") continue;
      const reply = await CodeCell.execute(cell, session);
      if (reply && reply.content.status !== "ok") throw new Error("A cell failed.");
    }
  }

  async function startLesson(panel) {
    if (running.has(panel)) return;
    running.add(panel);
    say(panel, "Starting…");
    try {
      await runCells(panel);
      say(panel, "Ready. Read on ↓");
    } catch (error) {
      console.warn(error);
      say(panel, "It stopped early. Start again");
    } finally {
      running.delete(panel);
    }
  }

  async function digest(cells) {
    const text = cells.map((cell) => cell.sharedModel.getSource()).join("\0");
    const bytes = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
    return [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  }

  // Jupyter's signature covers only code cells, so a button in markdown would still ask "Trust".
  // Spare that question only where the code cells are signed, and every cell is the kit's own.
  async function trustOwnLesson(panel) {
    if (!isNotebook(panel)) return;
    const lessons = Object.values(await (await fetch(CHECKSUMS)).json());
    await panel.context.ready;
    const cells = [...panel.content.model.cells];
    if (cells.some((cell) => cell.type === "code" && !cell.trusted)) return;
    const found = await digest(cells);
    if (lessons.some((lesson) => lesson.cells === found)) {
      for (const cell of cells) cell.trusted = true;
    }
  }

  function makeRoom(shell) {
    shell.collapseLeft();
    // On a phone even the sidebars' icons take a sixth of the width. The View menu has them.
    for (const side of ["left", "right"]) {
      if (innerWidth < PHONE_PX && shell.isSideTabBarVisible(side)) {
        shell.toggleSideTabBarVisibility(side);
      }
    }
  }

  function activate(app) {
    app.commands.addCommand(COMMAND, {
      label: "Start this lesson",
      describedBy: { args: { type: "object", properties: {} } },
      isEnabled: () => isNotebook(app.shell.currentWidget),
      execute: () => startLesson(app.shell.currentWidget),
    });
    // A double click would open the button's cell for editing.
    const spare = (event) => event.target.closest?.(BUTTON) && event.stopPropagation();
    document.addEventListener("dblclick", spare, true);
    app.shell.currentChanged.connect((_, { newValue }) => trustOwnLesson(newValue));
    app.restored.then(() => makeRoom(app.shell));
  }

  // JupyterLab loads an extension as a Module Federation container, which is these two functions.
  const plugin = { id: "solitaire:lessons", autoStart: true, activate };
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB.solitaire = {
    init(scope) {
      shared = scope;
    },
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
