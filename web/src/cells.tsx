/** A grid of cells for pointer, keyboard and screen reader alike. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

/** A cell's column and row, from 0 at the top left. */
export interface Point {
  x: number;
  y: number;
}

/** How one cell looks, and what a screen reader says of it. */
export interface Look {
  label: string;
  class?: string;
  content?: ComponentChildren;
  selected?: boolean;
}

interface Props {
  label: string;
  width: number;
  height: number;
  /** The cell at which the keyboard enters. */
  home: Point;
  look: (point: Point) => Look;
  /** Called for Enter, Space and a click. */
  choose: (point: Point) => void;
}

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

/** The cells that are added in one frame, so that laying them out never holds the page up. */
const CELLS_PER_FRAME = 600;

/** How many of `count` things to show by now, where each is as much work as `cells` cells. */
export function useGradual(count: number, cells: number): number {
  const step = Math.ceil(CELLS_PER_FRAME / cells);
  const [shown, setShown] = useState(step);
  useEffect(() => setShown(Math.min(shown + step, Math.max(count, step))), [shown, count]);
  return Math.min(shown, count);
}

/** The grid is one stop for Tab, and the arrow keys move inside it. */
export function Cells({ label, width, height, home, look, choose }: Props) {
  const [focused, setFocused] = useState<Point>();
  const stop = focused ?? home;
  const cell = (point: Point) => {
    const { label, content, selected, class: className } = look(point);
    const press = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
      const arrow = ARROWS[event.key];
      if (arrow) {
        const row = event.currentTarget.closest("[role=grid]")?.children[point.y + arrow[1]];
        (row?.children[point.x + arrow[0]] as HTMLElement | undefined)?.focus();
      } else if (event.key === "Enter" || event.key === " ") choose(point);
      else return;
      event.preventDefault();
    };
    return (
      <div
        key={point.x}
        role="gridcell"
        class={className}
        aria-label={label}
        aria-selected={selected}
        tabIndex={point.x === stop.x && point.y === stop.y ? 0 : -1}
        onFocus={() => {
          setFocused(point);
        }}
        onBlur={() => {
          setFocused(undefined);
        }}
        onKeyDown={press}
        onClick={() => {
          choose(point);
        }}
      >
        {content}
      </div>
    );
  };
  return (
    <div role="grid" aria-label={label} style={{ "--columns": width }}>
      {Array.from({ length: useGradual(height, width) }, (_, y) => (
        <div key={y} role="row">
          {Array.from({ length: width }, (_, x) => cell({ x, y }))}
        </div>
      ))}
    </div>
  );
}
