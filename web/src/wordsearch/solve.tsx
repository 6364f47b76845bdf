/** The answers to someone else's puzzle. */
import { useState } from "preact/hooks";
import { Alert, Check, CopyLink, OpenFile, Progress, Text, Warnings } from "../controls";
import { useAnswer, useTask } from "../core";
import { readText } from "../files";
import { t } from "../language";
import { Pending } from "../printing";
import type { Update } from "../work";
import type { Message, Pasted, Solved } from "../types";
import { Letters } from "./letters";

/** The puzzle's text beside its answers. */
export function Solve({ work: { puzzle, ignore_accents }, update }: { work: Pasted; update: Update<Pasted> }) {
  const solved = useAnswer("wordsearch_solve", puzzle.trim() ? { puzzle, ignore_accents } : undefined);
  const task = useTask();
  const [guesses, setGuesses] = useState<Message[]>([]);
  const open = (file: File) => {
    task.run(async (call) => {
      const { text, warnings } = await readText(file, call);
      await call("wordsearch_solve", { puzzle: text, ignore_accents });
      setGuesses(warnings);
      update({ puzzle: text });
    });
  };
  return (
    <>
      <section class="stage">
        <Pending answer={solved} />
        {solved.value && <Answers puzzle={solved.value} />}
        {!puzzle.trim() && (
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
          rows={12}
          value={puzzle}
          set={(puzzle) => {
            update({ puzzle });
          }}
        />
        <Check
          label={t("Ignore accents", "Ignorar acentos")}
          value={ignore_accents}
          set={(ignore_accents) => {
            update({ ignore_accents });
          }}
        />
        <Warnings warnings={[...guesses, ...(solved.value?.warnings ?? [])]} />
        <Alert error={task.error} dismiss={task.cancel} />
        <div class="buttons">
          <OpenFile label={t("Open a puzzle", "Abrir um arquivo")} open={open} />
          <CopyLink />
        </div>
      </section>
      <Progress job={task.busy ? task : solved} doing={t("Searching", "Procurando")} />
    </>
  );
}

/** The grid with every word marked, and where each one stands. */
function Answers({ puzzle: { rows, words } }: { puzzle: Solved }) {
  const found = words.filter(({ count }) => count > 0).length;
  const place = ({ count, lines }: Solved["words"][0]) => {
    const [x, y] = lines[0] ?? [];
    if (count === 0) return t("not found", "não encontrada");
    if (count > 1 || x === undefined || y === undefined) return `${count}×`;
    return t(`row ${y + 1}, column ${x + 1}`, `linha ${y + 1}, coluna ${x + 1}`);
  };
  return (
    <>
      <p class="status" role="status">
        {t(`Found ${found} of ${words.length}.`, `Encontradas: ${found} de ${words.length}.`)}
      </p>
      <Letters rows={rows} marked={words.flatMap(({ lines }) => lines)} />
      <ul class="words places" aria-label={t("Answers", "Respostas")}>
        {words.map((word, index) => (
          <li key={index}>
            {word.count > 0 ? "✓" : "✗"} <bdi>{word.text}</bdi> <span class="muted">{place(word)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
