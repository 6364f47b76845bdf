/** The browser's IndexedDB, and what it has refused to store. */
import { createStore, del, get, set, type UseStore, values } from "idb-keyval";
import { redraw } from "../redraw";
import type { Bytes } from "../types";
import type { Work } from "../work";

/** Values under their keys. A write that the browser refuses is tried again with each later one. */
class Table<V> {
  private readonly store: UseStore;
  /** The values that are not known to be stored: those on their way, and those that were refused. */
  private readonly unsaved = new Map<string, V>();
  private readonly refused = new Set<string>();

  constructor(database: string, name: string) {
    this.store = createStore(database, name);
  }

  /** Whether the browser has refused a value that is still not stored. */
  get hasRefused(): boolean {
    return this.refused.size > 0;
  }

  /** The value under `key`. There is none if the browser keeps nothing for this page. */
  async get(key: string): Promise<V | undefined> {
    try {
      return this.unsaved.get(key) ?? (await get<V>(key, this.store));
    } catch {
      return undefined;
    }
  }

  /** All the stored values. */
  async all(): Promise<V[]> {
    try {
      return await values<V>(this.store);
    } catch {
      return [];
    }
  }

  /** Stores `value` under `key`, and tells whether the browser took it. */
  async put(key: string, value: V): Promise<boolean> {
    this.unsaved.set(key, value);
    await Promise.all([...new Set([key, ...this.refused])].map((each) => this.write(each)));
    return !this.refused.has(key);
  }

  /** Removes the value under `key`. */
  async remove(key: string): Promise<void> {
    this.unsaved.delete(key);
    this.refused.delete(key);
    try {
      await del(key, this.store);
    } catch {
      // A browser that stores nothing has nothing to remove.
    }
  }

  private async write(key: string): Promise<void> {
    const [value, hadRefused] = [this.unsaved.get(key), this.hasRefused];
    try {
      await set(key, value, this.store);
      if (this.unsaved.get(key) === value) this.unsaved.delete(key);
      this.refused.delete(key);
    } catch {
      if (this.unsaved.has(key)) this.refused.add(key);
    }
    if (this.hasRefused !== hadRefused) redraw();
  }
}

/** A game, a puzzle or a book, as it is stored. */
export interface Saved {
  id: string;
  /** The name of its kind. */
  kind: string;
  /** The name that its owner gave it, which may be empty. */
  name: string;
  work: Work;
  /** When its work last changed, in milliseconds since 1970. It is 0 while the document is not worth storing. */
  changed: number;
  isDeleted?: boolean;
}

/** The documents, by their ids. */
export const DOCUMENTS = new Table<Saved>("puzzles.documents", "documents");

/** What is too large to write again at each edit: the font, a book's files, and the puzzles that are being solved. */
export const FILES = new Table<Bytes>("puzzles", "files");

/** Whether some work exists only in this tab, because the browser refused to store it. */
export function isWorkAtRisk(): boolean {
  return DOCUMENTS.hasRefused || FILES.hasRefused;
}

/** A key that nothing else has. `crypto.randomUUID` is missing on a host without HTTPS. */
export function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, "0")).join("");
}
