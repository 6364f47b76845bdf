/** The font that a person chose for another script. It is one for all documents, and no link holds it. */
import { type Chosen, OpenFile } from "./actions";
import type { Call, Files } from "./core";
import { t } from "./language";
import { dropFile, fileUnder, keepFile } from "./storage/files";

/** Enough for a whole collection of Chinese fonts. */
const MAX_FONT_BYTES = 64 << 20;

/** The font's key in the storage. */
const KEY = "font";

/** The chosen font, as the core takes it with a request. */
export function fontFiles(): Files {
  const font = fileUnder(KEY);
  return font ? { ":font": font } : {};
}

/** The buttons that choose a font, and that go back to the built-in one. */
export function FontButtons() {
  const open = async ({ bytes }: Chosen, call: Call) => {
    await call("check_font", null, { ":font": bytes });
    keepFile(bytes, KEY);
  };
  const label = t("Font for another script", "Fonte para outra escrita");
  return (
    <>
      <OpenFile label={label} open={open} maxBytes={MAX_FONT_BYTES} />
      {fileUnder(KEY) && (
        <button onClick={() => dropFile(KEY)}>{t("Use the built-in font", "Usar a fonte padrão")}</button>
      )}
    </>
  );
}
