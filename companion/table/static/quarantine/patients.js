// The actions that move patients, where they take more than one tap.

import { h } from "../table/dom.js";
import { button, icon } from "../table/widgets.js";
import { t, tn } from "../table/words.js";
import { cube } from "./art.js";
import { at, same } from "./compass.js";
import { begin, cancel, complete, play, prompt } from "./focus.js";

export async function chooseBeds(table) {
  const { seat } = table.view;
  const { line, rooms } = table.view.players[seat];
  const chosen = [];
  let beds = [];
  let anyway = false;
  const refresh = async () => {
    beds = [];
    beds = (await table.ask({ type: "beds", chosen }))?.beds ?? [];
  };
  const take = (room, insisted) => {
    anyway ||= insisted;
    chosen.push(room.at);
    refresh();
  };
  const tapRoom = (room) => {
    const bed = at(beds, room.at);
    if (bed) bed.refusal ? table.refuse(bed.refusal, () => take(room, true)) : take(room, false);
  };
  const admitted = (room) => line.filter((_, index) => same(chosen[index], room.at));
  const plan = (shown) =>
    shown !== seat
      ? {}
      : {
          rooms: rooms.map((room) => ({ ...room, patients: [...room.patients, ...admitted(room)] })),
          lit: beds.filter((bed) => !bed.refusal).map((bed) => bed.at),
          chosen,
          tapRoom,
        };
  const dock = () =>
    prompt(
      [line[chosen.length] && cube(line[chosen.length]), t("Choose the beds")],
      beds.some((bed) => !bed.refusal) ? t("Tap a lit room for the next patient.") : t("Nobody else can be admitted."),
      cancel(table),
      button(
        [icon("check"), tn("Admit {n} patient", "Admit {n} patients", chosen.length)],
        () => complete(table, { do: "admit", rooms: chosen }, { anyway }),
        { primary: chosen.length > 0, off: !chosen.length },
      ),
    );
  await refresh();
  begin(table, { plan, dock }, seat);
}

/** A line as buttons, each with its place. */
export const lineButtons = (table, line, picked, tap) =>
  h(
    ".line-buttons",
    line.map((colour, index) =>
      button([cube(colour), h("small", index + 1)], () => tap(index), {
        on: index === picked,
        "aria-label": `${index + 1}: ${table.fixed.colours[colour]}`,
      }),
    ),
  );

export function movedPatient(line, from, to) {
  const rest = line.filter((_, index) => index !== from);
  return [...rest.slice(0, to), line[from], ...rest.slice(to)];
}

export function reorder(table) {
  let { line } = table.view.players[table.view.seat];
  if (!line.length) return play(table, { do: "reorder", line });
  const many = table.view.working.includes("triage");
  let picked = null;
  const send = () => {
    table.close();
    play(table, { do: "reorder", line });
  };
  const tap = (index) => {
    if (picked === null || picked === index) return (picked = picked === null ? index : null);
    [line, picked] = [movedPatient(line, picked, index), null];
    if (!many) send();
  };
  table.open(t("Reorder"), () => [
    h(
      "p",
      picked === null ? t("Tap the patient to move. Place 1 is the front.") : t("Now tap the place they move to."),
    ),
    lineButtons(table, line, picked, tap),
    many && button([icon("check"), t("Done")], send, { primary: true }),
  ]);
}
