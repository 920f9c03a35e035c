// The tablet edition, as the table's scripts see it: calls go to a worker, and pages are parts of one address.

import { saveLinkedFiles } from "../../table/static/table/saving.js";
import { faultSentence } from "./stages.js";

/** @import { Saving } from "../../table/static/table/saving.js" */
/** @import { Call, Host, Page } from "../../table/static/table/types" */
/** @import { Engine } from "./engine.js" */

const SAVE = "#save=";
/** @type {Page[]} */
const PAGES = ["home", "new", "score", "table", "print", "rules", "history", "solo"];

/** @param {HTMLAnchorElement} link @returns {Call} */
const callOf = (link) => JSON.parse(decodeURIComponent(link.hash.slice(SAVE.length)));

/** @implements {Host} */
export class DeviceHost {
  base = new URL("../../table/static/", import.meta.url).href;
  /** Called with each call whose file has been offered. @type {(call: Call, saving: Saving) => void} */
  offered = () => {};

  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    saveLinkedFiles(
      (link) => (link.hash.startsWith(SAVE) ? this.send(callOf(link)) : null),
      (link, saving) => this.offered(callOf(link), saving),
    );
  }

  /** @param {Call} call */
  async send(call) {
    // The start page needs its words before Python is there.
    if (call.name === "words") return fetch(new URL(`../../words-${call.query.lang}.json`, import.meta.url));
    const { data, status, type, fileName, fault } = await this.engine.ask(call, { isRescue: call.name === "rescue" });
    if (fault) return new Response(faultSentence(fault), { status: 503 });
    const headers = new Headers(type ? { "Content-Type": type } : {});
    headers.set("Content-Disposition", `attachment; filename*=utf-8''${encodeURIComponent(fileName ?? call.name)}`);
    return new Response(status === 204 ? null : data, { status, headers });
  }

  /** A picture needs libraries that the site leaves out. @param {Call} call */
  fileAddress(call) {
    return call.name.endsWith(".png") ? "" : SAVE + encodeURIComponent(JSON.stringify(call));
  }

  /** @type {Host["pageAddress"]} */
  pageAddress = (page, query) =>
    PAGES.includes(page) ? `#/${page === "home" ? "" : page}${query ? `?${new URLSearchParams(query)}` : ""}` : null;
}
