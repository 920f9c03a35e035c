// The worker that runs the table's Python. It answers the page's calls one at a time, each after a flush.

import { FOLDER, Storage } from "./storage.js";

/** @import { Device, Loader } from "./pyodide" */
/** @import { Asked, Told } from "../static/types" */

const PYTHON = new URL("../../python/", import.meta.url).href;
// A reloaded page's worker takes a moment to go.
const OTHER_TAB_MS = 1500;
const START = `
import sys, zipfile
zipfile.ZipFile("/files.zip").extractall("/bedside")
sys.path[:0] = "/bedside", "/modules.zip"
from companion.site.device import Device
Device`;

/** @param {Told} news */
const tell = (news) => postMessage(news);
const storage = new Storage();

async function loadPython() {
  /** @param {string} name @returns {Promise<[string, Uint8Array]>} */
  const archive = async (name) => [`/${name}`, new Uint8Array(await (await fetch(PYTHON + name)).arrayBuffer())];
  const [python, ...archives] = await Promise.all([
    import(`${PYTHON}pyodide.mjs`).then((/** @type {Loader} */ loader) => loader.loadPyodide({ indexURL: PYTHON })),
    archive("files.zip"),
    archive("modules.zip"),
  ]);
  for (const [path, data] of archives) python.FS.writeFile(path, data);
  return python;
}

/** Resolves with whether the storage is ours. The lock is held until the page goes. */
async function claimStorage() {
  const waiting = setTimeout(() => tell({ is: "elsewhere" }), OTHER_TAB_MS);
  try {
    await new Promise((granted, refused) =>
      navigator.locks.request("bedside", () => new Promise(() => granted(null))).catch(refused),
    );
    clearTimeout(waiting);
    await storage.open();
    return true;
  } catch (error) {
    clearTimeout(waiting);
    tell({ is: error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "forgetful" });
    return false;
  }
}

/** @param {string} lang */
async function start(lang) {
  const [isOurs, python] = await Promise.all([claimStorage(), loadPython()]);
  if (!isOurs) return;
  storage.mount(python);
  const device = /** @type {(folder: string, lang: string) => Device} */ (python.runPython(START))(FOLDER, lang);
  if (device.trouble) return tell(storage.isFull ? { is: "full" } : { is: "broken", why: device.trouble });
  self.onmessage = ({ data }) => answer(device, data);
  tell({ is: "ready" });
}

/** @param {Device} device @param {Asked} asked */
function answer(device, { id, name, game, query, body }) {
  storage.isFull = false;
  try {
    const reply = device.answer(name, game, query, body);
    const [data, status, type, fileName] = reply.toJs();
    reply.destroy();
    storage.flush();
    tell({ is: "answer", id, data, status, type, fileName, isFull: storage.isFull && status === 503 });
  } catch (error) {
    // A tap that is sent again after a failed flush is known by its id, and counts once.
    const isFull = error instanceof DOMException;
    if (!isFull) console.error(error);
    tell({ is: "answer", id, data: String(error).trim().split("\n").at(-1) ?? "", status: 500, isFull });
  }
}

self.onmessage = ({ data: lang }) => start(lang).catch((error) => tell({ is: "broken", why: String(error) }));
