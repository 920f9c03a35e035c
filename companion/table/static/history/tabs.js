// History's tabs. Each is a screen of its own, which is loaded when it is first opened.

import { t } from "../table/words.js";

/** @import { Host } from "../table/types" */
/** @typedef {(parent: Element, host: Host, which: { lang: string }) => Promise<unknown>} Open */
/** @typedef {"games" | "players" | "rooms" | "names" | "transfer" | "deleted" | "backups"} Tab */

/** The tabs that show plays, and so have the filters. @type {Tab[]} */
export const FILTERED = ["games", "players", "rooms", "deleted"];

/** A tab with no `load` is drawn by the host. @type {Record<Tab, { label: () => string, load?: () => Promise<Open> }>} */
export const TABS = {
  games: { label: () => t("Games"), load: async () => (await import("./games.js")).openGames },
  players: { label: () => t("Players") },
  rooms: { label: () => t("Rooms") },
  names: { label: () => t("Names"), load: async () => (await import("./names.js")).openNames },
  transfer: {
    label: () => t("Export and import"),
    load: async () => (await import("../transfer/transfer.js")).openTransfer,
  },
  deleted: { label: () => t("Deleted"), load: async () => (await import("./games.js")).openDeleted },
  backups: { label: () => t("Backups"), load: async () => (await import("../backups/backups.js")).openBackups },
};
