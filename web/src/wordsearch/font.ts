/** The font that a person chose for another script. It is too large for a link or `localStorage`. */
import { useEffect, useState } from "preact/hooks";
import type { Task } from "../core";
import { readBytes } from "../files";

const MOST_BYTES = 64 << 20;

/** Runs `use` on the browser's store of files. Where there is none, a reload forgets the font. */
function withStore(use: (store: IDBObjectStore) => void): void {
  try {
    const opening = indexedDB.open("puzzles", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onsuccess = () => {
      use(opening.result.transaction("files", "readwrite").objectStore("files"));
      opening.result.close();
    };
  } catch {
    // The browser keeps nothing for this page.
  }
}

/** The chosen font, and the ways to change it. `task` reads a new one, and shows its faults. */
export function useFont(task: Task) {
  const [bytes, setBytes] = useState<Uint8Array>();
  useEffect(() => {
    withStore((store) => {
      const reading = store.get("font");
      reading.onsuccess = () => {
        setBytes(reading.result as Uint8Array | undefined);
      };
    });
  }, []);
  const keep = (font?: Uint8Array) => {
    setBytes(font);
    withStore((store) => store.put(font, "font"));
  };
  const open = (file: File) => {
    task.run(async (call) => {
      const font = await readBytes(file, MOST_BYTES);
      await call("check_font", null, font);
      keep(font);
    });
  };
  return {
    bytes,
    open,
    forget: () => {
      keep();
    },
  };
}
