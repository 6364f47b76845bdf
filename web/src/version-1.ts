/** Translates the fields of version 1 of the format, which old links and old stored work have, into today's. */
import type { Kind } from "./work";

/** The fields whose default in version 1 is not today's, by the kind of work. */
const OLD_DEFAULTS: Record<string, Record<string, string> | undefined> = {
  game: { level: "2" },
  problem: { problem: "2" },
  problems: { level: "2" },
  maze: { level: "medium" },
  wordsearch: { level: "hard" },
};

/** The numbers that the named levels of word searches and mazes now stand for. */
const NAMED_LEVELS: Record<string, string | undefined> = { easy: "2", medium: "3", hard: "4" };

/** The fields that version 1 could hold and that no document has now: they were settings of the page. */
export const DROPPED_FIELDS = ["analysis", "length"];

/** The fields that have another name now. */
export const RENAMED_FIELDS: Record<string, string | undefined> = { way: "shows_path", filter: "no_filter" };

/** Today's fields for work of `kind` that version 1 wrote as `old`. */
export function upgraded(kind: Kind, old: URLSearchParams): [string, string][] {
  const fields = { ...OLD_DEFAULTS[kind.name] };
  for (const [name, value] of old) fields[RENAMED_FIELDS[name] ?? name] = value;
  if (old.has("filter")) fields.no_filter = String(old.get("filter") === "false");

  const number = NAMED_LEVELS[fields.level ?? ""];
  if (kind.name === "maze") {
    // The named levels had a generator of their own on the square grid alone.
    const isSquare = (fields.grid ?? "square") === "square";
    const hasChanged = number !== undefined && isSquare && (fields.arcade !== "true" || !fields.size);
    if (fields.walk && hasChanged) Object.assign(fields, { walk: "", changed: "surely" });
    else if (fields.walk && fields.shape_file) fields.changed = "perhaps";
  }
  if (kind.name === "wordsearch" && fields.found) {
    if (number !== undefined) fields.changed = "surely";
    else if (!keepsItsGrid(fields)) fields.changed = "perhaps";
  }
  if (number !== undefined && kind.name !== "problems") fields.level = number;
  return Object.entries(fields);
}

/**
 * Whether a word search of a numbered level surely has the grid that it had. Tables and headings are read in another
 * way now, a word inside another has a place of its own, and a message or a picture may be placed differently.
 */
function keepsItsGrid({ words = "", message, shape_file }: Record<string, string | undefined>): boolean {
  const lines = words
    .trim()
    .toLowerCase()
    .split(/\s*\n\s*/);
  const backwards = (word: string) => Array.from(word).reverse().join("");
  const isInside = (word: string, index: number) =>
    lines.some((other, place) => place !== index && (other.includes(word) || other.includes(backwards(word))));
  return !message && !shape_file && lines.every((line) => /^\p{L}+$/u.test(line)) && !lines.some(isInside);
}
