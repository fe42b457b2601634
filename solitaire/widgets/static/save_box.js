// Download, copy, upload and paste. Python writes and reads the text; this only carries it.

function render({ model, el }) {
  el.innerHTML = `
    <details class="sol-save">
      <summary>Save or open a game</summary>
      <div class="sol-row">
        <button class="jupyter-button" name="download">Download</button>
        <button class="jupyter-button" name="copy">Copy as text</button>
        <button class="jupyter-button" name="upload">Upload…</button>
        <button class="jupyter-button" name="open">Open the text below</button>
      </div>
      <input type="file" hidden>
      <textarea rows="6" spellcheck="false" aria-label="Game text"
        placeholder="Paste a saved game, a variant or a position here."></textarea>
    </details>`;
  const [file, text] = [el.querySelector("input"), el.querySelector("textarea")];
  let asked = null;
  // Without this, JupyterLab takes Enter for itself.
  for (const part of el.querySelectorAll("summary, button, textarea")) {
    part.setAttribute("data-lm-suppress-shortcuts", true);
  }
  // It also cancels every line break typed inside a cell, so insert ours by hand.
  text.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    text.setRangeText("\n", text.selectionStart, text.selectionEnd, "end");
  };

  // One byte past the limit is enough for Python to refuse; a huge message would cut the connection.
  async function open(blob) {
    const bytes = await blob.slice(0, model.get("limit") + 1).arrayBuffer();
    model.send({ do: "open" }, undefined, [bytes]);
  }
  const actions = {
    download: () => model.send({ do: (asked = "download") }),
    copy: () => model.send({ do: (asked = "copy") }),
    upload: () => file.click(),
    open: () => open(new Blob([text.value])),
  };
  for (const button of el.querySelectorAll("button")) button.onclick = actions[button.name];
  file.onchange = async () => {
    if (file.files[0]) await open(file.files[0]);
    file.value = "";
  };

  model.on("msg:custom", (saved) => {
    if (asked === "download") {
      const href = URL.createObjectURL(new Blob([saved.text], { type: "text/plain" }));
      Object.assign(document.createElement("a"), { href, download: saved.name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } else if (asked === "copy") {
      text.value = saved.text;
      text.select();
      // If the browser refuses, the text is still there, selected.
      navigator.clipboard?.writeText(saved.text).catch(() => {});
    }
    asked = null;
  });
}

export default { render };
