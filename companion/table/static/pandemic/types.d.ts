import type * as views from "#views/pandemic";
import type { Table } from "../table/table.js";

/** So many times out of so many. */
export type Chance = [number, number];

/** A menu on show. */
export interface Asking extends views.Menu {
  /** The table has overruled the refusal of an earlier step, so the move that this leads to is allowed too. */
  isAllowed?: boolean;
  /** The step before, on the map. */
  previous?: Asking | null;
  /** The server hasn't asked it yet: it follows from taps that are still on their way. */
  isAhead?: boolean;
}

interface Pandemic {
  fixed: views.Fixed;
  view: views.PandemicView;
  score: never;
  /** One of the game's, or whichever a menu offers. */
  move: views.Move | NonNullable<views.Option["move"]>;
  wish: views.Wish;
  question: views.Question;
  answers: views.Answers;
  shown: never;
  ui: {
    /** What a tap on the map answers, in place of the turn's own step. */
    picking: Asking | null;
    /** The title of the step at which the lab was opened. The next one brings the map back. */
    lab: { step?: string } | null;
  };
  kept: {
    /** How often each city has been given as an answer. */
    answered: Record<string, number>;
    isZoomed: boolean;
    /** The instructions as they were when last scrolled to. */
    notes: string;
  };
}

export type PandemicTable = Table<Pandemic>;
