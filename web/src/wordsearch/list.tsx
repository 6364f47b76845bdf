/** A list as the table that was read, with its words and clues marked. A click mends a row or a column. */
import { Check, type Form } from "../controls";
import { useAnswer } from "../core";
import { counted, t } from "../language";
import { Warnings } from "../notices";
import type { List, Question, TableRow } from "../types";
import { READING, readingIn, withLines } from "./reading";

/** The most columns that are shown. */
const MAX_COLUMNS = 12;

interface Props {
  words: string;
  /** Holds the choices that settle how the list is read. */
  form: Form;
  /** Whether it is read as a book reads it, in which a heading starts a theme. */
  expectsThemes?: boolean;
  /** Whether the choices hold for other lists too, in which case no single row can be mended. */
  isShared?: boolean;
}

/** What was read of `words`, and the reader's question if it has one. */
export function ListView({ words, form, expectsThemes = false, isShared = false }: Props) {
  const reading = readingIn(form);
  const { value, latest } = useAnswer(
    "wordsearch_list",
    words.trim() ? [{ words, ...reading }, expectsThemes] : undefined,
  );
  if (!latest) return null;
  const isMended = Object.values(reading).some(Boolean);
  const hasColumns = latest.rows.some(({ cells }) => cells.length > 1);
  return (
    <div class={value ? "stack wide" : "stack wide stale"}>
      {latest.question ? (
        <Asked question={latest.question} form={form} />
      ) : (
        <p role="status">
          <strong>{tally(latest)}</strong>{" "}
          {!isShared && (
            <span class="muted">
              {t("Click a row to leave it out or take it.", "Clique numa linha para a tirar ou incluir.")}
            </span>
          )}
        </p>
      )}
      {latest.unpickable && form.text("pick").value && <Warnings warnings={[latest.unpickable]} />}
      <Table list={latest} form={form} isShared={isShared} />
      {(hasColumns || reading.literal) && (
        <Check
          label={t("Each line is one word", "Cada linha é uma palavra")}
          value={reading.literal}
          set={(literal) => form.change({ literal, column: "", clues: "" })}
        />
      )}
      {isMended && (
        <button onClick={() => form.change(READING)}>{t("Undo my corrections", "Desfazer as correções")}</button>
      )}
    </div>
  );
}

/** How much was read. */
function tally({ words, clues, themes }: List): string {
  const counts = [
    themes > 0 && counted(themes, t("theme", "tema")),
    counted(words, t("word", "palavra")),
    clues > 0 && counted(clues, t("clue", "pista")),
  ];
  return `${t("Read", "Leitura")}: ${counts.filter(Boolean).join(", ")}.`;
}

/** The reader's question, with a button for each answer. */
function Asked({ question: { doubt, answers }, form }: { question: Question; form: Form }) {
  const asked = {
    columns: t("Which column holds the words?", "Em que coluna estão as palavras?"),
    lines: t("Are these lines words to find?", "Estas linhas são palavras a procurar?"),
    headings: t("Is the first line of each block its heading?", "A primeira linha de cada bloco é o título dele?"),
    spaces: t("Do the spaces separate words?", "Os espaços separam palavras?"),
  };
  return (
    <div class="notice question" role="group" aria-label={asked[doubt]}>
      <strong role="status">{asked[doubt]}</strong>
      {answers.map((answer) => {
        const [label, change] = offered(answer, readingIn(form));
        return (
          <button key={label} onClick={() => form.change(change)}>
            {label}
          </button>
        );
      })}
    </div>
  );
}

