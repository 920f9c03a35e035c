// Correct the table: every change is sent at once, as a move that can be undone.

import { h } from "../../table/dom.js";
import { button, choice, confirm, stepper } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { endingChoice } from "../bag/ending.js";
import { CUBES, cube, marker, PATIENTS, tileName } from "../board/art.js";
import { at } from "../board/compass.js";
import { begin, closing, end, focus, isFull, look, prompt } from "../board/focus.js";
import { about } from "../board/room_info.js";
import { cubeSteppers } from "./counting.js";
import { doorButtons } from "./doors.js";
import { chooseTile, startLaying } from "./laying.js";
import { lineButtons, movedPatient } from "./patients.js";

/** @import { SetPool, SetStack, SetTurn, Stack } from "#views/quarantine" */
/** @import { Child } from "../../table/types" */
/** @import { Colour, Cube, FullTable, Table, Tile } from "../types" */

/** @param {Table} table */
export function startCorrecting(table) {
  look(table, focus(table));
  table.kept.correcting = true;
  const done = () => {
    table.kept.correcting = false;
    end(table);
  };
  const dock = () => {
    const seat = focus(table);
    return prompt(
      t("Correct the table"),
      t("Tap a tile or a stack to change it. Tap a player for another hospital."),
      button(t("Add a tile"), () => addTile(table, seat)),
      isFull(table) && button(t("Line and cubes"), () => correctPlayer(table, seat)),
      button(isFull(table) ? t("Bag and box") : t("Bag"), () => correctPools(table)),
      isFull(table) && button(t("Whose turn"), () => correctTurn(table)),
      button(t("Done"), done, { primary: true }),
    );
  };
  begin(table, { dock, plan: (seat) => ({ tapRoom: (room) => correctRoom(table, seat, room) }) });
}

/** @param {string} title @param {Child[]} content */
const section = (title, ...content) => h(".stack", h("h3", title), content);
/** @param {Table} table @param {string} label @param {() => unknown} run */
const lastButton = (table, label, run) => button(label, closing(table, run));

/** @param {Table} table @param {string} what @param {Record<string, number>} heap
 * @param {{ do: "set-cubes", seat: number } | Pick<SetPool, "do" | "pool">} move */
function counts(table, what, heap, move) {
  /** @param {Cube} colour */
  const row = (colour) =>
    h(
      ".row",
      cube(colour),
      stepper(table, {
        label: `${what}, ${table.fixed.colours[colour]}`,
        value: heap[colour],
        change: (count) => table.play({ ...move, colour, count }),
      }),
    );
  return section(what, h(".cube-steppers", CUBES.filter((colour) => colour in heap).map(row)));
}

/** @param {Table} table @param {number} seat */
function addTile(table, seat) {
  const tiles = [...table.view.players[seat].unlaid, ...table.view.market.map((stack) => stack.tile)];
  chooseTile(table, t("Add a tile"), tiles, (tile) =>
    startLaying(table, tile, seat, {
      free: true,
      aside: () => ({ do: "add-tile", seat, tile, source: "market" }),
      move: (_, place) => ({ do: "add-tile", seat, tile, source: "market", ...place }),
    }),
  );
}

/** @param {Table} table @param {number} seat @param {string} tile */
export function correctAside(table, seat, tile) {
  const lay = () =>
    startLaying(table, tile, seat, { free: true, move: (_, place) => ({ do: "add-tile", seat, tile, ...place }) });
  table.open(tileName(table, tile), () => [
    about(table, tile),
    h(
      ".row",
      lastButton(table, t("Lay it"), lay),
      lastButton(table, t("Remove"), () => table.play({ do: "remove-tile", seat, tile })),
    ),
  ]);
}

/** Only the table knows whether the bag's count changes too. @param {Table} table @param {number} seat @param {Tile} room */
function flipQuarantine(table, seat, room) {
  const move = /** @type {const} */ ({ do: "set-quarantine", seat, at: room.at, quarantined: !room.quarantined });
  if (table.view.light) return table.play(move);
  /** @param {boolean} bag */
  const answer = (bag) => () => {
    table.play({ ...move, bag });
    correctRoom(table, seat, room);
  };
  const [question, bag, supply] = room.quarantined
    ? [
        t("Where does the grey cube go?"),
        t("Into the bag: it was never drawn"),
        t("To the grey supply, or another tile"),
      ]
    : [t("Where does the grey cube come from?"), t("From the bag"), t("From the grey supply, or another tile")];
  confirm(table, question, null, [bag, answer(true)], [supply, answer(false)]);
}

