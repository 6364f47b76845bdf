/** The maze on screen, walked by keys, by buttons, or after a finger. */
import { useLayoutEffect, useMemo } from "preact/hooks";
import { counted, t } from "../language";
import type { Board } from "../types";
import { Walker, waysOf } from "./walker";

/** The eight directions, as their buttons stand in a row. Each has the `code` of its keys. */
const DIRECTIONS = [
  { sign: "←", to: [-1, 0], keys: ["ArrowLeft", "Numpad4"], name: () => t("left", "para a esquerda") },
  { sign: "↖", to: [-1, -1], keys: ["KeyQ", "Numpad7"], name: () => t("up left", "para cima, à esquerda") },
  { sign: "↙", to: [-1, 1], keys: ["KeyA", "Numpad1"], name: () => t("down left", "para baixo, à esquerda") },
  { sign: "↑", to: [0, -1], keys: ["ArrowUp", "Numpad8"], name: () => t("up", "para cima") },
  { sign: "↓", to: [0, 1], keys: ["ArrowDown", "Numpad2"], name: () => t("down", "para baixo") },
  { sign: "↗", to: [1, -1], keys: ["KeyW", "Numpad9"], name: () => t("up right", "para cima, à direita") },
  { sign: "↘", to: [1, 1], keys: ["KeyS", "Numpad3"], name: () => t("down right", "para baixo, à direita") },
  { sign: "→", to: [1, 0], keys: ["ArrowRight", "Numpad6"], name: () => t("right", "para a direita") },
] as const;

/** From the outermost centres to the edge of the picture, in cells: past the corner of a triangle. */
const MARGIN = 1;

/** The `viewBox` that holds the cells of `board` with their walls, and not the margin that a sheet has for arrows. */
function boxOf({ cells }: Board): string {
  const span = (axis: 0 | 1) => {
    const places = cells.map((cell) => cell[axis]);
    const [least, most] = [Math.min, Math.max].map((extreme) => places.reduce((one, other) => extreme(one, other))) as [
      number,
      number,
    ];
    return [least - MARGIN, most - least + 2 * MARGIN];
  };
  const [[left, width], [top, height]] = [span(0), span(1)];
  return [left, top, width, height].join(" ");
}

/** How the walk is going. */
function sentence({ walk: { length }, hasArrived }: Walker, shortest: number): string {
  if (length === 0)
    return t("Walk from A to B with the arrows, or a finger.", "Vá de A a B com as setas, ou com o dedo.");
  if (!hasArrived) return `${counted(length, t("step", "passo"))}.`;
  return t(
    `You are out, in ${counted(length, "step")}. The shortest way takes ${shortest}.`,
    `Você saiu em ${counted(length, "passo")}. O caminho mais curto tem ${shortest}.`,
  );
}

interface Props {
  board: Board;
  walk: string;
  /** Whether the shortest way is drawn. */
  way: boolean;
  hasDiagonals: boolean;
  /** Without it, the maze only shows. */
  setWalk?: (walk: string) => void;
}

/** The maze, with the player's trail. */
export function Walk({ board, walk, way, hasDiagonals, setWalk }: Props) {
  const [ways, box] = useMemo(() => [waysOf(board), boxOf(board)] as const, [board]);
  // Several events may come before the next drawing, so each moves this same walker on.
  const walker = new Walker(board, ways, walk);
  const move = (steps: () => void) => {
    const before = walker.walk;
    if (setWalk) steps();
    if (walker.walk !== before) setWalk?.(walker.walk);
  };
  const directions = DIRECTIONS.filter(({ to }) => hasDiagonals || to[0] * to[1] === 0);

  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const direction = directions.find(({ keys }) => keys.some((key) => key === event.code));
      const isTyping = (event.target as Element).matches("input, select, textarea");
      if (!direction || isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      move(() => walker.go(walker.towards(direction.to)));
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  const follow = ({ buttons, clientX, clientY, currentTarget }: PointerEvent & { currentTarget: SVGSVGElement }) => {
    if (buttons !== 1) return;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    move(() => walker.follow([x, y]));
  };

  const [x, y] = walker.centre();
  const end = (cell: number | undefined, letter: string) => (
    <g transform={`translate(${walker.centre(cell).join()})`}>
      <circle class="end" r="0.36" />
      <text>{letter}</text>
    </g>
  );
  const open = directions.filter(({ to }) => walker.towards(to) !== undefined).map(({ name }) => name());
  return (
    <>
      <p class="status" role="status">
        {sentence(walker, board.path.length - 1)}
        {walker.walk && open.length > 0 && <span class="unseen">{` ${t("Open", "Aberto")}: ${open.join("; ")}.`}</span>}
      </p>
      <div
        role="application"
        tabIndex={0}
        aria-label={t(
          `A maze of ${board.cells.length} cells. Walk with the arrow keys.`,
          `Labirinto de ${board.cells.length} células. Ande com as setas.`,
        )}
      >
        <svg class="maze" viewBox={box} aria-hidden="true" onPointerDown={follow} onPointerMove={follow}>
          <path class="way" d={way ? board.way : ""} />
          <polyline class="walked" points={walker.trail.map((cell) => walker.centre(cell).join()).join(" ")} />
          <path class="walls" d={board.walls} />
          {end(board.path[0], "A")}
          {end(board.path.at(-1), "B")}
          {walker.walk && <circle class="walker" cx={x} cy={y} r="0.36" />}
        </svg>
      </div>
      <div class="arrows">
        {directions.map(({ sign, to, name }) => (
          <button
            key={sign}
            aria-label={`${t("Step", "Passo")} ${name()}`}
            onClick={() => move(() => walker.go(walker.towards(to)))}
          >
            {`${sign}\ufe0e`}
          </button>
        ))}
      </div>
      {hasDiagonals && (
        <p class="muted keys">
          {t("The keys Q, W, A and S step diagonally.", "As teclas Q, W, A e S andam na diagonal.")}
        </p>
      )}
    </>
  );
}
