/** The grid of letters, on which a word is marked by dragging, or by choosing its two ends. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Cells, type Point, useGradual } from "../cells";
import { useZoom } from "../controls";
import { t } from "../language";
import { useInView } from "../notices";
import type { Word } from "../types";

/** The first and last cell of a word. */
export type Line = Word["lines"][number];

interface Props {
  status: string;
  rows: string[][];
  /** Whether there are lines between the cells, as at level 1. */
  isRuled?: boolean;
  marked: Line[];
  /** The cells that spell the hidden message, once it is revealed. */
  revealed?: [number, number][];
  /** Given each line that a person draws. Without it, nothing can be marked. */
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
  const zoom = useZoom(Math.max(rows.length, rows[0]?.length ?? 0));
  const words = list.words.slice(0, useGradual(list.words.length, 4));
  return (
    <div class="solving">
      <div class="pinned">
        <div class="buttons heading">
          <p ref={useInView<HTMLParagraphElement>(props.draw ? status : "")} class="status" role="status">
            {status}
          </p>
          {zoom.button}
        </div>
        <div class={zoom.frame}>
          {/* Resizing a large grid would block the page, so it is built again, a few rows at a time. */}
          <Grid key={zoom.isZoomed} {...props} />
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
function Grid({ rows, isRuled, marked, revealed = [], draw }: Props) {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const [anchor, setAnchor] = useState<Point>();
  const [dragged, setDragged] = useState<Line>();
  const pressed = useRef<Point>(undefined);
  const inMessage = new Set(revealed.map(String));

  // A chosen first letter is given up when the letters change, and on Escape.
  useLayoutEffect(() => setAnchor(undefined), [rows.join()]);
  useLayoutEffect(() => {
    const press = ({ key }: KeyboardEvent) => {
      if (key === "Escape") setAnchor(undefined);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);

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
            class: `${isRuled && letter ? "ruled" : ""} ${inMessage.has(`${x},${y}`) ? "revealed" : ""}`,
            content: letter,
            selected: anchor?.x === x && anchor.y === y,
          };
        }}
        choose={choose}
      />
    </div>
  );
}
