/** A puzzle that is being solved on screen. From the first step it is stored whole, so that no later version changes it. */
import { useMemo } from "preact/hooks";
import type { Answer } from "./core";
import { t } from "./language";
import { edit, open, workOf } from "./storage/documents";
import { fileUnder, keepFile } from "./storage/files";
import { type Kind, unsolved } from "./work";

/**
 * The fields that every such puzzle has. `kept` is the key of the stored puzzle. `changed` is `surely` or `perhaps` if
 * the puzzle was begun when only its seed was stored, and that seed gives another one now.
 */
export const SOLVING = { kept: "", changed: "" };

/** The puzzle that each stored file holds, so that a large one is not read again as soon as it is written. */
const parsed = new WeakMap<Uint8Array, unknown>();

/**
 * The puzzle of this tab's document of `kind`: the stored one, or else the one that the core has `made` from its
 * options. Two puzzles are the same if `fingerprint` gives the same text for both.
 */
export function useSolving<W extends typeof SOLVING, P>(
  kind: Kind<W>,
  made: Answer<P>,
  fingerprint: (puzzle: P) => string,
) {
  const { kept, changed } = workOf(kind);
  const file = kept && made.isAsked ? fileUnder(kept) : null;
  if (file && !parsed.has(file)) parsed.set(file, JSON.parse(new TextDecoder().decode(file)));
  const stored = file ? (parsed.get(file) as P) : undefined;
  const answer: Answer<P> =
    file === null
      ? made
      : { ...made, value: stored, latest: stored, busy: false, error: undefined, isCancelled: false };
  const isOutdated = useMemo(
    () => stored && made.value && fingerprint(stored) !== fingerprint(made.value),
    [stored, made.value],
  );

  /** Changes the progress, and stores the puzzle if that has not been done. */
  const record = (progress: Partial<W>) => {
    let key = workOf(kind).kept;
    if (!key || fileUnder(key) === null) {
      const bytes = new TextEncoder().encode(JSON.stringify(answer.value));
      parsed.set(bytes, answer.value);
      key = keepFile(bytes);
    }
    edit(kind, { ...progress, kept: key, changed: "" });
  };

  const notice = made.isAsked && (changed || isOutdated) && (
    <div class="notice" role="status">
      <p>{changed ? changeNotice(changed) : outdatedNotice()}</p>
      {changed ? (
        <button onClick={() => edit(kind, { changed: "" } as Partial<W>)}>{t("Close", "Fechar")}</button>
      ) : (
        <button onClick={() => open(kind, unsolved(kind, workOf(kind)))}>{t("Show the new one", "Ver o novo")}</button>
      )}
    </div>
  );
  return { answer, notice, record: answer.value === undefined ? undefined : record };
}

/** What is said of half-solved work whose puzzle has `changed`. */
function changeNotice(changed: string): string {
  return changed === "surely"
    ? t(
        "This puzzle has changed since you began it, because the page is a newer version. Your words and options are as you left them.",
        "Este passatempo mudou desde que foi começado, porque a página é de uma versão mais nova. As palavras e as opções continuam iguais.",
      )
    : t(
        "This puzzle may have changed since you began it, because the page is a newer version. Your words and options are as you left them.",
        "Este passatempo pode ter mudado desde que foi começado, porque a página é de uma versão mais nova. As palavras e as opções continuam iguais.",
      );
}

/** What is said of a stored puzzle that its options no longer make. */
function outdatedNotice(): string {
  return t(
    "This is the puzzle that you began. Its options now make another one, and the downloads have that one.",
    "Este é o passatempo que foi começado. As opções dele criam agora outro, e é esse outro que se pode baixar.",
  );
}
