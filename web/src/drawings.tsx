/** The core's drawings: one of them as text, and a dialog in which to pick one. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useGradual } from "./cells";
import { constant } from "./core";
import { t } from "./language";
import { needFont } from "./picture";

/** The drawing of `emoji`, in the font that prints it. */
export function Drawing({ emoji }: { emoji: string }) {
  needFont("drawings");
  // The selector asks for the plain form, or a phone would show its own coloured one.
  return <span class="drawing" aria-hidden="true" data-sign={`${emoji.replace("\ufe0f", "")}\ufe0e`} />;
}

/** A dialog that lists every drawing. `close` is given the emoji that was picked, or nothing. */
export function DrawingPicker({ title, close }: { title: string; close: (emoji?: string) => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [search, setSearch] = useState("");
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const wanted = search.trim().toLowerCase();
  const all = constant("drawings", null);
  const found = (all ?? []).filter(([emoji, name]) => name.replaceAll("-", " ").includes(wanted) || emoji === wanted);
  const shown = useGradual(found.length, 8);
  return (
    <dialog ref={dialog} aria-label={title} onClose={() => close()}>
      <div class="buttons">
        <input
          type="search"
          aria-label={t("Find a drawing", "Procurar um desenho")}
          placeholder={t("Find a drawing", "Procurar, em inglês")}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <button onClick={() => dialog.current?.close()}>{t("Close", "Fechar")}</button>
      </div>
      <div class="drawings">
        {found.slice(0, shown).map(([emoji, name]) => (
          <button key={emoji} aria-label={name} title={name} onClick={() => close(emoji)}>
            <Drawing emoji={emoji} />
          </button>
        ))}
      </div>
      {all && found.length === 0 && (
        <p role="status">{t("No drawing has that name.", "Nenhum desenho tem esse nome.")}</p>
      )}
      <p class="muted">Noto Emoji © 2013 Google Inc., SIL Open Font License 1.1</p>
    </dialog>
  );
}
