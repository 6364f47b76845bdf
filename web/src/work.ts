/**
 * What a person has done, in parts, and the text that stands for it in links and in the storage.
 *
 * That text holds only what differs from the defaults, so a default is part of the format.
 */
import type { ComponentType } from "preact";
import type { Call } from "./core";
import { Refusal } from "./refusal";

/** The version of links and of stored work. */
const VERSION = "1";

/** The fields of one part. */
export type Work = Record<string, string | number | boolean>;

/** Work that is stored and replaced as one: a game, a puzzle with its words, or a layout. */
export interface Part<W extends Work = Work> {
  /** Its key in the storage. */
  name: string;
  /** What a text means by leaving a field out. */
  defaults: W;
  /** Where a newcomer starts from something else. */
  fresh?: Partial<W>;
  /** The values allowed, for the fields that the core does not judge. */
  choices?: Record<string, readonly Work[string][] | undefined>;
  /** The fields that say how far a puzzle is solved. They belong to the other fields, and no link holds them. */
  progress?: string[];
  /** Names `work` in the list of earlier work. What has no name is not worth keeping. */
  summary?(work: W): string;
  /** Fails if the core refuses `work`, which came from a link. It makes no puzzle. */
  check?(work: W, call: Call): Promise<unknown>;
}

/** One thing to do with a puzzle. */
export interface View {
  name: string;
  title: () => string;
  /** What it shows, and so what its link holds. */
  parts: Part[];
  Body: ComponentType;
}

/** A puzzle, or the book. */
export interface Screen {
  name: string;
  title: () => string;
  views: [View, ...View[]];
  /** The view of a link that names none, if that is not the first. */
  viewOf?: (fields: URLSearchParams) => string | undefined;
  /** Parts that no link holds. */
  preferences?: Part[];
}

/** The fields of `work` that differ from the defaults. */
function differences(part: Part, work: Work, omitted: string[]): string[][] {
  return Object.keys(part.defaults)
    .filter((key) => work[key] !== part.defaults[key] && !omitted.includes(key))
    .map((key) => [key, String(work[key])]);
}

/** `work` as it is stored, but for the fields `omitted`. */
export function encode(part: Part, work: Work, omitted: string[] = []): string {
  return new URLSearchParams([["v", VERSION], ...differences(part, work, omitted)]).toString();
}

/** The text that follows `#` in a link to `view`. */
export function linkTo(screen: Screen, view: View, workOf: (part: Part) => Work): string {
  const fields = view.parts.flatMap((part) => differences(part, workOf(part), part.progress ?? []));
  const named = view === screen.views[0] ? [] : [["view", view.name]];
  return `${screen.name}?${new URLSearchParams([["v", VERSION], ...named, ...fields]).toString()}`;
}

/** The fields in `text`, which may begin with a name and a question mark. */
export function fieldsIn(text: string): URLSearchParams {
  const fields = new URLSearchParams(text.replace(/^\w*\?/, ""));
  if (fields.get("v") !== VERSION) throw new Refusal({ kind: "link-version" });
  fields.delete("v");
  return fields;
}

/** The work of `part` that `fields` describe. */
export function decode<W extends Work>(part: Part<W>, fields: URLSearchParams): W {
  const work: Work = { ...part.defaults };
  for (const [field, written] of fields) {
    if (!Object.hasOwn(work, field)) continue;
    const value = parseLike(work[field], written);
    if (value === undefined || part.choices?.[field]?.includes(value) === false) {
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

/** Every part of `screen`, once. */
export function partsOf(screen: Screen): Part[] {
  return [...new Set(screen.views.flatMap((view) => view.parts)), ...(screen.preferences ?? [])];
}

/**
 * The view that the link `text` shows, and the work that it brings.
 *
 * Release 1.0 wrote a whole screen into each link, so a field that the view lacks brings its own part too.
 */
export function readLink(screen: Screen, text: string): { view: View; brought: Map<Part, Work> } {
  const fields = fieldsIn(text);
  const name = fields.get("view") ?? screen.viewOf?.(fields) ?? screen.views[0].name;
  const view = screen.views.find((view) => view.name === name);
  if (!view) throw new Refusal({ kind: "link-field", field: "view" });
  fields.delete("view");
  const parts = new Set(view.parts);
  for (const field of fields.keys()) {
    const owner = [...view.parts, ...partsOf(screen)].find((part) => Object.hasOwn(part.defaults, field));
    if (!owner) throw new Refusal({ kind: "link-field", field });
    parts.add(owner);
  }
  return { view, brought: new Map([...parts].map((part) => [part, decode(part, fields)])) };
}

/** A seed of the kind that the command line makes up. The core has no source of chance. */
export function freshSeed(): string {
  return String(1e9 + Math.floor(Math.random() * 9e9));
}
