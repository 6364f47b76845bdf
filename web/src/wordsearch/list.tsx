/** What was read of a list of words, and the choice of a table's columns. */
import { type Bind, Check, type Options, Select } from "../controls";
import { useAnswer } from "../core";
import { counted, t } from "../language";
import { Warnings } from "../notices";
import { workOf } from "../store";
import type { Part } from "../work";

/** How a list is read. An empty column leaves the choice to the core. */
export const COLUMNS = { column: "", clues: "", literal: false };

/** The beginning of `text`, on one line. */
export function beginning(text: string): string {
  return text
    .trim()
    .slice(0, 80)
    .replace(/\s*\n\s*/g, ", ");
}

/** The words and clues that the list in `part` gives. */
export function WordsRead({ part, bind }: { part: Part<typeof COLUMNS & { words: string }>; bind: Bind }) {
  const { words, column, clues, literal } = workOf(part);
  const { value, latest } = useAnswer("wordsearch_list", words.trim() ? { words, column, clues, literal } : undefined);
  const columns: Options<string> = [
    ["", t("Automatic", "Automática")],
    ...(latest?.columns ?? []).map((name, index) => [`${index + 1}`, `${index + 1}: ${name}`] as const),
  ];
  const isTable = columns.length > 2 || Boolean(value?.warnings.length) || column !== "" || clues !== "";
  return (
    <>
      {latest && (
        <div class={value ? "" : "stale"}>
          <p role="status">
            <strong>
              {t("Read", "Lidas")}: {counted(latest.words, t("word", "palavra"))}
              {latest.clues > 0 && `, ${counted(latest.clues, t("clue", "pista"))}`}
            </strong>
          </p>
          <div class="read" tabIndex={0}>
            {latest.clues === 0 ? (
              <p dir="auto">{latest.entries.map(([word]) => word).join(" · ")}</p>
            ) : (
              <table>
                {latest.entries.map(([word, clue], index) => (
                  <tr key={index}>
                    <th scope="row" dir="auto">
                      {word}
                    </th>
                    <td dir="auto">{clue}</td>
                  </tr>
                ))}
              </table>
            )}
            {latest.words > latest.entries.length && "…"}
          </div>
        </div>
      )}
      <Warnings warnings={value?.warnings} source={words} />
      {(isTable || literal) && (
        <div class="fields">
          {(!literal || column + clues !== "") && (
            <Select label={t("Words' column", "Coluna das palavras")} {...bind(part, "column")} options={columns} />
          )}
          {(!literal || column + clues !== "") && (
            <Select label={t("Clues' column", "Coluna das pistas")} {...bind(part, "clues")} options={columns} />
          )}
          <Check label={t("Each line is one word", "Cada linha é uma palavra")} {...bind(part, "literal")} />
        </div>
      )}
    </>
  );
}
