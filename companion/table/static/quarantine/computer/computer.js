// The computer's turn. This device asks for each step, and the server makes it once, whoever else asks.

import { troubleOf } from "../../table/calls.js";
import { h } from "../../table/dom.js";
import { recall, remember } from "../../table/memory.js";
import { button } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { hidesOdds } from "../bag/drawing.js";
import { CUBES, cube } from "../board/art.js";
import { end, isFull, look } from "../board/focus.js";
import { faceAt, hasPieces, stepsButton, stepsOf, timeFor, told } from "./steps.js";

/** @import { Hint, ToldStep } from "#views/quarantine" */
/** @import { Child } from "../../table/types" */
/** @import { Cube, FullTable, Table, Waited } from "../types" */

const RETRY_MS = 500;

/** @param {Table} table */
const isDue = (table) => isFull(table) && Boolean(table.view.computer) && !table.past && !table.score;

/** The last starting rooms hand the turn over, so a table must be given time to lay them. @param {Table} table */
const isUnfollowed = (table) =>
  hasPieces(table) &&
  !table.past &&
  !table.pending.length &&
  Boolean(stepsOf(table).at(-1)?.pieces.length) &&
  recall("computer-followed", "") !== `${table.link.game} ${table.state.head}`;

/** Takes over the dock in the computer's turn, unless the table is busy with something else. @param {Table} table */
export function followComputer(table) {
  if (table.ui.mode?.isComputers) table.ui.mode = null;
  if (!isFull(table) || table.kept.correcting || table.ui.mode || !(isDue(table) || isUnfollowed(table))) return;
  const last = stepsOf(table).at(-1);
  if (table.kept.waited?.revision !== table.state.revision) {
    table.kept.waited = { revision: table.state.revision };
    // A patient who joins another line shows on that seat's card, so the screen needn't jump there and back.
    look(table, last && (last.marks.cells.length > 0 || hasPieces(table)) ? last.marks.seat : table.view.seat);
    if (table.view.computer) wait(table, table.kept.waited, timeFor(table, last));
  }
  const { waited } = table.kept;
  table.ui.mode = {
    isComputers: true,
    tile: last?.marks.stack ?? undefined,
    plan: (seat) => (seat === last?.marks.seat ? { ringed: last.marks.cells } : {}),
    dock: () => (table.view.computer ? playing(table, waited) : handingOver(table)),
  };
}

/** @param {FullTable} table @param {Waited} waited @param {number} time */
async function wait(table, waited, time) {
  const { link, fixed } = table;
  const isCurrent = () => !link.closed && link.state?.revision === waited.revision;
  const until = performance.now() + time;
  const tick = async () => {
    if (!isCurrent()) return;
    const isFree = isDue(table) && table.ui.mode?.isComputers && !table.dialog && !table.isWaiting && !document.hidden;
    if (isFree && !waited.isAsking && !waited.problem) {
      if (waited.draws === undefined) await learnIfItDraws(table, waited);
      else if (!waited.draws && !table.state.computer?.waits && performance.now() >= until) await ask(table, waited);
    }
    const left = until - performance.now();
    setTimeout(tick, left > 0 ? Math.min(left, RETRY_MS) : RETRY_MS);
  };
  if (fixed.virtualBag || !table.view.drawsLeft) waited.draws = false;
  setTimeout(tick);
}

/** @param {FullTable} table @param {Waited} waited */
async function learnIfItDraws(table, waited) {
  /** @type {Hint | undefined} */
  const next = await call(table, waited, "questions", { type: "hint" });
  if (next) waited.draws = !next.move;
  table.redrawSoon();
}

/** @param {FullTable} table @param {Waited} waited @param {{ drawn?: Cube, single?: boolean }} [more] */
async function ask(table, waited, more) {
  if (waited.isAsking) return;
  Object.assign(waited, { isAsking: true, problem: "" });
  const isMade = await call(table, waited, "computer", {
    device: table.link.device,
    revision: waited.revision,
    ...more,
  });
  if (isMade) await table.link.catchUp();
  waited.isAsking = false;
  table.redrawSoon();
}

/** Not `table.fetch`, which would hold up Pause and Undo. @param {Table} table @param {Waited} waited @param {string} name @param {object} body */
async function call(table, waited, name, body) {
  try {
    return await table.link.call(name, {}, body);
  } catch (error) {
    const trouble = troubleOf(error);
    // The banner says when the connection is lost, and the step is asked for again.
    if (trouble.kind === "refused") waited.problem = trouble.message;
    else if ("drawn" in body) {
      await table.link.catchUp();
      if (table.link.state?.revision === waited.revision) table.missTap();
    }
  }
}

/** @param {FullTable} table @param {Waited} waited */
function playing(table, waited) {
  const { view, state } = table;
  const name = table.players[view.seat];
  const steps = stepsOf(table);
  const waits = Boolean(state.computer?.waits);
  const pause = () => table.during(table.link.call("pause", {}, {}).then(() => table.link.catchUp()));
  /** @param {Parameters<typeof ask>[2]} [more] */
  const step = (more) => () => table.during(ask(table, waited, more));
  /** @param {Cube} drawn */
  const colour = (drawn) =>
    button([cube(drawn), !hidesOdds() && h("b", view.bag[drawn])], step({ drawn }), {
      class: "cube-button",
      off: !view.bag[drawn],
      "aria-label": t("Drawn for {name}: {colour}", { name, colour: table.fixed.colours[drawn] }),
    });
  const back = button(t("Back"), () => table.send({ type: "go", node: state.computer?.back ?? state.parent }));
  const controls = waited.draws
    ? [steps.length > 0 && back, h(".row", { key: waited.revision }, CUBES.map(colour))]
    : [
        waits && steps.length > 0 && back,
        button(t("Next step"), step({ single: waits }), { key: "next" }),
        waits
          ? button(t("Play on"), step(), { key: "on", primary: true })
          : button(t("Pause"), pause, { key: "pause" }),
      ];
  const status = waited.draws
    ? t("Draw a cube for {name}, and tap its colour.", { name })
    : t("{name} is playing ({level}).", { name, level: view.computer ?? "" });
  const last = steps.at(-1);
  // Another seat's end of turn is no news.
  const shown = last && (last.seat === view.seat || last.pieces.length > 0) ? last : undefined;
  return panel(table, shown, waited.problem || status, controls, waited.draws);
}

/** @param {FullTable} table */
function handingOver(table) {
  const last = stepsOf(table).at(-1);
  const done = () => {
    remember("computer-followed", `${table.link.game} ${table.state.head}`);
    end(table);
  };
  return panel(table, last, last && table.players[last.seat], button(t("Done"), done, { primary: true }));
}

/** @param {FullTable} table @param {ToldStep | undefined} step @param {Child} status @param {Child} controls */
function panel(table, step, status, controls, drawing = false) {
  return h(
    ".computer",
    { class: { drawing } },
    h(
      ".prompt",
      faceAt(table, step?.seat ?? table.view.seat),
      h(".ask", { role: "status" }, step && told(table, step), h("span.status", status)),
      h(".row", stepsButton(table), controls),
    ),
  );
}
