/** The grid of letters, on which a word is marked by dragging, or by choosing its two ends. */
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Cells, type Point, useGradual } from "../cells";
import { t } from "../language";
import { useInView } from "../notices";
import type { Word } from "../types";

/** The first and last cell of a word. */
export type Line = Word["lines"][number];

/** The most columns whose letters a finger can still hit on a phone. */
const MOST_COLUMNS = 21;

interface Props {
  status: string;
  rows: string[][];
  /** Whether lines part the cells, as for the youngest. */
  isRuled?: boolean;
  marked: Line[];
  /** Given each line that a person draws. Without it, the grid only shows. */
  draw?: (line: Line) => void;
}

/** The grid under its `status`, and the list that stays on screen with it. `isLong` is for entries such as clues. */
export function Letters(
  props: Props & {
    list: { label: string; isLong: boolean; words: Word[] };
    entry: (word: Word, index: number) => ComponentChildren;
  },
) {
  const { status, rows, list, entry } = props;
  const [isZoomed, setZoomed] = useState(false);
  const isLarge = Math.max(rows.length, rows[0]?.length ?? 0) > MOST_COLUMNS;
  const words = list.words.slice(0, useGradual(list.words.length, 4));
  return (
    <div class="solving">
      <div class="pinned">
        <div class="buttons">
          <p ref={useInView<HTMLParagraphElement>(props.draw ? status : "")} class="status" role="status">
            {status}
          </p>
          {isLarge && (
            <button aria-pressed={isZoomed} onClick={() => setZoomed(!isZoomed)}>
              {t("Zoom", "Ampliar")}
            </button>
          )}
        </div>
        <div class={isLarge && isZoomed ? "scrolls zoomed" : "scrolls"}>
          {/* To resize a large grid at once would hold the page up, so it is built anew. */}
          <Grid key={isZoomed} {...props} />
        </div>
      </div>
      <ul class={list.isLong ? "words long" : "words"} aria-label={list.label} tabIndex={0}>
        {words.map((word, index) => (
          <li key={index} dir="auto">
            {entry(word, index)}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The grid of `rows`. */
function Grid({ rows, isRuled, marked, draw }: Props) {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const [anchor, setAnchor] = useState<Point>();
  const [dragged, setDragged] = useState<Line>();
  const pressed = useRef<Point>(undefined);

  const under = ({ currentTarget, clientX, clientY }: PointerEvent & { currentTarget: HTMLElement }): Point => {
    const box = currentTarget.getBoundingClientRect();
    const cell = (offset: number, cells: number) => Math.max(0, Math.min(cells - 1, Math.floor(offset * cells)));
    return { x: cell((clientX - box.left) / box.width, width), y: cell((clientY - box.top) / box.height, height) };
  };
  const finish = (line?: Line) => {
    pressed.current = undefined;
    setDragged(undefined);
    if (!line) return;
    setAnchor(undefined);
    draw?.(line);
  };
  const dragTo = (to: Point): Line | undefined => {
    const from = pressed.current;
    return from && (from.x !== to.x || from.y !== to.y) ? [from.x, from.y, to.x, to.y] : undefined;
  };
  const choose = (point: Point) => {
    if (anchor) finish([anchor.x, anchor.y, point.x, point.y]);
    else if (draw) setAnchor(point);
  };
  const stroke = ([x1, y1, x2, y2]: Line, kind?: string) => <line class={kind} x1={x1} y1={y1} x2={x2} y2={y2} />;

  return (
    <div
      class={draw ? "board letters playable" : "board letters"}
      style={{ "--aspect": width / height, "--width": width }}
      onPointerDown={(event) => {
        pressed.current = draw && under(event);
      }}
      onPointerMove={(event) => {
        const line = event.buttons === 0 ? undefined : dragTo(under(event));
        // Capturing only now leaves a plain click to its cell.
        if (line) event.currentTarget.setPointerCapture(event.pointerId);
        setDragged(line);
      }}
      onPointerUp={(event) => {
        finish(dragTo(under(event)));
      }}
      onPointerCancel={() => {
        finish();
      }}
    >
      <svg viewBox={`-0.5 -0.5 ${width} ${height}`} aria-hidden="true">
        {marked.map((line) => stroke(line))}
        {dragged && stroke(dragged, "dragged")}
      </svg>
      <Cells
        label={t("The letters", "As letras")}
        width={width}
        height={height}
        home={{ x: 0, y: 0 }}
        look={({ x, y }) => {
          const letter = rows[y]?.[x] ?? "";
          return {
            label: letter || t("outside", "fora"),
            class: isRuled && letter ? "ruled" : undefined,
            content: letter,
            selected: anchor?.x === x && anchor.y === y,
          };
        }}
        choose={choose}
      />
    </div>
  );
}
