// The computer's turn. This device asks for each step, and the server makes it once, whoever else asks.

import { troubleOf } from "../../table/calls.js";
import { h } from "../../table/dom.js";
import { recall, remember } from "../../table/memory.js";
import { button, choice } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { CUBES, cube } from "../board/art.js";
import { isFull, look, prompt } from "../board/focus.js";

/** @import { Hint, ToldStep } from "#views/quarantine" */
/** @import { Cube, FullTable, Table, Waited } from "../types" */

// How long a sentence stays, at the normal pace. With a real bag there are pieces to move too.
const STEP_MS = 700;
const LETTER_MS = 22;
const WITH_PIECES = 2;
const RETRY_MS = 500;

const pace = () => recall("computer-pace", 1);
/** @param {Table} table */
export const stepsOf = (table) => /** @type {ToldStep[]} */ (table.state.computer?.steps ?? []);
/** @param {Table} table @returns {table is FullTable} */
const isDue = (table) => isFull(table) && Boolean(table.view.computer) && !table.past && !table.score;

/** Takes over the dock in the computer's turn, unless the table is busy with something else. @param {Table} table */
export function followComputer(table) {
  if (table.ui.mode?.isComputers) table.ui.mode = null;
  if (!isDue(table) || table.kept.correcting || table.ui.mode) return;
  const last = stepsOf(table).at(-1);
  if (table.kept.waited?.revision !== table.state.revision) {
    table.kept.waited = { revision: table.state.revision };
    look(table, last?.marks.seat ?? table.view.seat);
    wait(table, table.kept.waited, last?.say ?? "");
  }
  const { waited } = table.kept;
  table.ui.mode = {
    isComputers: true,
    tile: last?.marks.stack ?? undefined,
    plan: (seat) => (seat === last?.marks.seat ? { ringed: last.marks.cells } : {}),
    dock: () => panel(table, waited),
  };
}

/** @param {FullTable} table @param {Waited} waited @param {string} said */
async function wait(table, waited, said) {
  const { link, fixed } = table;
  const isCurrent = () => !link.closed && link.state?.revision === waited.revision;
  const time = (STEP_MS + LETTER_MS * said.length) * pace() * (fixed.virtualBag ? 1 : WITH_PIECES);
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
function panel(table, waited) {
  const { view, state } = table;
  const name = table.players[view.seat];
  const steps = stepsOf(table);
  const waits = Boolean(state.computer?.waits);
  const pause = () => table.during(table.link.call("pause", {}, {}).then(() => table.link.catchUp()));
  /** @param {Parameters<typeof ask>[2]} [more] */
  const step = (more) => () => table.during(ask(table, waited, more));
  /** @param {Cube} drawn */
  const colour = (drawn) =>
    button([cube(drawn), h("b", view.bag[drawn])], step({ drawn }), {
      class: "cube-button",
      off: !view.bag[drawn],
      "aria-label": t("Drawn for {name}: {colour}", { name, colour: table.fixed.colours[drawn] }),
    });
  const back = button(t("Back"), () => table.send({ type: "go", node: state.parent }));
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
  return h(
    ".computer",
    { class: { drawing: waited.draws } },
    prompt(steps.at(-1)?.say ?? status, waited.problem || (steps.length > 0 && status), stepsButton(table), controls),
  );
}

/** What the computer has done since a person last moved. @param {Table} table */
export function stepsButton(table) {
  const list = () =>
    h(
      "ol.computer-steps",
      stepsOf(table).map(({ say }) => h("li", say)),
    );
  const show = () => table.open(t("The computer's steps"), list, { lasting: true });
  return stepsOf(table).length > 0 && !table.pending.length ? button(t("The computer's steps"), show) : null;
}

/** @param {Table} table */
export function paceEntry(table) {
  /** @type {[number, string][]} */
  const paces = [
    [2, t("Slow")],
    [1, t("Normal")],
    [0.25, t("Quick")],
  ];
  const label = t("The computer's pace");
  const body = () => choice(label, paces, pace(), (chosen) => remember("computer-pace", chosen));
  return Boolean(table.state.computer) && { label, run: () => table.open(label, body, { lasting: true }) };
}
