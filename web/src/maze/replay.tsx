/** One frame of a square maze that is growing, or being searched. It is a canvas: an SVG of a large maze is too slow. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../language";
import type { Frame, Snapshot } from "../types";

/** About how many pixels the canvas has on its longer side. */
const SIDE = 1000;

/** The bits of a cell's four sides. */
const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];

/** The colours of the style sheet that `canvas` draws with, as the pixels of an `ImageData` hold them. */
function paletteOf(canvas: HTMLCanvasElement) {
  const pixel = (name: string) => {
    // Only a property that takes a colour resolves a variable to the light or the dark one.
    canvas.style.color = `var(--${name})`;
    const channels = getComputedStyle(canvas).color.match(/\d+/g) ?? [];
    return new Uint32Array(Uint8Array.from([...channels.slice(0, 3), 255], Number).buffer)[0] ?? 0;
  };
  return { wall: pixel("ink"), floor: pixel("wash"), trail: pixel("accent"), head: pixel("warm") };
}

/** Draws `snapshot` on `canvas`, with a margin of one cell from the outermost centres. */
function paint(canvas: HTMLCanvasElement, { width, height, head, walls, trail, floor }: Snapshot): void {
  const unit = Math.max(4, Math.floor(SIDE / (Math.max(width, height) + 1)));
  const image = new ImageData((width + 1) * unit, (height + 1) * unit);
  const pixels = new Uint32Array(image.data.buffer);
  const colours = paletteOf(canvas);
  /** Fills the rectangle that is `across` by `down` cells large, and has its middle at `x`, `y`. */
  const fill = (colour: number, x: number, y: number, across: number, down: number) => {
    const [left, top] = [Math.round((x + 1 - across / 2) * unit), Math.round((y + 1 - down / 2) * unit)];
    const [columns, rows] = [Math.ceil(across * unit), Math.ceil(down * unit)];
    for (let row = top; row < top + rows; row++) {
      const start = row * image.width + left;
      for (let index = start; index < start + columns; index++) pixels[index] = colour;
    }
  };
  const eachCell = (draw: (index: number, x: number, y: number) => void) => {
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) draw(y * width + x, x, y);
  };
  eachCell((index, x, y) => {
    if (floor[index] === 1) fill(colours.floor, x, y, 1, 1);
  });
  eachCell((index, x, y) => {
    const [crossed, closed] = [trail[index] ?? 0, walls[index] ?? 0];
    if (crossed & EAST) fill(colours.trail, x + 0.5, y, 1.28, 0.28);
    if (crossed & SOUTH) fill(colours.trail, x, y + 0.5, 0.28, 1.28);
    if (closed & NORTH) fill(colours.wall, x, y - 0.5, 1.13, 0.13);
    if (closed & EAST) fill(colours.wall, x + 0.5, y, 0.13, 1.13);
    if (closed & SOUTH) fill(colours.wall, x, y + 0.5, 1.13, 0.13);
    if (closed & WEST) fill(colours.wall, x - 0.5, y, 0.13, 1.13);
  });
  if (head) fill(colours.head, head[0], head[1], 0.7, 0.7);
  [canvas.width, canvas.height] = [image.width, image.height];
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/** The picture of `frame`, under what is going on. */
export function Replay({ frame: { snapshot, status } }: { frame: Frame }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, snapshot);
  }, [snapshot]);
  return (
    <>
      <p class="status" role="status">
        {status.kind === "carving"
          ? t("The maze is growing.", "O labirinto está crescendo.")
          : t("Searching, breadth first.", "Busca em largura.")}
      </p>
      <div class="scrolls" style={{ "--aspect": (snapshot.width + 1) / (snapshot.height + 1) }}>
        <canvas ref={canvas} class="maze" aria-hidden="true" />
      </div>
    </>
  );
}
