/** What the maze screen and the core say to each other. */
import type { Page, Printing, Sent } from "../printing";
import type { Problem } from "../problem";

/** The options of `tool maze generate`. */
export type MazeOptions = Printing & { level: string; algorithm: string; arcade: boolean };

/** All that is on show. Each list has a number for each cell, row after row. */
export interface Snapshot {
  width: number;
  height: number;
  entry: [number, number];
  exit: [number, number];
  /** The player, or the cell that an algorithm is working on. */
  head: [number, number] | null;
  /** The sides that have a wall: 1 north, 2 east, 4 south and 8 west, added up. */
  walls: number[];
  /** The sides that the way or the player's trail crosses. */
  trail: number[];
  /** 1 where the search has been. */
  floor: number[];
}

export type Status =
  | { kind: "looking" | "carving" | "searching" }
  | { kind: "walking"; x: number; y: number; steps: number }
  | { kind: "arrived"; steps: number; shortest: number };

export interface Frame {
  snapshot: Snapshot;
  status: Status;
}

/** The report of `tool maze check --json`, as far as the page shows it. */
export interface CheckReport {
  valid: boolean;
  bonus: boolean;
  width: number | null;
  height: number | null;
  mode: "perfect" | "pac_man" | null;
  loops: number | null;
  dead_ends: number | null;
  choke_points: number | null;
  path_length: number | null;
  rules: { rule: string; count: number; faults: Problem[] }[];
  warning_details: Problem[];
  slip: (Problem & { explains_all: boolean }) | null;
}

/** A maze file's report, and its picture if it can be drawn. */
export interface Checked {
  report: CheckReport;
  svg: string | null;
}

export interface MazeCalls {
  /** `walk` is the player's steps, in N, E, S and W. */
  maze_show: [Sent<MazeOptions> & { walk: string; way: boolean; animation?: Animation }, Frame];
  /** The next frame of the animation that `maze_show` began. */
  maze_tick: [null, Frame];
  maze_page: [Sent<MazeOptions> & { page: number }, Page];
  maze_pdf: [Sent<MazeOptions>, Uint8Array];
  maze_file: [Sent<MazeOptions>, Uint8Array];
  maze_check: [string, Checked];
}

export type Animation = "generation" | "search";
