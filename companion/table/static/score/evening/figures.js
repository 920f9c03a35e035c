// The evening's figures in words, the same on its card and in its picture.

import { t, tn } from "../../table/words.js";

/** @import { EveningView, ShowingView } from "#views/score" */

/** @param {EveningView} view @param {string} lang */
export const dayOf = ({ day }, lang) => new Date(`${day}T12:00`).toLocaleDateString(lang, { dateStyle: "full" });

/** @param {EveningView} view */
export const gamesOf = ({ games }) => tn("{n} game", "{n} games", games.length);

/** @param {EveningView} view @param {string} lang @returns {{ label: string, of: (player: ShowingView) => string }[]} */
export function columns({ players }, lang) {
  /** @param {number | null} n */
  const written = (n) => n?.toLocaleString(lang, { maximumFractionDigits: 1 }) ?? "–";
  /** @param {string} label @param {"games" | "wins" | "placing"} key */
  const column = (label, key) => ({ label, of: (/** @type {ShowingView} */ player) => written(player[key]) });
  const hasPlaces = players.some(({ placing }) => placing !== null);
  const placing = hasPlaces ? [column(t("Placing points"), "placing")] : [];
  return [column(t("Games"), "games"), column(t("Wins"), "wins"), ...placing];
}
