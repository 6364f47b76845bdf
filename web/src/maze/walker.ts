/**
 * Where the player stands in a maze of any grid, and which step a key or a finger means.
 *
 * A walk has a character for each step: a digit that says which of the cell's passages was taken, counted in the order
 * of the cells that they lead to. A stored walk may also have N, E, S and W, which may lead into a wall.
 */
import type { Board } from "../types";

/** A place or a direction, with y growing downwards. */
export type Vector = readonly [number, number];

const COMPASS: Record<string, Vector | undefined> = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

/** The cosine of the widest angle between a key and its passage: a hexagon's 60°, but not a square's 90°. */
const MIN_ALIGNMENT = 0.4;

/** The cells to which each cell of `board` is open. */
export function neighboursOf({ cells, passages }: Board): number[][] {
  const neighbours = cells.map((): number[] => []);
  for (const [one, other] of passages) {
    neighbours[one]?.push(other);
    neighbours[other]?.push(one);
  }
  return neighbours.map((open) => open.sort((one, other) => one - other));
}

/** A player on `board`, who has taken the steps of `walk`. */
export class Walker {
  /** The cells from the entry to the player, without the branches from which the player turned back. */
  readonly trail: number[];
  /** The steps that were really taken. */
  walk = "";

  constructor(
    private readonly board: Board,
    private readonly neighbours: number[][],
    walk: string,
  ) {
    this.trail = board.path.slice(0, 1);
    for (const step of walk) {
      const direction = COMPASS[step];
      this.go(direction ? this.towards(direction) : this.open[Number(step)]);
    }
  }

  get cell(): number {
    return this.trail.at(-1) ?? 0;
  }

  get hasArrived(): boolean {
    return this.cell === this.board.path.at(-1);
  }

  /** The cells that the next step may lead to. */
  private get open(): number[] {
    return this.hasArrived ? [] : (this.neighbours[this.cell] ?? []);
  }

  /** The centre of `cell`. */
  centre(cell = this.cell): Vector {
    return this.board.cells[cell] ?? [0, 0];
  }

  /** The open cell with the highest `score`, if that is above `min`. */
  private best(score: (centre: Vector) => number, min: number): number | undefined {
    const scores = this.open.map((cell) => score(this.centre(cell)));
    return this.open[scores.indexOf(Math.max(min, ...scores.filter((each) => each > min)))];
  }

  /** The open cell that lies most nearly in `direction`. */
  towards([right, down]: Vector): number | undefined {
    const [x, y] = this.centre();
    const angle = Math.atan2(down, right);
    return this.best(([toX, toY]) => Math.cos(Math.atan2(toY - y, toX - x) - angle), MIN_ALIGNMENT);
  }

  /** Steps to `cell`, if there is one. */
  go(cell?: number): void {
    if (cell === undefined) return;
    this.walk += String(this.open.indexOf(cell));
    if (cell === this.trail.at(-2)) this.trail.pop();
    else this.trail.push(cell);
  }

  /** Steps for as long as that brings the player nearer to `finger`. It never finds a way round a wall. */
  follow(finger: Vector): void {
    const nearness = ([x, y]: Vector) => -Math.hypot(x - finger[0], y - finger[1]);
    const next = () => this.best(nearness, nearness(this.centre()) + 1e-6);
    for (let cell = next(); cell !== undefined; cell = next()) this.go(cell);
  }
}
