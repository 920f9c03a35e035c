// The buttons that lead to photos. The rest of the folder is fetched when one is tapped.

import { addStyle, Trouble } from "../table/calls.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";
import { camera, STYLES } from "./camera.js";
import { keptPhoto } from "./keeping.js";

/** @import { Table } from "../quarantine/types" */
/** @import { ScoreTable } from "../score/types" */
/** @import { AnyTable } from "../table/types" */

/** @type {typeof import("./scoring.js") | null} */
let scoring = null;
let isWanted = false;
/** @type {WeakSet<AnyTable>} */
const resumed = new WeakSet();

/** @template M @param {AnyTable} table @param {Promise<M>} script @param {(module: M) => unknown} run */
async function load(table, script, run) {
  const styled = Promise.all(STYLES.map((path) => addStyle(table.host, path)));
  const module = await script.catch(() => null);
  await styled;
  if (module) run(module);
  else table.say(new Trouble("offline").sentence);
  table.redraw();
}

/** When a table is first drawn, open the photo that was being mended before a reload. @param {AnyTable} table */
export function resumePhoto(table) {
  if (resumed.has(table)) return;
  resumed.add(table);
  const kept = keptPhoto(table.id);
  if (!kept?.isOpen || (kept.purpose === "score") !== Boolean(table.score)) return;
  if (kept.purpose === "score") load(table, import("./scoring.js"), (module) => module.open(table));
  else {
    const opener = kept.purpose === "join" ? "onJoinForm" : "inGame";
    load(table, import("./catching_up.js"), (module) => module[opener](table, kept.seat));
  }
}

/** @param {ScoreTable} table */
export function scoreFromPhotos(table) {
  resumePhoto(table);
  // A game with the publisher's tiles says no.
  const isOffered = table.score.photos && /** @type {AnyTable} */ (table).fixed?.photos !== false;
  const open = () => load(table, import("./scoring.js"), (module) => module.open(table));
  return isOffered && !table.past && button([camera(), t("From photos")], open, { ahead: true });
}

/** A hospital on the result, once what draws it has arrived. @param {ScoreTable} table @param {number} seat */
export function picturedHospital(table, seat) {
  const picture = table.score.sketching?.plans[seat].picture;
  if (picture && !isWanted) {
    isWanted = true;
    load(table, import("./scoring.js"), (module) => {
      scoring = module;
    });
  }
  return picture && scoring?.hospital(table, picture);
}

/** For the menu of a tracked game. @param {Table} table @param {number} seat */
export const catchUpEntry = (table, seat) =>
  table.fixed.photos && {
    label: t("Catch up from a photo"),
    run: () => load(table, import("./catching_up.js"), (module) => module.inGame(table, seat)),
  };

/** For a player's part of the form for joining. @param {Table} table @param {number} seat */
export const joinFromPhoto = (table, seat) =>
  table.fixed.photos &&
  button([camera(), t("From a photo")], () =>
    load(table, import("./catching_up.js"), (module) => module.onJoinForm(table, seat)),
  );
