/** The maze on screen: drawn from the core's frames, and walked by keys, buttons or swipes. */
import { useRef } from "preact/hooks";
import { counted, t } from "../language";
import type { Frame, Snapshot } from "../types";

/** The four sides, in the order of their bits. */
const SIDES = [
  { letter: "N", key: "ArrowUp", sign: "↑", name: () => t("up", "para cima"), wall: "m-.5-.5h1", trail: "v-.5" },
  {
    letter: "E",
    key: "ArrowRight",
    sign: "→",
    name: () => t("right", "para a direita"),
    wall: "m.5-.5v1",
    trail: "h.5",
  },
  { letter: "S", key: "ArrowDown", sign: "↓", name: () => t("down", "para baixo"), wall: "m-.5 .5h1", trail: "v.5" },
  {
    letter: "W",
    key: "ArrowLeft",
    sign: "←",
    name: () => t("left", "para a esquerda"),
    wall: "m-.5-.5v1",
    trail: "h-.5",
  },
] as const;

/** How far a finger moves for one step, in pixels. */
const SWIPE = 22;

/** An SVG path with one of `strokes` for each bit that is set in a cell. */
function pathOf(cells: number[], width: number, strokes: string[]): string {
  const ofCell = (bits: number, index: number) =>
    strokes
      .map((stroke, bit) => ((bits >> bit) & 1 ? `M${index % width} ${Math.floor(index / width)}${stroke}` : ""))
      .join("");
  return cells.map(ofCell).join("");
}

/** The ways out of the player's cell, for those who cannot see them. */
function openWays({ walls, width, head, entry }: Snapshot): string {
  const [x, y] = head ?? entry;
  const ways = SIDES.filter((_, bit) => !(((walls[y * width + x] ?? 0) >> bit) & 1));
  return `${t("Open", "Aberto")}: ${ways.map((side) => side.name()).join(", ")}.`;
}

/** What is going on. */
function sentence({ status }: Frame): string {
  switch (status.kind) {
    case "looking":
      return t("Walk from A to B with the arrows, or by swiping.", "Vá de A a B com as setas, ou deslizando o dedo.");
    case "carving":
      return t("The maze is growing.", "O labirinto está crescendo.");
    case "searching":
      return t("Searching, breadth first.", "Fazendo a busca em largura.");
    case "walking":
      return `${counted(status.steps, t("step", "passo"))}.`;
    case "arrived":
      return t(
        `You are out, in ${counted(status.steps, "step")}. The shortest way takes ${status.shortest}.`,
        `Você saiu em ${counted(status.steps, "passo")}. O caminho mais curto tem ${status.shortest}.`,
      );
  }
}

/** The maze of `frame`. `step` is given the letter of each step that the player tries. */
export function Walk({ frame, step }: { frame: Frame; step: (letter: string) => void }) {
  const { width, height, entry, exit, head, walls, trail, floor } = frame.snapshot;
  const finger = useRef<{ x: number; y: number }>(undefined);
  const swipe = ({ clientX: x, clientY: y, buttons }: PointerEvent) => {
    if (!finger.current || buttons === 0) return;
    const [right, down] = [x - finger.current.x, y - finger.current.y];
    if (Math.hypot(right, down) < SWIPE) return;
    finger.current = { x, y };
    if (Math.abs(right) > Math.abs(down)) step(right > 0 ? "E" : "W");
    else step(down > 0 ? "S" : "N");
  };
  const press = (event: KeyboardEvent) => {
    const side = SIDES.find(({ key }) => key === event.key);
    if (!side) return;
    event.preventDefault();
    step(side.letter);
  };
  const end = ([x, y]: [number, number], letter: string) => (
    <>
      <rect class="end" x={x - 0.38} y={y - 0.38} width="0.76" height="0.76" rx="0.16" />
      <text x={x} y={y}>
        {letter}
      </text>
    </>
  );
  return (
    <div class="stack" onKeyDown={press}>
      <p class="status" role="status">
        {sentence(frame)}
        {frame.status.kind === "walking" && <span class="unseen"> {openWays(frame.snapshot)}</span>}
      </p>
      <div
        role="application"
        tabIndex={0}
        aria-label={t(
          `A maze of ${width} by ${height}. Walk with the arrow keys.`,
          `Labirinto de ${width} por ${height}. Ande com as setas.`,
        )}
        onPointerDown={({ clientX: x, clientY: y }) => {
          finger.current = { x, y };
        }}
        onPointerMove={swipe}
      >
        <svg class="maze" viewBox={`-0.7 -0.7 ${width + 0.4} ${height + 0.4}`} aria-hidden="true">
          <path class="searched" d={pathOf(floor, width, ["m-.5-.5h1v1h-1z"])} />
          <path
            class="way"
            d={pathOf(
              trail,
              width,
              SIDES.map((side) => side.trail),
            )}
          />
          <path
            class="walls"
            d={pathOf(
              walls,
              width,
              SIDES.map((side) => side.wall),
            )}
          />
          {end(entry, "A")}
          {end(exit, "B")}
          {head && <circle class="walker" cx={head[0]} cy={head[1]} r="0.36" />}
        </svg>
      </div>
      <div class="buttons arrows">
        {[SIDES[3], SIDES[0], SIDES[2], SIDES[1]].map(({ letter, sign, name }) => (
          <button
            key={letter}
            aria-label={`${t("Step", "Passo")} ${name()}`}
            onClick={() => {
              step(letter);
            }}
          >
            {sign}
          </button>
        ))}
      </div>
    </div>
  );
}
