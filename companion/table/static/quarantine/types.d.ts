// Quarantine's table, as its scripts see it.

import type * as views from "#views/quarantine";
import type { Table as GameTable } from "../table/table.js";
import type { Child, Game } from "../table/types";

export type Cell = [number, number];
export type Cube = views.Draw["colour"];
export type Colour = Exclude<Cube, "grey">;

interface Quarantine<View> extends Game {
  fixed: views.Fixed;
  view: View;
  move: views.Move;
  wish: views.Wish;
  question: views.Question;
  answers: views.Answers;
  shown: views.Shown;
  ui: {
    mode: Mode | null;
    /** Tells each mode's controls from the last one's. */
    step: number;
    reading: Child;
    discards: boolean;
  };
  kept: {
    focus: { seat: number; turn: number } | null;
    correcting: boolean;
    /** The seat that was last asked for its starting rooms. */
    settingUp: number | null;
    /** The tap whose patient a tap on a player would send there. Its move and turn come with its answer. */
    inHand: { tap: string; drawn?: views.Draw; turn?: number } | null;
    /** Each tile as it lay when the doors were last learnt. */
    laid: Set<string>;
    waited: Waited;
    /** How many grey cubes the bag had when one was called out here, before it landed. */
    greySaidAt: number;
  };
}

/** In any way of tracking. `isFull` narrows it. */
export type Table = GameTable<Quarantine<views.BoardView>>;
export type FullTable = GameTable<Quarantine<views.TurnView>>;

/** A tile on a floor plan. */
export interface Tile extends views.Lay {
  quarantined?: boolean;
  patients?: Cube[];
  turnable?: boolean;
}

/** A tile that has landed but isn't laid yet. `fits` are its legal doors. */
export interface Ghost extends views.Lay {
  fits: string[];
}

export interface Target {
  at: Cell;
  kind: "lit" | "maybe" | "closed";
  label: string;
  text: Child;
  run(): unknown;
}

/** `rooms` are drawn; the rest makes the plan tappable. */
export interface Plan {
  rooms: Tile[];
  /** The patients who wait at the entrance. */
  line?: Cube[];
  /** A plan with another key has other controls: see `touch.js`. */
  key?: string;
  tapRoom?(room: Tile): unknown;
  /** Tiles to pick from. The others are dimmed. */
  lit?: Cell[] | null;
  /** Lit too, but nothing is dimmed for them. */
  ringed?: Cell[];
  chosen?: Cell[];
  /** Empty cells, and the middles of 2x2 areas. */
  cells?: Target[];
  corners?: Target[];
  stations?: Cell[];
}

/** A move that is being put together. */
export interface Mode {
  /** Adds to what `plan.js` draws. With `turnRoom`, the other tiles are tapped as usual. */
  plan?(seat: number): Partial<Plan> & { turnRoom?(): unknown };
  /** Takes the place of the usual buttons. */
  dock?(): Child;
  /** Stands beside the bag. */
  hint?(): Child;
  seatTapped?(seat: number): unknown;
  /** False once a move, from any device, has changed what it is about. It then ends. */
  holds?(): boolean;
  /** The stack that it is about. */
  tile?: string;
  /** Every hospital is shown large, in place of the cards and the market. */
  showsAll?: boolean;
  /** It needs the whole hospital and no stack, so a phone leaves out the market. */
  isBuilding?: boolean;
  isSetup?: boolean;
  isCleaning?: boolean;
  isComputers?: boolean;
  isHint?: boolean;
}

/** The computer's step that is awaited at one revision. */
export interface Waited {
  revision: number;
  /** Whether a person has to draw for it. Not known at first. */
  draws?: boolean;
  isAsking?: boolean;
  problem?: string;
}
