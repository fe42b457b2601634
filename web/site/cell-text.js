// The scratch page's cells as a link, and as a notebook.

export const MAX_CELLS = 100;
const MAX_BYTES = 100_000;
const TOO_LONG = `A link can hold at most ${MAX_BYTES.toLocaleString("en")} bytes of code.`;

// A link is the cells as JSON, then gzip, then base64 with the letters that an address allows.
export async function writeLink(sources) {
  const json = new Blob([JSON.stringify(sources)]);
  if (json.size > MAX_BYTES) throw new Error(`${TOO_LONG} Download a notebook instead.`);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream("gzip")));
  const letters = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) =>
    String.fromCharCode(byte),
  );
  return btoa(letters.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function readLink(text) {
  let [size, sources] = [0, undefined];
  const limit = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_BYTES) throw new Error();
      output.enqueue(chunk);
    },
  });
  try {
    // Mail may break a link's line, and a sentence may end right after it.
    const base64 = decodeURIComponent(text)
      .replace(/[^\w-]/g, "")
      .replaceAll("-", "+")
      .replaceAll("_", "/");
    const packed = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
    const json = packed.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit);
    sources = await new Response(json).json();
  } catch {
    throw new Error(size > MAX_BYTES ? TOO_LONG : "It is cut short or damaged. Ask for it again.");
  }
  const isCells = Array.isArray(sources) && sources.every((each) => typeof each === "string");
  if (!isCells || !sources.length || sources.length > MAX_CELLS) {
    throw new Error(`It does not hold from 1 to ${MAX_CELLS} cells.`);
  }
  return sources;
}

export function asNotebook(sources) {
  const cells = ["import solitaire as sol", ...sources].map((source, at) => {
    return {
      id: `cell-${at + 1}`,
      cell_type: "code",
      metadata: {},
      execution_count: null,
      outputs: [],
      source,
    };
  });
  const kernelspec = { name: "python3", display_name: "Python 3", language: "python" };
  return JSON.stringify(
    { cells, metadata: { kernelspec }, nbformat: 4, nbformat_minor: 5 },
    null,
    1,
  );
}
