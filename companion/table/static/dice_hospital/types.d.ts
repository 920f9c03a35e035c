import type * as views from "#views/dice_hospital";
import type { Table as AnyGame } from "../table/table.js";
import type { Game } from "../table/types";

export type Colour = views.Face["colour"];
export type Die = views.SetDie["die"];
export type Phase = views.Begin["phase"];
export type Counted = views.Count["of"];
/** A die anywhere: only one in a bed has more than a colour and a value. */
export type Shown = views.Face & Partial<views.InBed>;
export type Bed = { seat: number; bed: number };

/** The form for joining a game, as this device keeps it. */
export interface Draft {
  /** The move that it was begun after, and whether that was an earlier one. */
  after: number;
  isPast: boolean;
  isOpen: boolean;
  isSent: boolean;
  form: views.JoinForm;
  /** Each player's discharges as they were recorded when the form last took them over. */
  recorded?: (number | null)[][];
}

interface DiceHospital extends Game {
  fixed: views.Fixed;
  view: views.Hospitals;
  move: views.Move;
  wish: views.Wish;
  question: views.Question;
  answers: views.Answers;
  shown: views.Crowding;
  ui: {
    /** Starting patients, by seat, until the server has them. */
    deals: Record<number, Colour[]>;
    swap: { place?: number };
  };
  kept: {
    /** Here, so that a move on another player's device doesn't take it away between the two taps. */
    tool: { moment: string; index: number };
    totals: { asked: string; players: views.Totals["players"] };
  };
}

export type Table = AnyGame<DiceHospital>;
