/** Large files that belong to documents. A document holds only a file's key, and a file never changes. */
import { redraw } from "../redraw";
import type { Bytes } from "../types";
import type { Work } from "../work";
import { FILES, newKey } from "./database";

/** The files that this tab has asked for. One is `undefined` while it is being read, and `null` if it is missing. */
const loaded = new Map<string, Bytes | null | undefined>();

/** Stores `bytes`, and returns their key. */
export function keepFile(bytes: Bytes, key = `file-${newKey()}`): string {
  loaded.set(key, bytes);
  void FILES.put(key, bytes);
  redraw();
  return key;
}

/** The file under `key`, `null` if there is none, or `undefined` until the page is drawn again with it. */
export function fileUnder(key: string): Bytes | null | undefined {
  if (!loaded.has(key)) {
    loaded.set(key, undefined);
    void FILES.get(key).then((bytes) => {
      loaded.set(key, loaded.get(key) ?? bytes ?? null);
      redraw();
    });
  }
  return loaded.get(key);
}

/** Removes the file under `key`. */
export function dropFile(key: string): void {
  loaded.set(key, null);
  void FILES.remove(key);
  redraw();
}

/** The keys of the files that `work` names. */
export function fileKeysIn(work: Work): string[] {
  return JSON.stringify(work).match(/file-[\da-f]{32}/g) ?? [];
}