/** @param {Table} table @param {number} seat @param {Tile} room */
function correctRoom(table, seat, { tile, at: cell }) {
  const where = { seat, at: cell };
  /** @param {string} doors */
  const setDoors = (doors) => table.play({ do: "move-tile", ...where, doors });
  const move = () =>
    startLaying(table, tile, seat, {
      free: true,
      hides: cell,
      move: (_, place) => ({ do: "move-tile", ...where, to: place.at, doors: place.doors }),
    });
  table.open(tileName(table, tile), () => {
    const room = at(table.view.players[seat].rooms, cell);
    if (!room) return "";
    /** @param {Colour[]} patients */
    const setPatients = (patients) => table.play({ do: "set-patients", ...where, patients });
    return [
      about(table, tile, room.doors),
      h(
        ".row",
        button([cube("grey"), t("Quarantined")], () => flipQuarantine(table, seat, room), { on: room.quarantined }),
        button(t("Turn it"), () => setDoors(table.fixed.rotations[room.doors][1] ?? room.doors)),
        lastButton(table, t("Move it"), move),
        lastButton(table, t("Set aside"), () => table.play({ do: "remove-tile", ...where, aside: true })),
        lastButton(table, t("Remove"), () => table.play({ do: "remove-tile", ...where })),
      ),
      doorButtons(table, seat, room.doors, setDoors),
      !table.view.light &&
        section(t("Patients"), cubeSteppers(table, t("Patients"), PATIENTS, room.patients, setPatients)),
    ];
  });
}

/** @param {Table} table @param {Stack} stack */
export function correctStack(table, { tile }) {
  /** @param {Partial<SetStack>} change */
  const set = (change) => table.play({ do: "set-stack", tile, ...change });
  table.open(tileName(table, tile), () => {
    const stack = table.view.market.find((other) => other.tile === tile);
    if (!stack) return "";
    /** @type {[number | null, string][]} */
    const holders = [[null, t("Nobody")], ...table.players.entries()];
    return [
      section(
        t("Tiles left"),
        stepper(table, { label: t("Tiles left"), value: stack.tiles, change: (tiles) => set({ tiles }) }),
      ),
      table.fixed.tiles[tile].special && [
        section(
          t("Price"),
          cubeSteppers(table, t("Price"), PATIENTS, stack.price, (price) => set({ price })),
        ),
        section(
          t("Held by"),
          choice(t("Held by"), holders, stack.holder, (holder) => set({ holder })),
        ),
      ],
    ];
  });
}

/** @param {FullTable} table @param {number} seat */
function correctPlayer(table, seat) {
  /** @type {number | null} */
  let picked = null;
  /** @param {Colour[]} line */
  const setLine = (line) => {
    picked = null;
    table.drafts.set("line", line);
    table.play({ do: "set-line", seat, line });
  };
  const body = () => {
    const player = table.view.players[seat];
    /** @type {Colour[]} */
    const line = table.drafts.get("line") ?? player.line;
    /** @param {number} index */
    const tap = (index) => {
      if (picked === null || picked === index) picked = picked === null ? index : null;
      else setLine(movedPatient(line, picked, index));
    };
    /** @param {Colour} colour */
    const add = (colour) =>
      button(["+", cube(colour)], () => setLine([...line, colour]), {
        "aria-label": t("Add a patient: {colour}", { colour: table.fixed.colours[colour] }),
      });
    /** @param {number} count */
    const setMarkers = (count) => table.play({ do: "set-markers", seat, count });
    return [
      section(
        t("Waiting line"),
        h(
          ".row",
          PATIENTS.map(add),
          picked === null
            ? h("small.faint", t("Tap a patient to move or remove them."))
            : button(t("Remove"), () => setLine(line.filter((_, index) => index !== picked))),
        ),
        lineButtons(table, line, picked, tap),
      ),
      counts(table, t("Own cubes"), player.cubes, { do: "set-cubes", seat }),
      section(
        t("Markers"),
        h(".row", marker(), stepper(table, { label: t("Markers"), value: player.markers, change: setMarkers })),
      ),
    ];
  };
  table.open(table.players[seat], body, { wide: true });
}

/** @param {Table} table */
function correctPools(table) {
  /** @param {SetPool["pool"]} name */
  const pool = (name) => /** @type {const} */ ({ do: "set-pool", pool: name });
  const body = () => [
    counts(table, t("Bag"), table.view.bag, pool("bag")),
    isFull(table) && [
      counts(table, t("Box"), table.view.box, pool("box")),
      counts(table, t("Grey supply"), { grey: table.view.greySupply }, pool("grey-supply")),
      h("p.faint", t("The other places make up the difference, so all 128 cubes stay accounted for.")),
    ],
  ];
  table.open(table.view.light ? t("Bag") : t("Bag and box"), body, { wide: true });
}

/** @param {FullTable} table */
function correctTurn(table) {
  table.open(t("Whose turn"), () => {
    const { seat, phase, drawn, acted, firstRound, endedBy } = table.view;
    /** @param {Partial<SetTurn>} change */
    const set = (change) => table.play({ do: "set-turn", seat, ...change });
    /** @param {string} label @param {number} value @param {"draws" | "actions"} key */
    const count = (label, value, key) =>
      section(label, stepper(table, { label, value, change: (n) => set({ [key]: n }) }));
    return [
      choice(t("Whose turn"), [...table.players.entries()], phase === "setup" ? null : seat, (other) =>
        set({ seat: other }),
      ),
      phase !== "setup" && [
        count(t("Cubes drawn this turn"), drawn, "draws"),
        count(t("Actions taken this turn"), acted, "actions"),
        h(
          ".row",
          button(t("It is their first turn"), () => set({ first_round: !firstRound }), { on: firstRound }),
        ),
        endedBy !== null && endingChoice(table, endedBy, (ended_by) => set({ ended_by })),
      ],
    ];
  });
}
