/** One frame of a square maze that is growing, or being searched. */
import { t } from "../language";
import type { Frame } from "../types";

/** What is drawn from a cell's centre for each of its sides, in the order of their bits. */
const WALLS = ["m-.5-.5h1", "m.5-.5v1", "m-.5 .5h1", "m-.5-.5v1"];
const TRAILS = ["v-.5", "h.5", "v.5", "h-.5"];

/** An SVG path with one of `strokes` for each bit that is set in a cell. */
function pathOf(cells: number[], width: number, strokes: string[]): string {
  const ofCell = (bits: number, index: number) =>
    strokes
      .map((stroke, bit) => ((bits >> bit) & 1 ? `M${index % width} ${Math.floor(index / width)}${stroke}` : ""))
      .join("");
  return cells.map(ofCell).join("");
}

/** The picture of `frame`, under what is going on. */
export function Replay({ frame: { snapshot, status } }: { frame: Frame }) {
  const { width, height, head, walls, trail, floor } = snapshot;
  return (
    <>
      <p class="status" role="status">
        {status.kind === "carving"
          ? t("The maze is growing.", "O labirinto está crescendo.")
          : t("Searching, breadth first.", "Busca em largura.")}
      </p>
      <svg class="maze" viewBox={`-1 -1 ${width + 1} ${height + 1}`} aria-hidden="true">
        <path class="searched" d={pathOf(floor, width, ["m-.5-.5h1v1h-1z"])} />
        <path class="way" d={pathOf(trail, width, TRAILS)} />
        <path class="walls" d={pathOf(walls, width, WALLS)} />
        {head && <circle class="walker" cx={head[0]} cy={head[1]} r="0.36" />}
      </svg>
    </>
  );
}