/** What the button of `answer` says, and what it changes in `reading`. */
function offered(answer: Question["answers"][number], reading: typeof READING): [string, Partial<typeof READING>] {
  switch (answer.answer) {
    case "column": {
      const { column, clues } = answer;
      const words = t(`Words in column ${column}`, `Palavras na coluna ${column}`);
      const label = clues ? words + t(`, clues in ${clues}`, `, pistas na ${clues}`) : words;
      return [label, { column: String(column), clues: String(clues ?? "") }];
    }
    case "all-cells":
      return [t("Every cell is a word", "Cada célula é uma palavra"), { column: "all", clues: "" }];
    case "take":
      return [
        `${t("Take line", "Incluir a linha")} ${answer.lines.join(", ")}`,
        withLines(reading, answer.lines, true),
      ];
    case "leave-out":
      return [
        `${t("Leave out line", "Tirar a linha")} ${answer.lines.join(", ")}`,
        withLines(reading, answer.lines, false),
      ];
    case "headings":
      return [
        answer.headings ? t("They are headings", "São títulos") : t("They are words", "São palavras"),
        { headings: String(answer.headings) },
      ];
    case "literal":
      return [t("Each line is one entry", "Cada linha é uma só entrada"), { literal: true }];
  }
}

/** The rows of `list`, under the buttons that choose its columns. */
function Table({ list: { rows, hidden }, form, isShared }: { list: List; form: Form; isShared: boolean }) {
  const reading = readingIn(form);
  const width = Math.min(MAX_COLUMNS, Math.max(1, ...rows.map(({ cells }) => cells.length)));
  const columns = Array.from({ length: width }, (_, index) => index + 1);
  const holds = (role: "word" | "clue", column: number) => rows.some(({ cells }) => cells[column - 1]?.role === role);
  const choose = (role: "word" | "clue", column: number) => {
    const otherRole = role === "word" ? "clue" : "word";
    // If the other role had this column, the two change places.
    const giver = holds(otherRole, column) ? role : otherRole;
    const other = String(columns.find((each) => each !== column && holds(giver, each)) ?? "");
    const isEveryCell = columns.filter((each) => holds("word", each)).length > 1;
    if (role === "word") form.change({ column: String(column), clues: isEveryCell ? "" : other, literal: false });
    else form.change({ column: other || (column === 1 ? "2" : "1"), clues: String(column), literal: false });
  };
  const chooser = (role: "word" | "clue", column: number, name: string) => (
    <button
      aria-label={`${name}: ${t("column", "coluna")} ${column}`}
      aria-pressed={holds(role, column)}
      onClick={() => choose(role, column)}
    >
      {name}
    </button>
  );
  return (
    <div class="read" tabIndex={0}>
      <table aria-label={t("The list as it was read", "A lista, como foi lida")}>
        {width > 1 && (
          <thead>
            <tr>
              <th>
                <span class="unseen">{t("Taken", "Incluída")}</span>
              </th>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {column} {chooser("word", column, t("Words", "Palavras"))}{" "}
                  {chooser("clue", column, t("Clues", "Pistas"))}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map((row, index) => (
            <Row
              key={index}
              row={row}
              take={isShared ? undefined : (isTaken) => form.change(withLines(reading, [row.line], isTaken))}
            />
          ))}
        </tbody>
      </table>
      {hidden > 0 && <p class="muted">{t(`And ${hidden} more rows.`, `E mais ${hidden} linhas.`)}</p>}
    </div>
  );
}

/** One row, which a click takes or leaves out. */
function Row({ row: { line, role, cells }, take }: { row: TableRow; take?: (isTaken: boolean) => void }) {
  const isTaken = role === "entry" || role === "clue";
  const notes: Partial<Record<TableRow["role"], string>> = {
    header: t("header", "cabeçalho"),
    title: t("title", "título"),
    heading: t("theme", "tema"),
  };
  return (
    <tr class={role === "left-out" ? role : undefined} onClick={() => take?.(!isTaken)}>
      <th scope="row">
        {take ? <input type="checkbox" checked={isTaken} aria-label={`${t("Line", "Linha")} ${line}`} /> : line}
      </th>
      {cells.slice(0, MAX_COLUMNS).map(({ text, role: cellRole }, index) => (
        <td key={index} class={cellRole} dir="auto" title={text}>
          {text} {index === 0 && notes[role] && <small>({notes[role]})</small>}
        </td>
      ))}
    </tr>
  );
}
