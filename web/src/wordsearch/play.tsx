/** Solving a generated puzzle on screen. */
import { useState } from "preact/hooks";
import { Drawing } from "../drawings";
import { t } from "../language";
import type { Solved, Word } from "../types";
import { Letters, type Line } from "./letters";

interface Props {
  puzzle: Solved;
  isRuled: boolean;
  /** The indices of the words found so far, with spaces between them. */
  found: string;
  /** Without it, nothing can be marked. */
  setFound?: (found: string) => void;
}

/** Whether two lines join the same two cells, either way round. */
function isSame([x1, y1, x2, y2]: Line, other: Line): boolean {
  return [[x1, y1, x2, y2].join(), [x2, y2, x1, y1].join()].includes(other.join());
}

/** How the search is going. */
function score(found: number, { words, message }: Solved): string {
  if (found < words.length) return t(`Found ${found} of ${words.length}.`, `Encontradas: ${found} de ${words.length}.`);
  const done = t("You found them all.", "Você encontrou todas.");
  return message ? `${done} ${t("The message", "A mensagem")}: “${message}”` : done;
}

/** The grid, with the words or clues to find. */
export function Play({ puzzle, isRuled, found, setFound }: Props) {
  const { rows, words, list } = puzzle;
  const [missedIn, setMissedIn] = useState<Solved>();
  const indices = new Set(found.split(" ").filter(Boolean).map(Number));
  const done = words.filter((_, index) => indices.has(index));
  const draw = (line: Line) => {
    const hits = words.flatMap(({ lines }, index) => (lines.some((each) => isSame(each, line)) ? [index] : []));
    setMissedIn(hits.length === 0 ? puzzle : undefined);
    if (hits.length > 0) setFound?.([...new Set([...indices, ...hits])].join(" "));
  };
  const hasClues = list === "clues" || list === "both";
  const entry = ({ text, clue, picture }: Word, index: number) => (
    <>
      {list === "pictures" && picture && <Drawing emoji={picture} />}{" "}
      {indices.has(index) ? (
        <>
          ✓ <s>{text}</s>
          <span class="unseen"> {t("found", "encontrada")}</span>
        </>
      ) : list === "count" ? (
        "?"
      ) : (
        ((hasClues ? clue : null) ?? text)
      )}
    </>
  );
  const said = score(done.length, puzzle);
  return (
    <>
      <Letters
        status={missedIn === puzzle ? `${t("Not one of them.", "Essa não é.")} ${said}` : said}
        rows={rows}
        isRuled={isRuled}
        marked={done.flatMap(({ lines }) => lines)}
        revealed={done.length === words.length ? puzzle.message_cells : []}
        draw={setFound && draw}
        list={{ label: t("Words to find", "Palavras a encontrar"), isLong: hasClues, words }}
        entry={entry}
      />
      {list === "both" && (
        <p dir="auto">
          {words
            .map(({ text }) => text)
            .sort()
            .join(" · ")}
        </p>
      )}
      <p class="muted">
        {t(
          "Drag across a word, or choose its first and last letter.",
          "Arraste sobre a palavra, ou escolha a primeira e a última letra.",
        )}
      </p>
    </>
  );
}
