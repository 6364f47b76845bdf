/** Solving a generated puzzle on screen. */
import { useState } from "preact/hooks";
import { t } from "../language";
import type { Solved } from "../types";
import { Letters, type Line } from "./letters";

interface Props {
  puzzle: Solved;
  /** The indices of the words found so far, with spaces between them. */
  found: string;
  setFound: (found: string) => void;
}

/** Whether two lines join the same two cells, either way round. */
function isSame([x1, y1, x2, y2]: Line, other: Line): boolean {
  return [[x1, y1, x2, y2].join(), [x2, y2, x1, y1].join()].includes(other.join());
}

/** The grid, with the words or clues under it. */
export function Play({ puzzle: { rows, words }, found, setFound }: Props) {
  const [isMiss, setMiss] = useState(false);
  const isFound = (index: number) => found.split(" ").includes(String(index));
  const done = words.filter((_, index) => isFound(index));
  const draw = (line: Line) => {
    const hits = words.flatMap(({ lines }, index) => (lines.some((each) => isSame(each, line)) ? [index] : []));
    setMiss(hits.length === 0);
    setFound([found, ...hits.filter((index) => !isFound(index))].join(" ").trim());
  };
  const score =
    done.length === words.length
      ? t("You found them all.", "Você encontrou todas.")
      : t(`Found ${done.length} of ${words.length}.`, `Encontradas: ${done.length} de ${words.length}.`);
  return (
    <>
      <p class="status" role="status">
        {isMiss && t("That is not one of them. ", "Essa não é uma delas. ")}
        {score}
      </p>
      <Letters rows={rows} marked={done.flatMap(({ lines }) => lines)} draw={draw} />
      <ul
        class={words.some(({ clue }) => clue) ? "words clues" : "words"}
        aria-label={t("Words to find", "Palavras a encontrar")}
      >
        {words.map(({ text, clue }, index) => (
          <li key={index} dir="auto">
            {isFound(index) ? (
              <>
                ✓ <s>{text}</s>
                <span class="unseen"> {t("found", "encontrada")}</span>
              </>
            ) : (
              (clue ?? text)
            )}
          </li>
        ))}
      </ul>
      <p class="muted">
        {t(
          "Drag across a word, or choose its first and last letter.",
          "Arraste sobre a palavra, ou escolha a primeira e a última letra.",
        )}
      </p>
    </>
  );
}
