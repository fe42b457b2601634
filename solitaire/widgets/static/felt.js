// The live table: a status line, the cards, and the list of moves.

// One set of images serves every board on the page.
async function imagesOf(host, reference) {
  const art = await host.getModel(reference);
  globalThis.solitaireImages ??= {};
  globalThis.solitaireImages[reference] ??= Object.fromEntries(
    Object.entries(art.get("faces")).map(([face, svg]) => [
      face,
      URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })),
    ]),
  );
  return globalThis.solitaireImages[reference];
}

function drawStrip(strip, { words, verdicts, cursor }, send) {
  const hadFocus = strip.contains(document.activeElement);
  strip.hidden = !words?.length;
  strip.replaceChildren();
  words?.forEach((text, count) => {
    const verdict = verdicts[count] ?? "";
    const chip = make("button", `sol-chip sol-chip-${verdict}`, strip, {
      tabindex: count === cursor ? 0 : -1,
      "aria-current": count === cursor,
      "data-lm-suppress-shortcuts": true,
    });
    chip.textContent = text + ({ won: " ✓", lost: " ✗", unknown: " ?" }[verdict] ?? "");
    chip.classList.toggle("sol-chip-ahead", count > cursor);
    chip.onclick = () => send({ do: "rewind", count });
    chip.onkeydown = ({ key }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (step) send({ do: "rewind", count: count + step });
    };
  });
  const current = strip.children[cursor];
  if (current) strip.scrollTop = current.offsetTop - 26; // Its row, under one whole row.
  if (hadFocus) current?.focus({ preventScroll: true });
}

async function render({ model, el, host }) {
  const images = await imagesOf(host, model.get("art"));
  const felt = make("div", "sol-felt tex2jax_ignore mathjax_ignore", el);
  const goal = make("div", "sol-goal", felt);
  const status = make("div", "sol-status", felt, { "aria-hidden": true });
  const voice = make("div", "sol-voice", felt, { role: "status", "aria-live": "polite" });
  const table = make("div", "sol-table", make("div", "sol-cloth", felt), {
    "aria-label": `Card table. ${KEYS_HELP}`,
    // Without this, JupyterLab takes the keys: "m" would turn the cell into text.
    "data-lm-suppress-shortcuts": true,
  });
  make("div", "sol-keys", felt, { "aria-hidden": true }).textContent = KEYS_HELP;
  const strip = make("div", "sol-strip", felt, { role: "group", "aria-label": "Moves" });
  const bubble = make("div", "sol-bubble", felt, { "aria-hidden": true, hidden: "" });

  const send = (message) => model.send(message);
  const announce = (words) => (voice.textContent = words);
  const cards = new Cards(table, images);
  const hand = new Hand(cards, send, announce);
  listenToPointer(cards, hand);
  const showCursor = listenToKeyboard(cards, hand, send, announce);
  let timer;
  let wasWon = true; // A game that opens won gets no celebration.
  let pointerY = 0;
  table.addEventListener("pointerup", (event) => (pointerY = event.clientY));
  table.addEventListener("pointerdown", () => (bubble.hidden = true));

  // Far down a long column the status line is out of sight, and a refusal would go unread.
  function repeatByPointer() {
    const line = status.getBoundingClientRect();
    bubble.hidden = document.elementFromPoint(line.x + 5, line.y + line.height / 2) === status;
    bubble.style.top = `${pointerY - felt.getBoundingClientRect().top}px`;
  }

  function update() {
    const scene = model.get("scene");
    if (!scene.piles) return;
    hand.reset(scene.targets);
    cards.draw(scene);
    showCursor();
    table.tabIndex = scene.targets ? 0 : -1;
    table.setAttribute("role", scene.targets ? "application" : "group");
    goal.textContent = scene.goal;
    status.textContent = bubble.textContent = scene.status;
    felt.dataset.tone = scene.tone;
    felt.dataset.serial = scene.serial;
    announce(scene.spoken);
    bubble.hidden = true;
    if (scene.tone === "bad" && pointerY) repeatByPointer();
    pointerY = 0;
    drawStrip(strip, scene.strip, send);
    if (scene.won && !wasWon) cards.celebrate();
    wasWon = scene.won;
    clearTimeout(timer);
    if (scene.tick) timer = setTimeout(() => send({ do: "tick", count: scene.serial }), scene.tick);
  }
  model.on("change:scene", update);
  update();
  return () => clearTimeout(timer);
}

export default { render };
