/** The texts that people type or paste into a document. */
import { edit, open, workOf } from "./storage/documents";
import { type Kind, unsolved, type Work } from "./work";

/** A text shorter than this is quicker to type again than to look for in "My work". */
const MIN_WORTH_KEEPING = 20;

/** The beginning of `text`, on one line. */
export function beginning(text: string): string {
  return text
    .trim()
    .slice(0, 80)
    .replace(/\s*\n\s*/g, ", ");
}

/** Whether `text` takes the place of `old`, and is not an edit of it: less than half of `old` is left. */
export function replaces(text: string, old: string): boolean {
  const shorter = Math.min(text.length, old.length);
  let [head, tail] = [0, 0];
  while (head < shorter && text[head] === old[head]) head++;
  while (head + tail < shorter && text.at(-1 - tail) === old.at(-1 - tail)) tail++;
  return head + tail < old.length / 2;
}

/** Whether `text` takes the place of an `old` one that is worth keeping. */
export function dropsWork(text: string, old: string): boolean {
  return old.length >= MIN_WORTH_KEEPING && replaces(text, old);
}

/** Makes `change`, which has a new text for `field`. If that replaces the old text, the old one stays in "My work". */
export function editText(kind: Kind, field: string, change: Work): void {
  if (dropsWork(String(change[field]), String(workOf(kind)[field]))) {
    open(kind, unsolved(kind, { ...workOf(kind), ...change }));
  } else edit(kind, change);
}
