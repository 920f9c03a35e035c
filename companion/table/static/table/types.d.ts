// The shapes that the scripts share. Those that cross from Python are generated: see `tools/script_types.py`.

import type * as views from "#views/table";
import type { Scene } from "../motion/types";
import type { Table } from "./table.js";

export interface Props {
  key?: string | number;
  class?: string | Record<string, unknown> | null | false;
  onclick?: ((event: MouseEvent) => unknown) | null;
  onkeydown?: (event: KeyboardEvent) => unknown;
  oninput?: (event: Event & { target: HTMLInputElement }) => unknown;
  onchange?: (event: Event & { target: HTMLInputElement }) => unknown;
  isNode?: never;
  [attribute: string]: unknown;
}

export interface Described {
  isNode: true;
  tag: string;
  props: Props;
  children: (Described | string)[];
}

export type Child = Described | string | number | boolean | null | undefined | Child[];

export interface Call {
  name: string;
  game?: string;
  query: Record<string, string | number>;
  body?: unknown;
}

export type Page =
  "home" | "table" | "new" | "history" | "connect" | "print" | "design" | "score" | "rules" | "check" | "solo";

/** All that the scripts know of where they run. */
export interface Host {
  /** The address of the folder of scripts, ending in a slash. */
  base: string;
  /** Carries a call to `Service.answer`. Rejects if the table can't be reached. */
  send(call: Call): Promise<Response>;
  /** Where a link finds the file that a call makes. Empty if this host can't make it. */
  fileAddress(call: Call): string;
  /** One of the host's own pages, or null if it has no such page. */
  pageAddress(page: Page, query?: Record<string, string>): string | null;
}

/** What a game's scripts work with. Each game names its own in its `types.d.ts`. */
export interface Game {
  fixed: unknown;
  view: unknown;
  score: unknown;
  move: { do: string };
  wish: { do: string };
  question: { type: string };
  answers: object;
  shown: unknown;
  ui: object;
  kept: object;
}

// biome-ignore lint/suspicious/noExplicitAny: the frame serves every game.
export type AnyTable = Table<any>;

export interface State<G extends Game> extends views.State {
  last: G["move"] | null;
  view: G["view"];
  score: G["score"] | null;
}

export interface Outcome<G extends Game = Game> extends views.Outcome {
  shown?: G["shown"];
  /** The tap was never sent, because one before it was refused. */
  dropped?: true;
}

export interface Action {
  label: string;
  run(): unknown;
}

/** A line of the menu. Its group says what it is for: looking up, putting right, a setting, or by default the game itself. */
export interface Entry extends Action {
  group?: "play" | "mend" | "device" | "game";
}

/** Where the rules open. `back` is called when they are closed, unless the game has moved on. */
export interface Topic {
  checklist?: boolean;
  refusal?: views.Refusal;
  back?(): unknown;
}

/** A game's `table.js`. */
export interface Screen {
  render(table: AnyTable): Child;
  /** The facts that give its half-made choices their meaning, as JSON values. Other devices may change all else. */
  basis?(table: AnyTable): unknown;
  /** Whether a move is half made, outside any dialog. */
  isChoosing?(table: AnyTable): unknown;
  menu?(table: AnyTable): (Entry | false)[];
  /** Where its pieces lie, so that moves are seen and heard. */
  scene?: Scene;
  /** Whose turn it is, for the top bar: see `turnBanner`. */
  headline?(table: AnyTable): Child;
  /** Takes the place of the top bar, unless it is null. */
  bar?(table: AnyTable): Child;
  /** The choice of what this device is at the table, shown beside the code that connects others. */
  roleChoice?(table: AnyTable): Child;
  /** For the result: each seat's hospital, the artwork that they use, and the ways to look back on the game. */
  keepsake?(table: AnyTable): { sprites: Child; hospitals: Child[]; review: Child } | null;
  /** Selectors for what to tap next in the lesson, the best first. None if what is half chosen leads elsewhere. */
  controlsFor?(table: AnyTable, guidance: unknown): string[];
  showRules?(table: AnyTable, topic: Topic): unknown;
}

export interface DialogOptions {
  wide?: boolean;
  whole?: boolean;
  /** It stays open whatever other devices do. Any other closes if they change the screen's `basis`. */
  lasting?: boolean;
  /** False once it no longer makes sense, whatever the basis. */
  holds?(): boolean;
  /** Called when another device has moved, for a body that isn't drawn from the view. */
  renew?(): unknown;
  /** Called if the player dismisses it. */
  closed?(): unknown;
}

/** A tap in the outbox. */
export interface Waiting extends views.Tap {
  /** The name of the control that made it. */
  name?: string;
  /** The id of the earlier tap whose move it replaces, until that one is answered. */
  amends?: string;
  /** Nothing is queued behind it. */
  isAwaited?: boolean;
}

export interface PlayOptions {
  /** Replace a move: `true` for the one that `table.latest` names, or one that it named before. */
  amend?: true | number | string;
  /** The table has to see the answer before it goes on, so this needs the connection and later taps wait. */
  awaited?: boolean;
  /** Override the rules. */
  anyway?: boolean;
  /** Don't show a refusal. */
  quiet?: boolean;
}
