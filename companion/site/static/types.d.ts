// The messages between the page and the table's worker.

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
  isFull: boolean;
}

export type Stage =
  | { is: "fetching"; share: number }
  | { is: "starting" | "ready" | "elsewhere" | "forgetful" | "full" | "insecure" | "unfetched" }
  | { is: "broken"; why: string };

export type Told = Answer | Stage;
