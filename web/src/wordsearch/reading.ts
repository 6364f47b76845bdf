/** The choices that settle how a list is read, and what becomes of them when the list is edited. */
import type { Form } from "../controls";
import { replaces } from "../texts";

/** The fields that hold those choices. `take` and `leave_out` are line numbers, with commas between them. */
export const READING = { column: "", clues: "", literal: false, take: "", leave_out: "", headings: "" };

/** The largest file of a list. A document may be far larger than its text, because of its pictures. */
export const MAX_LIST_BYTES = 16 << 20;

/** The choices that `form` holds. */
export function readingIn({ text, flag }: Form): typeof READING {
  const values = Object.keys(READING).map((name) => [name, name === "literal" ? flag(name).value : text(name).value]);
  return Object.fromEntries(values) as typeof READING;
}

/** The line numbers in the field `text`. */
function numbersIn(text: string): number[] {
  return (text.match(/\d+/g) ?? []).map(Number);
}

/** `reading`, after it has been decided whether the words on these `lines` are taken. */
export function withLines(reading: typeof READING, lines: number[], areTaken: boolean) {
  const field = (text: string, hasThem: boolean) =>
    [...numbersIn(text).filter((line) => !lines.includes(line)), ...(hasThem ? lines : [])].join(", ");
  return { take: field(reading.take, areTaken), leave_out: field(reading.leave_out, !areTaken) };
}

/** `reading`, once the list `old` has become `text`. Another list starts with no choices, and an edit moves the lines. */
export function afterEdit(reading: typeof READING, old: string, text: string): typeof READING {
  if (replaces(text, old)) return READING;
  const [before, after] = [old.split("\n"), text.split("\n")];
  const added = after.length - before.length;
  const follow = (line: number) => {
    // The edit lies below the line, or above it, or in it.
    if (added === 0 || before[line - 1] === after[line - 1]) return [line];
    return before[line - 1] === after[line - 1 + added] ? [line + added] : [];
  };
  const moved = (lines: string) => numbersIn(lines).flatMap(follow).join(", ");
  return { ...reading, take: moved(reading.take), leave_out: moved(reading.leave_out) };
}
