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
