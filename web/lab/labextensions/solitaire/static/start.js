// A JupyterLab extension: the "Start this lesson" button's command, and a closed sidebar.
// It is served as written. Only the `solitaire` command and Binder put it on Jupyter's path.
(() => {
  const COMMAND = "solitaire:start-lesson";
  const BUTTON = `button[data-commandlinker-args*="${COMMAND}"]`;
  const CHECKSUMS = new URL("lessons.json", document.currentScript.src);
  const PHONE_PX = 600;
  const SETTLING_MS = 20_000;
  const running = new WeakSet();
  const watched = new WeakSet();
  let shared; // JupyterLab's own packages, by name and then by version.

  async function load(name) {
    const [version] = Object.values(shared[name]);
    return (await version.get())();
  }

  function isNotebook(panel) {
    return Boolean(panel?.content?.model?.cells);
  }

  // With no words, the button gets back the label that its notebook gave it.
  function say(panel, words) {
    for (const cell of panel.content.widgets) {
      for (const button of cell.node.querySelectorAll(BUTTON)) {
        button.dataset.label ??= button.textContent;
        button.textContent = words ?? button.dataset.label;
      }
    }
  }

  // Run All wipes every picture at once, and scrolls to the end. Here each picture stays until
  // its cell's turn, and the page goes to the first table. Returns the cell that failed, if any.
  async function runCells(panel) {
    const { CodeCell } = await load("@jupyterlab/cells");
    const session = panel.sessionContext;
    await session.ready;
    if (session.hasNoKernel) await session.startKernel();
    await session.session.kernel.info;
    const scroller = panel.content.outerNode;
    let top = scroller.scrollTop;
    for (const cell of [...panel.content.widgets]) {
      if (cell.isDisposed || cell.model.type !== "code") continue;
      // The promise is rejected if the kernel dies or restarts in the middle of the cell.
      const succeeded = await CodeCell.execute(cell, session).then(
        (reply) => !reply || reply.content.status === "ok",
        () => false,
      );
      if (!succeeded) return cell;
      // Only once, and not if the reader has scrolled somewhere meanwhile.
      if (cell.model.outputs.length && scroller.scrollTop === top) {
        top = undefined;
        bringIntoView(cell);
      }
    }
  }

  // A live table gets its height some time after its cell has run. Until the reader takes over,
  // or that time is surely past, the cell's end is kept at the bottom of the window.
  function bringIntoView(cell) {
    const growing = new ResizeObserver(() => cell.node.scrollIntoView({ block: "nearest" }));
    const stop = () => growing.disconnect();
    growing.observe(cell.node);
    for (const name of ["wheel", "pointerdown", "keydown"]) {
      addEventListener(name, stop, { once: true, capture: true });
    }
    setTimeout(stop, SETTLING_MS);
  }

  async function showFailure(panel, cell) {
    const number = cell.model.executionCount;
    say(panel, `It stopped ${number ? `at cell [${number}]` : "early"}. Start again`);
    const notebook = panel.content;
    notebook.deselectAll();
    notebook.activeCellIndex = notebook.widgets.indexOf(cell);
    await notebook.scrollToCell(cell, "start");
  }

  async function startLesson(panel) {
    if (running.has(panel)) return;
    running.add(panel);
    say(panel, "Starting…");
    try {
      const failed = await runCells(panel);
      if (failed) await showFailure(panel, failed);
      else say(panel, "Ready. Read on ↓");
    } catch (error) {
      console.warn(error);
      say(panel, "It stopped early. Start again");
    } finally {
      running.delete(panel);
    }
  }

  // A new kernel has run none of the cells, so the lesson is no longer ready.
  function followKernel(panel) {
    const reset = () => running.has(panel) || say(panel);
    panel.sessionContext.kernelChanged.connect(reset);
    panel.sessionContext.statusChanged.connect((_, status) => {
      if (["restarting", "autorestarting", "dead"].includes(status)) reset();
    });
  }

  async function digest(cells) {
    const text = cells.map((cell) => cell.sharedModel.getSource()).join("\0");
    const bytes = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
    return [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  }

  // The server lists the cells that this user has trusted: see solitaire/command/trust.py.
  async function askServer(method, cellsDigest) {
    const { ServerConnection } = await load("@jupyterlab/services");
    const settings = ServerConnection.makeSettings();
    const address = `${settings.baseUrl}solitaire/trusted/${cellsDigest}`;
    const response = await ServerConnection.makeRequest(address, { method }, settings);
    return response.ok && (await response.json()) === true;
  }

  // Jupyter forgets that it trusted the markdown cells, so the button would ask at each opening.
  // A signature is not enough to skip that: Jupyter signs any notebook that is run and saved.
  // The cells must also be those of a lesson as it was built, or ones that this user trusted.
  async function restoreTrust(panel) {
    const lessons = Object.values(await (await fetch(CHECKSUMS)).json());
    await panel.context.ready;
    const cells = [...panel.content.model.cells];
    if (cells.some((cell) => cell.type === "code" && !cell.trusted)) return;
    const found = await digest(cells);
    if (lessons.some((lesson) => lesson.cells === found) || (await askServer("GET", found))) {
      for (const cell of cells) cell.trusted = true;
    }
  }

  // A notebook that is saved while wholly trusted stays trusted, with the learner's edits.
  function rememberTrust(panel) {
    panel.context.saveState.connect(async (_, state) => {
      const cells = [...panel.content.model.cells];
      if (state === "started" && cells.every((cell) => cell.trusted)) {
        await askServer("PUT", await digest(cells));
      }
    });
  }

  function watch(panel) {
    if (!isNotebook(panel)) return;
    restoreTrust(panel);
    if (watched.has(panel)) return;
    watched.add(panel);
    followKernel(panel);
    rememberTrust(panel);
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
    app.shell.currentChanged.connect((_, { newValue }) => watch(newValue));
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
