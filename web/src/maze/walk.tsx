/** The maze on screen, walked by keys, by buttons, or after a finger. */
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useZoom } from "../controls";
import { counted, t } from "../language";
import { useInView } from "../notices";
import type { Board } from "../types";
import { neighboursOf, type Vector, Walker } from "./walker";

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

/** From the outermost centres to the edge of the picture, in cells. It reaches past the corner of a triangle. */
const MARGIN = 1;

/** How near to a cell's centre a finger must come down to lead the walker, in cells. Farther off, it scrolls. */
const REACH = 0.9;
/** The same for the walker itself, which is all that a finger can lead in a zoomed maze. */
const ZOOMED_REACH = 1.5;

/** The left, top, width and height of what is shown of `board`. A sheet's margin for its arrows is left out. */
function boxOf({ cells, size }: Board, isShaped: boolean): [number, number, number, number] {
  // The outline of a shape may lie well outside the cells.
  if (isShaped) return [0, 0, ...size];
  const span = (axis: 0 | 1) => {
    const min = cells.reduce((min, cell) => Math.min(min, cell[axis]), Infinity);
    const max = cells.reduce((max, cell) => Math.max(max, cell[axis]), -Infinity);
    return [min - MARGIN, max - min + 2 * MARGIN] as const;
  };
  const [[left, width], [top, height]] = [span(0), span(1)];
  return [left, top, width, height];
}

/** The SVG path through the centres of `cells`. It has a gap at each cell that passes `under` another. */
function lineThrough(cells: number[], walker: Walker, under: Set<number>): string {
  const part = (cell: number, index: number) => {
    const [x, y] = walker.centre(cell);
    if (!under.has(cell)) return `${index === 0 ? "M" : "L"}${x} ${y}`;
    const [fromX, fromY] = walker.centre(cells[index - 1]);
    const [right, down] = [(x - fromX) / 2, (y - fromY) / 2];
    return `L${x - right} ${y - down}M${x + right} ${y + down}`;
  };
  return cells.map(part).join("");
}

/** The SVG path along every corridor of a woven maze, whose floor shows what is a corridor and what is a gap. */
function corridorsOf({ cells, passages, under }: Board): string {
  if (under.length === 0) return "";
  return passages.map(([one, other]) => `M${String(cells[one])}L${String(cells[other])}`).join("");
}

/** How the walk is going. */
function sentence({ walk: { length }, hasArrived }: Walker, shortest: number): string {
  if (length === 0) {
    return t("Walk from A to B with the arrows, or a finger.", "Vá de A a B com as setas, ou com o dedo.");
  }
  if (!hasArrived) return `${counted(length, t("step", "passo"))}.`;
  return t(
    `You are out, in ${counted(length, "step")}. The shortest path takes ${shortest}.`,
    `Você saiu em ${counted(length, "passo")}. O caminho mais curto tem ${shortest}.`,
  );
}

interface Props {
  board: Board;
  walk: string;
  /** Whether the shortest path is drawn. */
  showsPath: boolean;
  /** Whether the path is a hidden picture, whose cells are coloured in. */
  isPicture: boolean;
  /** Whether it has the outline of a shape. */
  isShaped: boolean;
  hasDiagonals: boolean;
  /** Without it, the maze cannot be walked. */
  setWalk?: (walk: string) => void;
}

/** The maze, with the player's trail. */
export function Walk({ board, walk, showsPath, isPicture, isShaped, hasDiagonals, setWalk }: Props) {
  const [neighbours, box, under] = useMemo(
    () => [neighboursOf(board), boxOf(board, isShaped), new Set(board.under)] as const,
    [board],
  );
  const corridors = useMemo(() => corridorsOf(board), [board]);
  const [, , width, height] = box;
  const zoom = useZoom(Math.max(width, height) - MARGIN);
  // Several events may come before the next drawing, so each moves this same walker on.
  const walker = new Walker(board, neighbours, walk);
  const move = (steps: () => void) => {
    const before = walker.walk;
    if (setWalk) steps();
    if (walker.walk !== before) setWalk?.(walker.walk);
  };
  const directions = DIRECTIONS.filter(({ to }) => hasDiagonals || to[0] * to[1] === 0);

  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const direction = directions.find(({ keys }) => keys.some((key) => key === event.code));
      const isElsewhere = (event.target as Element).closest("input, select, textarea, dialog");
      if (!direction || isElsewhere || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      move(() => walker.go(walker.towards(direction.to)));
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  const isLeading = useRef(false);
  const placeOf = ({ clientX, clientY, currentTarget }: MouseEvent & { currentTarget: SVGSVGElement }): Vector => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    return [x, y];
  };
  const lead = (event: PointerEvent & { currentTarget: SVGSVGElement }) => {
    const finger = placeOf(event);
    if (event.type === "pointerdown") {
      const [centres, reach] = zoom.isZoomed ? [[walker.centre()], ZOOMED_REACH] : [board.cells, REACH];
      const isNear = ([x, y]: Vector) => Math.hypot(x - finger[0], y - finger[1]) < reach;
      isLeading.current = event.pointerType === "mouse" || centres.some(isNear);
    }
    if (isLeading.current && event.buttons === 1) move(() => walker.follow(finger));
  };

  // A zoomed maze follows the walker, unless a finger is leading it: the maze would slide from under that finger.
  const [x, y] = walker.centre();
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const scroller = frame.current;
    if (!scroller || !zoom.isZoomed || isLeading.current) return;
    const unit = scroller.scrollWidth / width;
    scroller.scrollTo((x - box[0]) * unit - scroller.clientWidth / 2, (y - box[1]) * unit - scroller.clientHeight / 2);
  }, [x, y, zoom.isZoomed]);
  const stopLeading = () => (isLeading.current = false);

  const said = sentence(walker, board.path.length - 1);
  const status = useInView<HTMLParagraphElement>(walker.hasArrived ? said : "");
  const end = (cell: number | undefined, letter: string) => (
    <g transform={`translate(${walker.centre(cell).join()})`}>
      <circle class="end" r="0.36" />
      <text>{letter}</text>
    </g>
  );
  const open = directions.filter(({ to }) => walker.towards(to) !== undefined).map(({ name }) => name());
  return (
    <>
      <div class="buttons heading">
        <p ref={status} class="status" role="status">
          {said}
          {walker.walk && open.length > 0 && (
            <span class="unseen">{` ${t("Open", "Aberto")}: ${open.join("; ")}.`}</span>
          )}
        </p>
        {zoom.button}
      </div>
      <div
        ref={frame}
        class={zoom.frame}
        style={{ "--aspect": width / height, "--width": width }}
        role="application"
        tabIndex={0}
        aria-label={t(
          `A maze of ${board.cells.length} cells. Walk with the arrow keys.`,
          `Labirinto de ${board.cells.length} células. Ande com as setas.`,
        )}
      >
        <svg
          class={isPicture ? "maze picture" : "maze"}
          viewBox={box.join(" ")}
          aria-hidden="true"
          onPointerDown={lead}
          onPointerMove={lead}
          onPointerUp={stopLeading}
          onPointerCancel={stopLeading}
          onTouchMove={(event) => {
            if (isLeading.current && event.touches.length === 1) event.preventDefault();
          }}
          onClick={(event) => move(() => walker.follow(placeOf(event)))}
        >
          <path class="corridors" d={corridors} />
          <path class="path" d={showsPath ? board.solution : ""} />
          <path class="walked" d={lineThrough(walker.trail, walker, under)} />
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
