// Check a hospital: whether it is legal, what it scores, and where a tile could go. It needs no game.

import { place } from "../form/page.js";
import { tileName, tilePicture } from "../quarantine/board/art.js";
import { at } from "../quarantine/board/compass.js";
import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t, tn } from "../table/words.js";
import { STYLES } from "./camera.js";
import { faults, totals } from "./findings.js";
import { fullName, roomChoice } from "./mending.js";
import { drawingTable, Review } from "./review.js";
import { reviewScreen } from "./screen.js";

/** @import { Checked, Kit, Place } from "#views/photo" */
/** @import { Table } from "../quarantine/types" */
/** @import { Host } from "../table/types" */
/** @import { Cell, Shot, Use } from "./types" */

/** @param {Element} parent @param {Host} host @param {{ lang: string }} which */
export async function openCheck(parent, host, { lang }) {
  /** @type {Check | null} */
  let check = null;
  const redraw = await place(parent, host, lang, () => check?.describe() ?? { content: "", busy: true }, STYLES);
  if (!redraw) return;
  check = new Check(new Review(host, lang, { game: null, purpose: "check", seat: 0 }, redraw));
  redraw();
}

class Check {
  /** What is being tried on a photo: the tile, and the cell that was asked about. @type {{ shot: Shot | null, isChoosing?: boolean, tile?: string, cell?: Cell }} */
  #trying = { shot: null };

  /** @param {Review} review */
  constructor(review) {
    this.review = review;
  }

  describe() {
    const { review } = this;
    if (this.#trying.shot !== review.shot) this.#trying = { shot: review.shot };
    const content = h(
      ".photo-page",
      reviewScreen(review, t("Check a hospital"), () => this.#use()),
    );
    return { content, busy: review.isReading || review.calls > 0 };
  }

  /** @returns {Use} */
  #use() {
    const { review } = this;
    const table = drawingTable(/** @type {Kit} */ (review.kit));
    const checked = /** @type {Checked | null} */ (review.answer("photo-check", { trying: this.#trying.tile }));
    const places = checked && review.isAnswered ? checked.places : [];
    return {
      hidesPatients: true,
      stations: checked?.stations,
      marks: places.map(({ at, why }) => ({
        at,
        kind: why ? "closed" : "fits",
        label: why ?? t("It can go here"),
        run: () => {
          this.#trying.cell = at;
          review.pick(null);
        },
      })),
      findings: checked && [
        h("h3", checked.faults.length ? t("This hospital isn't legal.") : t("This hospital is legal.")),
        faults(checked),
        this.#tryOut(table, places),
        totals([...checked.parts, [t("Points"), checked.points]]),
        h("p.faint", t("Own cubes and an empty line add to that.")),
      ],
    };
  }

  /** @param {Table} table @param {Place[]} places */
  #tryOut(table, places) {
    const { shot, tile, cell, isChoosing } = this.#trying;
    /** @param {{ isChoosing?: boolean, tile?: string }} trying */
    const go = (trying) => {
      this.#trying = { shot, ...trying };
      this.review.pick(null);
    };
    if (!tile && !isChoosing) return button(t("Can this go here?"), () => go({ isChoosing: true }));
    // One reason against every place needs no asking.
    const isAllAlike = places.every(({ why }) => why && why === places[0].why);
    const asked = isAllAlike ? places[0] : cell && at(places, cell);
    const fitting = places.filter(({ why }) => !why).length;
    return h(
      ".card.stack",
      { key: tile ?? "" },
      h(
        ".row",
        tile && tilePicture(table, tile),
        h("h3.grow", tile ? fullName(table, tile) : t("Can this go here?")),
        button(t("Done"), () => go({})),
      ),
      tile
        ? places.length > 0 &&
            h(
              "p",
              { role: "status" },
              asked
                ? verdict(table, tile, asked)
                : tn(
                    "It fits in {n} place. Tap any mark to ask why.",
                    "It fits in {n} places. Tap any mark to ask why.",
                    fitting,
                  ),
            )
        : roomChoice(table, (tile) => go({ tile })),
    );
  }
}

/** @param {Table} table @param {string} tile @param {Place} place */
const verdict = (table, tile, { why, stations }) =>
  why ?? [
    t("{tile} can go there, if it is turned the right way.", { tile: tileName(table, tile) }),
    " ",
    stations > 0 && tn("It makes {n} nurses' station.", "It makes {n} nurses' stations.", stations),
  ];
