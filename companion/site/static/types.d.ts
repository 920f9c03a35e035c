// The messages between the page and the table's worker.

export interface Start {
  /** Whether to set the stored games aside. */
  isAfresh: boolean;
}

/** "closed" is any failure of the storage that a new worker might not have. */
export type Fault = "full" | "closed";

export interface Asked {
  id: number;
  name: string;
  game: string;
  /** Both as JSON. */
  query: string;
  body: string;
}

export interface Answer {
  is: "answer";
  id: number;
  data: Uint8Array<ArrayBuffer> | string;
  status: number;
  type?: string;
  fileName?: string;
  fault: Fault | null;
  /** Python has crashed, and answers nothing more. */
  isFatal?: boolean;
}

export type Stage =
  | { is: "fetching"; share: number }
  /** "shared" is a tab of release 2.0 that has the old games open. */
  | { is: "starting" | "ready" | "elsewhere" | "shared" | "forgetful" | "insecure" | "unfetched" | Fault }
  /** The database is damaged or too new. `why` is in each language. */
  | { is: "refused"; why: Record<string, string> }
  | { is: "broken"; why: string };

export type Told = Answer | Stage;
