// Starting Python. The first start imports Bedside and keeps a snapshot of the memory, which later starts only load.
// It is made on the device, because it would double the download, and fits only the browser that made it.

/** @import { Loader, Pyodide, Runtime, Settings } from "./pyodide" */
/** @import { Snapshot } from "./snapshot.js" */

const PYTHON = new URL("../../python/", import.meta.url).href;
const WARM_UP = `
import sys
sys.dont_write_bytecode = True
sys.path[:0] = "/bedside", "/modules.zip"
from companion.site.device import Device, warm_up
warm_up()`;

/** @param {string} name */
const bytesOf = async (name) => new Uint8Array(await (await fetch(PYTHON + name)).arrayBuffer());

/** A snapshot holds no files, so each start puts these in place. @returns {Promise<[string, Uint8Array<ArrayBuffer>][]>} */
async function files() {
  const [sizes, all, modules] = await Promise.all([
    /** @type {Promise<Record<string, number>>} */ (fetch(`${PYTHON}files.json`).then((list) => list.json())),
    bytesOf("files.bin"),
    bytesOf("modules.zip"),
  ]);
  /** @type {[string, Uint8Array<ArrayBuffer>][]} */
  const found = [["/modules.zip", modules]];
  let end = 0;
  for (const [name, size] of Object.entries(sizes)) {
    found.push([`/bedside/${name}`, all.subarray(end, end + size)]);
    end += size;
  }
  return found;
}

/** Pyodide would compile only once all its scripts have loaded, and has no setting for a module that is ready. */
function compileEarly() {
  const compiled = WebAssembly.compileStreaming(fetch(`${PYTHON}pyodide.asm.wasm`));
  const usual = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (response, imports) => {
    (await response).body?.cancel();
    WebAssembly.instantiateStreaming = usual;
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
}

/** @param {Settings} settings @param {Awaited<ReturnType<typeof files>>} all @returns {Settings} */
function withFiles(settings, all) {
  /** @param {Runtime} runtime */
  const putInPlace = ({ FS }) => {
    for (const [path, data] of all) {
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, data, { canOwn: true });
    }
  };
  const extensions = new Map(all.filter(([path]) => path.endsWith(".so")));
  return {
    ...settings,
    preRun: [...settings.preRun, putInPlace],
    // Linked before anything else has run, an extension gets the same addresses as it has in the snapshot.
    dynamicLibraries: [...extensions.keys()],
    locateFile: (path) => {
      const extension = extensions.get(path);
      return extension ? URL.createObjectURL(new Blob([extension])) : settings.locateFile(path);
    },
  };
}

/** @param {Snapshot} snapshot @returns {Promise<Pyodide>} */
export async function startPython(snapshot) {
  compileEarly();
  /** @type {Promise<{ default: (settings: Settings) => Promise<Runtime> }>} */
  const emscripten = import(`${PYTHON}pyodide.asm.mjs`);
  const all = files();
  /** @type {[Loader, Uint8Array | null]} */
  const [{ loadPyodide }, header] = await Promise.all([import(`${PYTHON}pyodide.mjs`), snapshot.open()]);
  const python = await loadPyodide({
    indexURL: PYTHON,
    async createPyodideModule(settings) {
      const runtime = await (await emscripten).default(withFiles(settings, await all));
      if (header) snapshot.restore(runtime);
      return runtime;
    },
    ...(header ? { _loadSnapshot: header } : { _makeSnapshot: true }),
  });
  if (!header) {
    python.runPython(WARM_UP);
    snapshot.keep(python.makeMemorySnapshot());
  }
  // Otherwise every start would draw the same numbers.
  python._module._sqlite3_randomness(0, 0);
  python.runPython("import random; random.seed()");
  return python;
}
