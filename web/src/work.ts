/**
 * What a person has done: kept in the browser's storage, and written into links.
 *
 * Both hold only what differs from the defaults, so a default is part of the format.
 */
import type { ComponentType } from "preact";
import type { Call } from "./core";
import { Refusal } from "./refusal";

/** The version of links and of stored work. */
const VERSION = "1";

/** One screen's work. */
export type Work = Record<string, string | number | boolean>;

/** Changes some of a screen's work. */
export type Update<W> = (change: Partial<W>) => void;

/** How one screen's work is kept. */
export interface Form<W extends Work> {
  /** The screen's name, in links and in the storage. */
  name: string;
  defaults: W;
  /** The values allowed, for the fields that the core does not judge. */
  choices: { [K in keyof W]?: readonly W[K][] };
  /** The fields that are stored but not shared, such as the words found so far. */
  unshared: (keyof W)[];
}

/** One of the three puzzles. */
export interface Screen<W extends Work> extends Form<W> {
  title: () => string;
  /** Fails if the core refuses `work`, which came from a link. */
  check: (work: W, call: Call) => Promise<unknown>;
  View: ComponentType<{ work: W; update: Update<W> }>;
}

/** `work` as the text that follows `#` in a link. */
export function encode<W extends Work>(form: Form<W>, work: W, omitted = form.unshared): string {
  const fields = new URLSearchParams({ v: VERSION });
  for (const [key, value] of Object.entries(work)) {
    if (value !== form.defaults[key] && !omitted.includes(key)) fields.set(key, String(value));
  }
  return `${form.name}?${fields.toString()}`;
}

/** The work that `encode` wrote as `text`. */
export function decode<W extends Work>(form: Form<W>, text: string): W {
  const fields = new URLSearchParams(text.slice(form.name.length));
  const version = fields.get("v");
  if (version !== VERSION) throw new Refusal({ kind: "link-version" });
  fields.delete("v");
  const work: Work = { ...form.defaults };
  for (const [field, written] of fields) {
    const value = Object.hasOwn(work, field) ? parseLike(work[field], written) : undefined;
    if (value === undefined || form.choices[field]?.includes(value as never) === false) {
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

/** The stored work, or the defaults where there is none that can be read. */
export function load<W extends Work>(form: Form<W>): W {
  try {
    return decode(form, localStorage.getItem(`puzzles.${form.name}`) ?? "");
  } catch {
    return form.defaults;
  }
}

/** Stores `work`. Where the browser refuses, the link in the address bar still holds the puzzle. */
export function store<W extends Work>(form: Form<W>, work: W): void {
  try {
    localStorage.setItem(`puzzles.${form.name}`, encode(form, work, []));
  } catch {
    // Storage is full or switched off.
  }
}

/** A seed of the kind that the command line makes up. The core has no source of chance. */
export function freshSeed(): string {
  return String(1e9 + Math.floor(Math.random() * 9e9));
}
