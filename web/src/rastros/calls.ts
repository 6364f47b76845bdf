/** What the Rastros screen and the core say to each other. Cells are names, such as `d4`. */

/** A game, and who plays it. */
export type Game = {
  size: number;
  /** The piece's first cell, if it is not the usual one. */
  start: string;
  /** With spaces between them. */
  moves: string;
  /** How many of the last moves are not on show. */
  back: number;
  /** The side that the computer plays, or 0. */
  computer: number;
  level: number;
  /** Fixes the weak levels' choices, and the problem. */
  seed: string;
  /** For a problem, the number of moves in which it is won; otherwise 0. */
  problem: number;
};

/** The position on show. */
export interface View {
  size: number;
  start: string;
  /** Those of player 1 and player 2. */
  goals: string[];
  moves: string[];
  later: string[];
  mover: number;
  legal: string[];
  winner: number | null;
  ending: "goal" | "blocked" | null;
  /** In a problem, the moves that its winner has left. */
  win_in: number | null;
  is_computers_turn: boolean;
}

type Verdict = "won" | "lost" | "unproved";

/** A legal move, with what is known of it. */
export interface AnalyzedMove {
  move: string;
  verdict: Verdict;
  wins_in?: number | null;
  loses_in?: number | null;
}

/** A move that was played, with the moves that would have kept a win that it gave away. */
export interface ReviewedMove {
  verdict: string;
  better: string[];
}

/** Something that an action brought about. */
export type Event =
  | { kind: "shown" }
  | { kind: "puzzle" | "solved" | "right-try" }
  | { kind: "chose"; player: number; target: string }
  | ({ kind: "hint" } & AnalyzedMove)
  | { kind: "analysis"; winner: number | null; moves: AnalyzedMove[] }
  | { kind: "review"; moves: ReviewedMove[] }
  | { kind: "wrong-try"; target: string; verdict: Verdict; reply: string | null };

export type Action = "look" | "answer" | "hint" | "undo" | "analyze" | "review" | { play: string };

/** The events of an action, and the position after it. */
export interface Outcome {
  view: View;
  events: Event[];
}

export interface RastrosCalls {
  rastros_act: [Game & { action: Action }, Outcome];
  /** From the text of a save. */
  rastros_read: [string, View];
  rastros_save: [Game, Uint8Array];
}

/** The event of this `kind` in `outcome`, if there is one. */
export function eventIn<K extends Event["kind"]>(outcome: Outcome | undefined, kind: K) {
  return outcome?.events.find((event): event is Extract<Event, { kind: K }> => event.kind === kind);
}
