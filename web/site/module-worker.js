// Pyodide refuses a classic worker, which it knows by this function. But a sandbox can start no
// other kind, and our Pyodide is bundled, so it has nothing to import.
Object.defineProperty(self, "importScripts", { value: undefined });
