// Saving a file. On an iPad's home screen a download may do nothing, so a file goes to the share sheet if there is one.

import { h, show } from "./dom.js";
import { button } from "./widgets.js";
import { t } from "./words.js";

/** @typedef {"saved" | "refused" | "unknown"} Saving A browser doesn't say what became of a download. */

const DOWNLOAD_MS = 60000;
// A computer's share sheet can't put a file in a folder, and its downloads work.
const isComputer =
  /Windows/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && !navigator.maxTouchPoints);

export const hasShareSheet = () => !isComputer && "canShare" in navigator;

/** @param {File} file @returns {Saving} */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return "unknown";
}

/** Resolves with whether `label` was tapped. With no label it only tells. @param {string} text @param {string} [label] */
function askAboutFile(text, label) {
  const root = Object.assign(document.createElement("div"), { className: "bedside inline" });
  document.body.append(root);
  return new Promise((resolve) => {
    /** @param {boolean} isWanted */
    const end = (isWanted) => {
      root.remove();
      resolve(isWanted);
    };
    const buttons = [label && button(label, () => end(true), { primary: true }), button(t("Close"), () => end(false))];
    show(
      root,
      h("dialog.about-file", { "aria-label": text, onclose: () => end(false) }, h("p", text), h(".row", buttons)),
    );
    root.querySelector("dialog")?.showModal();
  });
}

/** @param {File} file @returns {Promise<Saving>} */
export async function saveFile(file, isSecondTry = false) {
  if (!hasShareSheet() || !navigator.canShare({ files: [file] })) return download(file);
  const followsTap = isSecondTry || navigator.userActivation?.isActive;
  try {
    await navigator.share({ files: [file] });
    return "saved";
  } catch (error) {
    // The sheet was dismissed, or is already open for the first half of a double tap.
    if (error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name)) return "refused";
    if (followsTap) return download(file);
    // The sheet opens only just after a tap, and making the file took longer.
    const isWanted = await askAboutFile(t("{file} is ready.", { file: file.name }), t("Save the file"));
    return isWanted ? saveFile(file, true) : "refused";
  }
}

/**
 * Send each tapped download link's file through `saveFile`. `fetchFile` returns null to leave a link to the browser.
 * @param {(link: HTMLAnchorElement) => Promise<Response> | null} fetchFile
 * @param {(link: HTMLAnchorElement, saving: Saving) => void} [ended]
 */
export function saveLinkedFiles(fetchFile, ended) {
  const making = new Set();
  document.addEventListener("click", async (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link) return;
    const { href, download: name } = link;
    if (making.has(href)) return event.preventDefault();
    const coming = fetchFile(link);
    if (!coming) return;
    event.preventDefault();
    making.add(href);
    const file = await fileOf(coming, name).finally(() => making.delete(href));
    if (typeof file === "string") return askAboutFile(file);
    const saving = await saveFile(file);
    ended?.(link, saving);
  });
}

/** The file, or why there is none. @param {Promise<Response>} coming @param {string} name */
async function fileOf(coming, name) {
  const response = await coming.catch(() => null);
  if (!response) return t("No connection to the computer that runs Bedside.");
  const type = response.headers.get("Content-Type") ?? "";
  if (!response.ok) return type === "application/json" ? String((await response.json()).problem) : response.text();
  const offered = /filename\*=utf-8''([^;]+)|filename="([^"]+)"/i.exec(
    response.headers.get("Content-Disposition") ?? "",
  );
  return new File([await response.blob()], name || offered?.[2] || decodeURIComponent(offered?.[1] ?? "bedside"), {
    type,
  });
}
