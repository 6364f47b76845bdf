/** The answers to someone else's puzzle. */
import { type Chosen, CopyLink, OpenFile } from "../actions";
import { Check, Text, useForm } from "../controls";
import { type Call, useAnswer } from "../core";
import { t } from "../language";
import { Result, Warnings } from "../notices";
import { open, workOf } from "../storage/documents";
import { beginning, editText } from "../texts";
import type { Pasted, Solved, Word } from "../types";
import type { Kind } from "../work";
import { Letters } from "./letters";

/** A puzzle's text, and how its letters are compared. */
export const PASTED: Kind<Pasted> = {
  name: "pasted",
  title: () => t("Answers to a word search", "Respostas de caça-palavras"),
  defaults: { puzzle: "", ignore_accents: false },
  summary: ({ puzzle }) => beginning(puzzle),
};

/** The puzzle's text beside its answers. */
export function Solve() {
  const pasted = workOf(PASTED);
  const solved = useAnswer("wordsearch_solve", pasted.puzzle.trim() ? pasted : undefined);
  const form = useForm(PASTED, solved, "puzzle");
  const openFile = async ({ name, text }: Chosen, call: Call) => {
    const puzzle = await text();
    await call("wordsearch_solve", { ...pasted, puzzle });
    open(PASTED, { ...pasted, puzzle }, name);
  };
  return (
    <>
      <section class="stage">
        <Result answer={solved}>{(puzzle) => <Answers puzzle={puzzle} />}</Result>
        {!pasted.puzzle.trim() && (
          <p class="empty">
            {t(
              "Paste or open a grid with its words, in almost any layout.",
              "Cole ou abra uma grade com as palavras, em quase qualquer formato.",
            )}
          </p>
        )}
      </section>
      <section class="panel first">
        <Text
          label={t("The grid and the words", "A grade e as palavras")}
          rows={8}
          {...form.text("puzzle")}
          set={(puzzle) => editText(PASTED, "puzzle", { puzzle })}
        />
        <Warnings warnings={solved.value?.warnings} source={pasted.puzzle} />
        <Check label={t("Ignore accents", "Ignorar acentos")} {...form.flag("ignore_accents")} />
        <div class="buttons">
          <OpenFile label={t("Open a puzzle", "Abrir um arquivo")} open={openFile} />
          <CopyLink />
        </div>
      </section>
    </>
  );
}

/** The grid with every word marked, and where each one stands. */
function Answers({ puzzle: { rows, words } }: { puzzle: Solved }) {
  const found = words.filter(({ count }) => count > 0).length;
  const place = ({ count, lines }: Word) => {
    const [x, y] = lines[0] ?? [];
    if (count === 0) return t("not found", "não encontrada");
    if (count > 1 || x === undefined || y === undefined) return `${count}×`;
    return t(`row ${y + 1}, column ${x + 1}`, `linha ${y + 1}, coluna ${x + 1}`);
  };
  return (
    <Letters
      status={t(`Found ${found} of ${words.length}.`, `Encontradas: ${found} de ${words.length}.`)}
      rows={rows}
      marked={words.flatMap(({ lines }) => lines)}
      list={{ label: t("Answers", "Respostas"), isLong: true, words }}
      entry={(word) => (
        <>
          {word.count > 0 ? "✓" : "✗"} <bdi>{word.text}</bdi> <span class="muted">{place(word)}</span>
        </>
      )}
    />
  );
}
