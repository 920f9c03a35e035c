// A photo sets a hospital, in a tracked game or on the form for joining, once what differs has been shown.

import { tileName } from "../quarantine/board/art.js";
import { enter, openDraft } from "../quarantine/join/draft.js";
import { h } from "../table/dom.js";
import { button, choice } from "../table/widgets.js";
import { t } from "../table/words.js";
import { faults } from "./findings.js";
import { Review } from "./review.js";
import { acceptButton, openDialog, reviewScreen } from "./screen.js";

/** @import { Compared } from "#views/photo" */
/** @import { SeenTile } from "#views/quarantine" */
/** @import { Table } from "../quarantine/types" */
/** @import { Child } from "../table/types" */
/** @import { Use } from "./types" */

/**
 * @param {Review} review @param {SeenTile[] | object[]} before @param {boolean} patients
 * @param {(tile: string, index: number) => Child} gone @param {(compared: Compared) => unknown} accept @returns {Use}
 */
function comparison(review, before, patients, gone, accept) {
  const compared = /** @type {Compared | null} */ (review.answer("photo-compare", { before, patients }));
  const isSame = compared && !compared.differences.length && !compared.gone.length;
  const [isIllegal, isBarred] = [Boolean(compared?.faults.length), Boolean(compared?.foreign.length)];
  const label = isIllegal ? t("It lies so: allow it anyway") : t("This is right");
  return {
    hidesPatients: !patients,
    marks: compared?.differences.map(({ at }) => ({ at, kind: "changed" })),
    findings: compared && [
      isIllegal && h("h3", t("This hospital isn't legal.")),
      faults({ faults: [...compared.foreign, ...compared.faults], remarks: compared.remarks }),
      h("h3", isSame ? t("Nothing differs.") : t("What differs")),
      h(
        "ul.differences",
        compared.gone.map((tile, index) => h("li", gone(tile, index))),
        compared.differences.map(({ text }) => h("li", text)),
      ),
    ],
    accept: acceptButton(review, label, () => compared && accept(compared), { primary: !isIllegal, isBarred }),
  };
}

/** @param {Table} table @param {string} tile */
const missing = (table, tile) => t("{tile}: not in the photo", { tile: tileName(table, tile) });

/** @param {Table} table @param {number} seat */
export function inGame(table, seat) {
  const review = new Review(table.host, table.lang, { game: table.id, purpose: "catch-up", seat }, () =>
    table.redraw(),
  );
  /** A starting room has nowhere else to go. @param {string} tile @param {number} index */
  const isAside = (tile, index) => review.aside[`${review.seat} ${index} ${tile}`] ?? table.fixed.tiles[tile].starting;
  /** @param {string} tile @param {number} index */
  const gone = (tile, index) => [
    missing(table, tile),
    choice(
      tileName(table, tile),
      [
        [true, t("It is set aside")],
        [false, table.fixed.tiles[tile].starting ? t("It isn't laid yet") : t("Back to the market")],
      ],
      isAside(tile, index),
      (aside) => Object.assign(review.aside, { [`${review.seat} ${index} ${tile}`]: aside }),
    ),
  ];
  /** @param {Compared} compared */
  const accept = async ({ tiles, gone, differences }) => {
    const isNews = gone.length + differences.length > 0;
    const { seat, shot } = review;
    if (isNews && !(await table.play({ do: "set-hospital", seat, tiles, aside: gone.filter(isAside) })).ok) return;
    if (shot === review.shot) review.clear();
    if (table.dialog?.body === body) table.close();
  };
  const use = () => {
    const { light, players } = table.view;
    const compared = comparison(review, players[review.seat].rooms, !light, gone, accept);
    const unseen = !light && h("p.faint", t("Waiting lines and own cubes stay as they are."));
    return { ...compared, findings: [compared.findings, unseen] };
  };
  const body = () =>
    h(
      ".photo-dialog",
      choice(
        t("Players"),
        table.players.map((name, seat) => [seat, h("span.clip", name)]),
        review.seat,
        (chosen) => {
          review.seat = chosen;
        },
      ),
      reviewScreen(review, t("Hospital: {name}", { name: table.players[review.seat] }), use),
    );
  openDialog(table, review, t("Catch up from a photo"), body);
}

/** @param {Table} table @param {number} seat */
export function onJoinForm(table, seat) {
  const review = new Review(table.host, table.lang, { game: table.id, purpose: "join", seat }, () => table.redraw());
  /** @param {Compared} compared */
  const accept = ({ tiles }) => {
    enter(table, ({ players, market }, draft) => {
      const player = players[seat];
      const [before, now] = [player.tiles, tiles].map((list) => list.map(({ tile }) => tile));
      /** @param {string[]} kinds @param {string} kind */
      const count = (kinds, kind) => kinds.filter((other) => other === kind).length;
      // A tile that was set aside, and now lies in the hospital, is the same tile.
      player.aside = player.aside.filter(
        (kind, index, all) => count(all.slice(0, index), kind) >= count(now, kind) - count(before, kind),
      );
      player.tiles = tiles;
      for (const tile of new Set(now)) {
        const isUnlisted = table.fixed.tiles[tile].special && !market.some((stack) => stack.tile === tile);
        if (isUnlisted) market.push({ tile, price: [], holder: null });
      }
      draft.picked = null;
    });
    review.clear();
    table.close();
  };
  const title = t("Hospital: {name}", { name: table.players[seat] });
  const body = () => {
    const join = openDraft(table)?.join;
    if (!join) return button(t("Close"), () => table.close());
    const use = () =>
      comparison(review, join.players[seat].tiles, join.tracking === "full", (tile) => missing(table, tile), accept);
    return h(".photo-dialog", reviewScreen(review, "", use));
  };
  openDialog(table, review, title, body);
}
