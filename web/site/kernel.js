// The solver's WebAssembly. solitaire/solver/kernel/browser.py asks for it when first it is needed.

const PATH = "/kernel.so";

// `read` gives its bytes.
export function offerKernel(python, read) {
  const fetch = () => {
    python.FS.writeFile(PATH, new Uint8Array(read()));
    return PATH;
  };
  python.registerJsModule("kernel_library", { fetch });
}
