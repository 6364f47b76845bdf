/** A book's file as the page edits it: the tables of its TOML, kept as JSON so that no key is lost. */
import type { Bound, Form } from "../controls";
import type { Files } from "../core";
import { counted, t } from "../language";
import { addDeleted, edit, workOf } from "../storage/documents";
import { fileUnder, keepFile } from "../storage/files";
import type { Bytes, Message } from "../types";
import type { Kind } from "../work";

/** The keys of the book, of its cover, or of one chapter. */
export type Keys = Record<string, unknown>;

/** A whole book. */
export type Manifest = Keys & { chapter?: Keys[]; cover?: Keys };

/** Where some keys stand: at the top of the book, in its cover's table, or in the chapter with this index. */
export type Where = "book" | "cover" | number;

/**
 * A book. `source` is the file from which it was opened, whose comments and layout are kept when it is saved. `files`
 * has the key in the storage of each file that it names, as JSON.
 */
export const BOOK: Kind<{ manifest: string; source: string; files: string }> = {
  name: "book",
  title: () => t("Book", "Livro"),
  defaults: { manifest: "{}", source: "", files: "{}" },
  unshared: ["source", "files"],
  summary: ({ manifest }) => {
    const { title, chapter = [] } = parse(manifest);
    return `${typed(title) || t("Book", "Livro")} · ${counted(chapter.length, t("chapter", "capítulo"))}`;
  },
  check: ({ manifest }, call) => call("book_write", [manifest, ""]),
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

/** Lets `change` edit the present book. */
export function editBook(change: (book: Manifest, chapters: Keys[]) => unknown): void {
  const book = parse(workOf(BOOK).manifest);
  change(book, (book.chapter ??= []));
  edit(BOOK, { manifest: JSON.stringify(book) });
}

/** Puts the book as it is now among the deleted documents, before a part of it is dropped. */
export function keepCopy(): void {
  const name = `${BOOK.summary(workOf(BOOK))} (${t("earlier version", "versão anterior")})`;
  addDeleted(BOOK, workOf(BOOK), name);
}

/** Lets `change` edit the keys that stand at `where`. */
export function editKeys(where: Where, change: (keys: Keys) => unknown): void {
  editBook((book, chapters) => {
    if (where === "book") change(book);
    else change(where === "cover" ? (book.cover = { ...book.cover }) : (chapters[where] ?? {}));
  });
}

/** The key in the storage of each file of the present book, by the name that the book gives it. */
function fileKeys(): Record<string, string> {
  try {
    return { ...(JSON.parse(workOf(BOOK).files) as Record<string, string>) };
  } catch {
    return {};
  }
}

/** Keeps `bytes` as the file that the present book calls `name`. */
export function attach(name: string, bytes: Bytes): void {
  edit(BOOK, { files: JSON.stringify({ ...fileKeys(), [name]: keepFile(bytes) }) });
}

/** The files of the present book, once they have all been read from the storage. */
export function attachedFiles(): Files | undefined {
  const files = Object.entries(fileKeys()).map(([name, key]) => [name, fileUnder(key)] as const);
  if (files.some(([, bytes]) => bytes === undefined)) return undefined;
  return Object.fromEntries(files.flatMap(([name, bytes]) => (bytes ? [[name, bytes]] : [])));
}

/** A key's value as it is typed. A list, whose values are taken in turn, has a comma and a space between them. */
export function typed(value: unknown): string {
  if (Array.isArray(value)) return value.map(typed).join(", ");
  return ["string", "number", "boolean"].includes(typeof value) ? String(value) : "";
}

/** The keys that may be lists, and whose values are written as numbers where they are numbers. */
const SHORT_KEYS = "count per_page answers_per_page level size pick grid shape reveal theme column clues".split(" ");
/** The keys that are always lists of numbers. */
const LINE_KEYS = ["take", "leave_out"];

/** The value that `text` gives the key `name`. It is the exact reverse of `typed`, so a field never changes as one types. */
function valueOf(name: string, text: string, isList: boolean): unknown {
  if (text === "") return undefined;
  if (name === "headings") return text === "true";
  // A title may hold commas of its own, so it is a list only if it was one.
  if (!SHORT_KEYS.includes(name) && !LINE_KEYS.includes(name)) return isList ? text.split(", ") : text;
  const values = text.split(", ").map((each) => (/^[1-9]\d{0,8}$/.test(each) ? Number(each) : each));
  return values.length > 1 || LINE_KEYS.includes(name) ? values : values[0];
}

/** Sets `values` among `keys`. A key whose value is empty or off is removed. */
export function assign(keys: Keys, values: Record<string, string | boolean>): void {
  for (const [name, value] of Object.entries(values)) {
    keys[name] = typeof value === "string" ? valueOf(name, value, Array.isArray(keys[name])) : value || undefined;
  }
}

/** The form of some of a book's keys. */
export interface KeysForm extends Form {
  where: Where;
  /** The error about these keys, if no field has been bound to the key that it names. */
  unbound: () => Message | undefined;
}

/** The form of `keys`, which stand at `where`. `error` stands by the key that it names. */
export function formOf(keys: Keys, where: Where, error?: Message): KeysForm {
  const bound = new Set<unknown>();
  const change: Form["change"] = (values) => editKeys(where, (keys) => assign(keys, values));
  const bind = <T extends string | boolean>(name: string, value: T): Bound<T> => {
    bound.add(name);
    return { value, set: (value) => change({ [name]: value }), error: error?.field === name ? error : undefined };
  };
  return {
    text: (name) => bind(name, typed(keys[name])),
    flag: (name) => bind(name, keys[name] === true),
    change,
    where,
    unbound: () => (bound.has(error?.field) ? undefined : error),
  };
}
