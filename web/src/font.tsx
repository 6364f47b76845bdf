/** The font that a person chose for another script. It is too large for a link or `localStorage`. */
import { useEffect, useState } from "preact/hooks";
import { type Chosen, OpenFile } from "./actions";
import type { Call } from "./core";
import { t } from "./language";

/** Enough for a whole collection of Chinese fonts. */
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

/** The chosen font, and the buttons that change it. */
export function useFont() {
  const [bytes, setBytes] = useState<Uint8Array>();
  useEffect(() => {
    withStore((store) => {
      const reading = store.get("font");
      reading.onsuccess = () => setBytes(reading.result as Uint8Array | undefined);
    });
  }, []);
  const keep = (font?: Uint8Array) => {
    setBytes(font);
    withStore((store) => store.put(font, "font"));
  };
  const open = async ({ bytes }: Chosen, call: Call) => {
    await call("check_font", null, bytes);
    keep(bytes);
  };
  const buttons = (
    <>
      <OpenFile label={t("Font for another script", "Fonte para outra escrita")} open={open} most={MOST_BYTES} />
      {bytes && <button onClick={() => keep()}>{t("Use the built-in font", "Usar a fonte padrão")}</button>}
    </>
  );
  return { bytes, buttons };
}
