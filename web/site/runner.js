// Runs a page's cells in turn, each after those that it needs, and looks after their tables.

import { Ended, Sandbox } from "./sandbox.js";

const RESTARTED = "Python started afresh, so earlier cells will run again as they are needed.";

export class Runner {
  // `storage` is one of keepers.js.
  constructor(storage) {
    this.storage = storage;
    this.cells = [];
    this.tables = new Map(); // By Python's number for each.
    this.ran = new Map(); // The text of each cell that last ran to its end.
    this.queue = Promise.resolve();
    this.waiting = new Set();
    this.stops = 0;
  }

  warmUp() {
    if (this.python?.hasFailed) this.python = undefined;
    this.python ??= new Sandbox(this.storage.open(), (news) => this.hear(news));
    return this.python;
  }

  run(cell) {
    if (this.waiting.has(cell)) return;
    this.waiting.add(cell);
    const stops = this.stops;
    const isWanted = () => stops === this.stops;
    cell.setState("running", this.python?.isReady ? "Waiting for Python…" : "Starting Python…");
    this.queue = this.queue.then(async () => {
      if (isWanted()) await this.runWithNeeds(cell, isWanted).catch((error) => this.recover(error));
      if (isWanted()) this.waiting.delete(cell);
    });
  }

  // As in Jupyter, this also calls off the cells that are waiting.
  stop() {
    this.stops += 1;
    for (const cell of this.waiting) if (cell !== this.current) cell.setState("done", "Stopped.");
    this.waiting.clear();
    this.python?.stop(true);
  }

  async plan(cell, sourceOf) {
    const upToIt = this.cells.slice(0, this.cells.indexOf(cell) + 1);
    if (!upToIt.length) return []; // It was deleted.
    const cells = upToIt.map((each) => [each.name, sourceOf(each)]);
    const names = await this.warmUp().ask({ do: "plan", cells });
    return upToIt.filter((each) => names.includes(each.name));
  }

  async runWithNeeds(cell, isWanted) {
    for (const each of await this.plan(cell, ({ source }) => source)) {
      if (!isWanted()) return;
      if (each !== cell) cell.say("First, an earlier cell that this one needs is running…");
      // A game on an earlier cell's table goes on, since nobody asked for a new one.
      const isWhole = await this.runOne(each, each.source, each === cell ? null : memosOf(each));
      if (!isWhole && each !== cell && isWanted()) return this.blame(each, cell);
    }
    cell.reveal();
  }

  async runOne(cell, source, memos) {
    this.current = cell;
    this.ran.delete(cell);
    cell.begin(source);
    const isWhole = await this.python.ask({ do: "run", name: cell.name, source, memos });
    if (isWhole) this.ran.set(cell, source);
    this.current = undefined;
    cell.clear();
    cell.setState("done");
    return isWhole;
  }

  blame(earlier, cell) {
    const step = earlier.element.closest(".step")?.querySelector("h2")?.textContent;
    const error = earlier.output.querySelector(".error")?.textContent;
    cell.begin(cell.source);
    cell.show({
      error: `This needs ${step ? `the cell in “${step}”` : "an earlier cell"}, which failed. ${error}`,
    });
    cell.setState("done");
  }

  // Python was ended, or has broken down, or never started. A new one brings the tables back.
  async recover(error) {
    const [python, stopped] = [this.python, this.current];
    const reason =
      error instanceof Ended ? "Stopped." : `Python broke down (${error.message.slice(0, 200)}).`;
    const words = python?.isReady
      ? `${reason} ${RESTARTED}`
      : "Python could not start. Part of the site did not load. Press Run to try again.";
    python?.end();
    this.python = this.current = undefined;
    this.tables.clear();
    for (const cell of new Set([...this.waiting, stopped].filter(Boolean))) {
      if (cell !== stopped) cell.begin(cell.source);
      cell.output.querySelector(".progress")?.remove();
      cell.show({ error: words });
      cell.setState("done");
    }
    this.waiting.clear();
    this.stops += 1;
    await this.bringTablesBack().catch((error) => this.recover(error));
  }

  // Only text that has run before is run, and each cell is tried once.
  async bringTablesBack() {
    const [ran, stops] = [this.ran, this.stops];
    this.ran = new Map();
    for (const cell of this.cells.filter((each) => ran.has(each) && memosOf(each).length)) {
      for (const each of await this.plan(cell, (each) => ran.get(each) ?? "")) {
        if (stops === this.stops) await this.runOne(each, ran.get(each), memosOf(each));
      }
    }
  }

  hear({ cell: name, output, table, part, screen, memo }) {
    const cell = this.current?.name === name ? this.current : undefined;
    if (screen) {
      this.isThinking = screen.is_busy;
      const element = this.tables.get(table);
      if (!element?.isConnected) return this.tables.delete(table);
      element.memo = memo || element.memo;
      element.show(part, screen);
    } else if ("table" in output) this.connect(output.table, cell?.addTable(output.parts));
    else cell?.show(output);
  }

  connect(table, element) {
    if (!element) return;
    const python = this.python;
    this.tables.set(table, element);
    element.onStop = () => this.current || python.stop(true);
    element.onMessage = (part, message) => {
      const hasMovedOn = !["tick", "fit", "look", "stop"].includes(message.do);
      if (this.isThinking && hasMovedOn && !this.current) python.stop(false);
      python.ask({ do: "handle", table, part, message }).catch((error) => {
        this.queue = this.queue.then(() => this.python === python && this.recover(error));
      });
    };
  }
}

// For each table of a cell, which of the kept games is on it.
const memosOf = (cell) =>
  [...cell.output.querySelectorAll("live-table")].map((table) => table.memo ?? "");
