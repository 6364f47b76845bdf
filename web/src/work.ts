/** The kinds of work that the page has, and the screens and views that show them. */
import type { ComponentType } from "preact";
import type { Call } from "./core";
import { Refusal } from "./refusal";

/** What a document holds: the values of its fields. */
export type Work = Record<string, string | number | boolean>;

/** A kind of document, such as a game, a maze or a book. */
export interface Kind<W extends Work = Work> {
  /** Its name in the storage. */
  name: string;
  /** Its name in "My work". */
  title(): string;
  /** The value of each field that a link leaves out. Changing one changes what links mean. */
  defaults: W;
  /** The fields in which a new document differs from the defaults. */
  fresh?(): Partial<W>;
  /** The values allowed, for the fields that the core does not check. */
  choices?: Record<string, readonly Work[string][] | undefined>;
  /** The fields that say how the puzzle is put on paper. Changing one does not make another puzzle. */
  layout?: string[];
  /** The fields that say how far the puzzle is solved. They start again when the puzzle changes. */
  progress?: string[];
  /** The fields that no link holds, besides the progress. */
  unshared?: string[];
  /** Whether somebody has begun to solve the puzzle. */
  isBegun?(work: W): boolean;
  /** The name of a document that its owner has not named. */
  summary(work: W): string;
  /** Fails if the core refuses `work`, which came from a link. It makes no puzzle. */
  check?(work: W, call: Call): Promise<unknown>;
}

/** One thing to do with a document. */
export interface View {
  name: string;
  title: () => string;
  kind: Kind;
  /** Whether it shows the puzzle on paper. Only then does its link hold the layout. */
  isPrinted?: boolean;
  Body: ComponentType;
}

/** One of the three puzzles, or the book. */
export interface Screen {
  name: string;
  title: () => string;
  views: [View, ...View[]];
}

/** The kinds of document that `screens` show, each once. */
export function kindsOf(...screens: Screen[]): Kind[] {
  return [...new Set(screens.flatMap(({ views }) => views.map(({ kind }) => kind)))];
}

/** Whether two pieces of work agree in every field but the `ignored`. */
export function isSame(kind: Kind, one: Work, other: Work, ignored: string[] = []): boolean {
  return Object.keys(kind.defaults).every((field) => one[field] === other[field] || ignored.includes(field));
}

/** Whether two pieces of work are the same puzzle, however far each is solved and however it is printed. */
export function isSamePuzzle(kind: Kind, one: Work, other: Work): boolean {
  return isSame(kind, one, other, [...(kind.progress ?? []), ...(kind.layout ?? [])]);
}

/** `work` without its progress. */
export function unsolved<W extends Work>(kind: Kind<W>, work: W): W {
  return { ...work, ...Object.fromEntries((kind.progress ?? []).map((field) => [field, kind.defaults[field]])) };
}

/** The work that `fields` describe as text. A field that `kind` lacks is passed over. */
export function decode<W extends Work>(kind: Kind<W>, fields: Iterable<[string, string]>): W {
  const work: Work = { ...kind.defaults };
  for (const [field, written] of fields) {
    if (!Object.hasOwn(work, field)) continue;
    const value = parseLike(work[field], written);
    if (value === undefined || kind.choices?.[field]?.includes(value) === false) {
      throw new Refusal({ kind: "link-field", field });
    }
    work[field] = value;
  }
  return work as W;
}

/** `text` as a value of the same type as `example`. */
function parseLike(example: Work[string] | undefined, text: string): Work[string] | undefined {
  if (typeof example === "number") return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
  if (typeof example === "boolean") return /^(true|false)$/.test(text) ? text === "true" : undefined;
  return text;
}

/** A seed of the kind that the command line makes up. The core has no source of chance. */
export function freshSeed(): string {
  return String(1e9 + Math.floor(Math.random() * 9e9));
}
