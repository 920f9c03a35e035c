import type { ColumnView, Move, ScoreView, TotalsView } from "#views/score";
import type { Table } from "../table/table.js";
import type { Game } from "../table/types";

export type Column = ColumnView;

/** The cells that a sketch shows: left, top, right and bottom, all inside it. */
export type Bounds = [number, number, number, number];

interface Scoring extends Game {
  score: ScoreView;
  move: Move;
  // Not in `ui`, which another device's tap would empty. A narrow screen shows one seat's counts.
  kept: { scoring: { seat: number; page: number; tiebreaks: boolean; bounds: Bounds[] } };
}

/** A play that was logged elsewhere. */
export type TotalsTable = Table<Game & { view: TotalsView }>;

/** A table whose score form is open. */
export type ScoreTable = Table<Scoring> & { score: ScoreView };
