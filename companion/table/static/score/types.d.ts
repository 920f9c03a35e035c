import type { ColumnView, Move, ScoreView, TotalsView } from "#views/score";
import type { Table } from "../table/table.js";
import type { Game } from "../table/types";

export type Column = ColumnView;

/** The cells that a sketch shows: left, top, right and bottom, all inside it. */
export type Bounds = [number, number, number, number];

/** One question of the guided count. */
export interface Ask {
  column: Column;
  /** Null if the whole table answers at once. */
  seat: number | null;
  /** Everybody whose count this column asks for. */
  seats: number[];
  isTie?: boolean;
}

/** What this device shows of the count. */
export interface Counting {
  /** The question that was turned to, in place of the first open one. */
  at: { column: string; seat: number | null } | null;
  /** The players picked so far, in a question for the whole table. */
  picked: { column: string; seats: number[] } | null;
  /** Whether the grid was asked for while questions are open. */
  inGrid: boolean;
  /** The tie that is being broken: the one for first place, or that of some seats. */
  breaking: "first" | number[] | null;
  /** The question whose pad shows its high numbers. */
  high: string;
  bounds: Bounds[];
}

interface Scoring extends Game {
  score: ScoreView;
  move: Move;
  // Not in `ui`, which another device's tap would empty.
  kept: { scoring: Counting; reveal: { isDue: boolean; step: number | null; timer?: number } };
}

/** A play that was logged elsewhere. */
export type TotalsTable = Table<Game & { view: TotalsView }>;

/** A table whose score form is open. */
export type ScoreTable = Table<Scoring> & { score: ScoreView };
