// What a game says about a view, so that the change from one to the next can be seen and heard.

import type { SoundName } from "../sound/sounds.js";
import type { AnyTable, Child, Described } from "../table/types";

/** Selectors, of which the first that is on the screen counts. */
export type Where = string[];

/** How to find pieces on the screen. */
export interface Drawn {
  /** Matches each piece, in order, where they are drawn one by one. */
  each?: Where;
  /** What stands for them where they aren't. */
  near?(kind: string): Where;
}

/** Somewhere that pieces lie. */
export interface Place extends Drawn {
  /** The same in every view. */
  name: string;
  /** Their kinds, in order. Pieces of one kind are alike. */
  pieces: string[];
  picture(kind: string, index: number): Described;
  /** Where a piece comes from or goes to if no other place accounts for it. Without this it appears or fades. */
  beyond?: Drawn;
  /** Its pieces close up when one leaves. */
  isQueue?: boolean;
  /** Heard when a piece arrives. */
  sound?: SoundName;
}

export interface Slot {
  place: Place;
  index: number;
}

/** One piece's way between two views. One end is missing if no place accounts for it. */
export interface Journey {
  kind: string;
  from?: Slot;
  to?: Slot;
}

/** Something that a move brought about. Those with a caption are shown one after another. */
export interface Happening {
  sound?: SoundName;
  spoken?: string;
  caption?: string;
  isBad?: boolean;
  /** A ring spreads from the middle of all that the selector matches. */
  at?: Where;
  /** What the caption must leave in sight, if that is more. */
  over?: Where;
  /** Shown beside `near`, on a screen that has nothing for `at`. `at` is then looked for in it. */
  closeUp?: { picture(): Child; near: Where };
  /** The places that get a piece from here, whichever supply it is counted from. */
  sendsTo?: string[];
}

/** Times are in ms from the frame that shows the new view. */
export interface Timed extends Happening {
  delay: number;
  duration: number;
}

export interface Flight extends Journey {
  delay: number;
  sender?: Timed;
}

/** A game's `scene`. */
export interface Scene {
  places(table: AnyTable): Place[];
  /** Asked only when the game has gone forward from the view `before`. */
  happenings(table: AnyTable, before: AnyTable["view"]): Happening[];
  /** Whether the device is one player's. It then keeps quiet about the others' moves. */
  isPersonal?(table: AnyTable): boolean;
  /** The page's title while this device's player is waited for. */
  summons?(table: AnyTable): string | false;
}
