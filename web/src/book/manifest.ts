/** A book's file as the page edits it: the tables of its TOML, kept as JSON so that no key is lost. */
import type { Bound } from "../controls";
import { counted, t } from "../language";
import { update, workOf } from "../store";
import type { Message } from "../types";
import type { Part } from "../work";

/** The keys of the book or of one chapter. */
export type Keys = Record<string, unknown>;

/** A whole book. */
export type Manifest = Keys & { chapter?: Keys[] };

export const BOOK: Part<{ manifest: string }> = {
  name: "book.manifest",
  defaults: { manifest: "{}" },
  summary: ({ manifest }) => {
    const { title, chapter = [] } = parse(manifest);
    return `${typed(title) || t("Book", "Livro")} · ${counted(chapter.length, t("chapter", "capítulo"))}`;
  },
  check: ({ manifest }, call) => call("book_write", manifest),
};

/** The book in `json`, or else an empty one. */
export function parse(json: string): Manifest {
  try {
    const book = JSON.parse(json) as Manifest;
    return { ...book, chapter: book.chapter?.map((keys) => ({ ...keys })) };
  } catch {
    return {};
  }
}

/** The present book, as the work that `change` makes of it. */
export function edited(change: (book: Manifest, chapters: Keys[]) => unknown) {
  const book = parse(workOf(BOOK).manifest);
  change(book, (book.chapter ??= []));
  return { manifest: JSON.stringify(book) };
}

/** A key's value as it is typed. A list, whose values are taken in turn, has commas. */
export function typed(value: unknown): string {
  if (Array.isArray(value)) return value.map(typed).join(", ");
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

/** The keys whose values hold no comma of their own, and are written as a number where they are one. */
const SHORT = ["count", "per_page", "level", "size", "pick", "grid", "shape"];

/** The value that `text` gives the key `name`. It is the reverse of `typed`, so that typing is never disturbed. */
function valueOf(name: string, text: string): unknown {
  if (!SHORT.includes(name)) return text || undefined;
  const values = text.split(", ").map((each) => (/^[1-9]\d{0,8}$/.test(each) ? Number(each) : each));
  return values.length > 1 ? values : values[0] || undefined;
}

/** Gives `change` the keys of the chapter at `index`, or of the book itself, and keeps what it makes of them. */
export function editKeys(index: number | undefined, change: (keys: Keys) => unknown): void {
  update(
    BOOK,
    edited((book, chapters) => change(index === undefined ? book : (chapters[index] ?? {}))),
  );
}

/** Binds controls to `keys`, which are those at `index`. `error` stands by the key that it names. */
export function bindKeys(keys: Keys, index?: number, error?: Message) {
  const bound = new Set<unknown>();
  const errorOf = (name: string) => {
    bound.add(name);
    return error?.field === name ? error : undefined;
  };
  const bind = <T>(name: string, value: T, written: (value: T) => unknown): Bound<T> => ({
    value,
    set: (value) => editKeys(index, (keys) => (keys[name] = written(value))),
    error: errorOf(name),
  });
  return {
    text: (name: string) => bind(name, typed(keys[name]), (text) => valueOf(name, text)),
    flag: (name: string) => bind(name, keys[name] === true, (isOn) => isOn || undefined),
    errorOf,
    /** The error, if no control has been bound to its key. */
    unbound: () => (bound.has(error?.field) ? undefined : error),
  };
}
