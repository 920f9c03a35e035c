// The worker that runs the table's Python. It answers the page's calls one at a time, each after a flush.

import { avoidWasmGcOnApple } from "./apple.js";
import { startPython } from "./python.js";
import { Snapshot } from "./snapshot.js";
import { FOLDER, faultOf, Storage } from "./storage.js";

/** @import { Device } from "./pyodide" */
/** @import { Asked, Start, Told } from "../static/types" */

const storage = new Storage();
const snapshot = new Snapshot(`${import.meta.url.split("/").at(-4)} ${navigator.userAgent}`);

/** @param {Told} news */
function tell(news) {
  // Saving a move matters more than the quick start that the snapshot's room buys.
  if ((news.is === "answer" ? news.fault : news.is) === "full") snapshot.forget();
  postMessage(news);
}

/** Resolves with whether it could be opened. @param {boolean} isAfresh */
async function openStorage(isAfresh) {
  try {
    await storage.open(() => tell({ is: "shared" }));
    if (isAfresh) await storage.setAside();
    return true;
  } catch (error) {
    tell({ is: storage.isGranted ? faultOf(error) : "forgetful" });
    return false;
  }
}

/** @param {Start} start */
async function start({ isAfresh }) {
  avoidWasmGcOnApple();
  const [isOpen, python] = await Promise.all([openStorage(isAfresh), startPython(snapshot)]);
  if (!isOpen) return;
  storage.mount(python);
  const device = /** @type {(folder: string) => Device} */ (python.runPython("Device"))(FOLDER);
  self.onmessage = ({ data }) => answer(device, data);
  if (!device.trouble) tell({ is: "ready" });
  else tell(storage.fault ? { is: storage.fault } : { is: "refused", why: JSON.parse(device.trouble) });
}

/** @param {Device} device @param {Asked} asked */
function answer(device, { id, name, game, query, body }) {
  storage.fault = null;
  try {
    storage.check();
    const reply = device.answer(name, game, query, body);
    const [data, status, type, fileName] = reply.toJs();
    reply.destroy();
    storage.flush();
    const fault = storage.fault === "full" && status !== 503 ? null : storage.fault;
    tell({ is: "answer", id, data, status, type, fileName, fault });
  } catch (error) {
    // A tap that is sent again after a failed flush is known by its id, and counts once.
    const isStorages = error instanceof DOMException;
    if (!isStorages) console.error(error);
    const isFatal = !isStorages && !(error instanceof Error && error.name === "PythonError");
    const data = String(error).trim().split("\n").at(-1) ?? "";
    const fault = isStorages ? faultOf(error) : storage.fault;
    if (isFatal) snapshot.forget();
    tell({ is: "answer", id, data, status: 500, fault, isFatal });
  }
}

self.onmessage = ({ data }) =>
  start(data).catch((error) => {
    snapshot.forget();
    tell({ is: "broken", why: String(error) });
  });
