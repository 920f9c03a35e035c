import type { Gap, ReadTile } from "#views/photo";
import type { Child } from "../table/types";

export type Cell = [number, number];

/** A photo on the screen, and its tiles as they have been mended so far. */
export interface Shot {
  /** A JPEG with nothing but pixels in it. */
  url: string;
  size: [number, number];
  grid: number[];
  tiles: ReadTile[];
  gaps: Gap[];
}

/** What a photo is taken for. */
export type Purpose = "check" | "score" | "catch-up" | "join";

/** A review, as it outlasts its dialog and its page. */
export interface Kept {
  game: string | null;
  purpose: Purpose;
  seat: number;
  set: string;
  shot: Shot;
  picked: Cell | null;
  aside: Record<string, boolean>;
  /** Its dialog was open, so a reload opens it again. */
  isOpen: boolean;
}

/** Something to point out on the photo. */
export interface Mark {
  at: Cell;
  kind: "changed" | "fits" | "closed";
  /** With these, an empty cell does something else than take a tile. */
  label?: string;
  run?(): unknown;
}

/** What a use of photos adds to the review. */
export interface Use {
  marks?: Mark[];
  stations?: Cell[];
  findings?: Child;
  accept?: Child;
  /** Nothing that follows depends on them. */
  hidesPatients?: boolean;
}
