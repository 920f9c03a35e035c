// The tools for the cell that is picked on a photo.

import { cube, tileName, tilePicture } from "../quarantine/board/art.js";
import { at } from "../quarantine/board/compass.js";
import { patientRow } from "../quarantine/join/supplies.js";
import { h } from "../table/dom.js";
import { button, icon } from "../table/widgets.js";
import { t } from "../table/words.js";
import { closeUp } from "./overlay.js";

/** @import { Guess, ReadTile } from "#views/photo" */
/** @import { Table } from "../quarantine/types" */
/** @import { Review } from "./review.js" */
/** @import { Cell, Shot } from "./types" */

/** A starting room has the same name as the market's room of its colour. @param {Table} table @param {string} tile */
export const fullName = (table, tile) =>
  h("span", tileName(table, tile), table.fixed.tiles[tile].starting && h("small.faint", t("Starting room")));

/** @param {Table} table @param {(tile: string) => unknown} choose */
export const roomChoice = (table, choose) =>
  h(
    ".tile-choice",
    Object.keys(table.fixed.tiles)
      .filter((tile) => tile !== "lobby")
      .map((tile) => button([tilePicture(table, tile), fullName(table, tile)], () => choose(tile))),
  );

/** @param {Review} review @param {Shot} shot @param {Table} table @param {Cell} cell @param {boolean} hasPatients */
export function mending(review, shot, table, cell, hasPatients) {
  const tile = at(shot.tiles, cell);
  const doubts = at(review.doubts, cell)?.doubts ?? [];
  /** @param {Partial<ReadTile>} change */
  const mend = (change) => {
    const fresh = { at: cell, tile: "", doors: "", quarantined: false, patients: [], doubts: [], runnersUp: [] };
    if (tile) Object.assign(tile, change);
    else shot.tiles.push({ ...fresh, ...change });
    review.settle(cell);
    review.pick(cell);
  };
  const done = () => {
    review.settle(cell);
    review.pickDoubt();
  };
  const remove = () => {
    shot.tiles = shot.tiles.filter((other) => other !== tile);
    review.pickDoubt();
  };
  /** @param {ReadTile} tile */
  const tools = (tile) => {
    const { quarantined, doors, runnersUp } = tile;
    const turned = table.fixed.rotations[doors][1];
    const isFixed = tile.tile === "lobby" && shot.tiles.filter((other) => other.tile === "lobby").length === 1;
    /** It changes places with what was read, so that a second thought is one tap too. @param {Guess} guess */
    const other = (guess) =>
      button(
        [tilePicture(table, guess.tile), fullName(table, guess.tile)],
        () => mend({ ...guess, runnersUp: runnersUp.map((one) => (one === guess ? { tile: tile.tile, doors } : one)) }),
        { key: guess.tile + guess.doors },
      );
    return [
      h(
        ".row",
        button([cube("grey"), t("Quarantined")], () => mend({ quarantined: !quarantined }), { on: quarantined }),
        turned && button([icon("turn"), t("Turn it")], () => mend({ doors: turned })),
        !isFixed && button(t("Remove"), remove),
      ),
      hasPatients && patientRow(table, t("Patients"), tile.patients, (patients) => mend({ patients })),
      !isFixed &&
        h(
          ".tile-choice",
          { role: "group", "aria-label": t("Another room") },
          runnersUp.map(other),
          button(t("Another room"), () => Object.assign(review, { isChoosing: true })),
        ),
    ];
  };
  return h(
    ".card.stack.mend",
    { key: `mend ${cell}` },
    h(
      ".subject",
      closeUp(shot, cell),
      h("h3", tile ? fullName(table, tile.tile) : t("Add a tile")),
      button(doubts.length && !tile ? t("It is empty") : t("Done"), done),
      h("p.doubt", doubts.join(" ")),
    ),
    tile && !review.isChoosing
      ? tools(tile)
      : roomChoice(table, (kind) => mend({ tile: kind, doors: table.fixed.tiles[kind].doors })),
  );
}
