/** Solving a generated puzzle on screen. */
import { useState } from "preact/hooks";
import { t } from "../language";
import type { Solved } from "../types";
import { Letters, type Line } from "./letters";

interface Props {
  puzzle: Solved;
  isRuled: boolean;
  /** The indices of the words found so far, with spaces between them. */
  found: string;
  /** Without it, the puzzle only shows. */
  setFound?: (found: string) => void;
}

/** Whether two lines join the same two cells, either way round. */
function isSame([x1, y1, x2, y2]: Line, other: Line): boolean {
  return [[x1, y1, x2, y2].join(), [x2, y2, x1, y1].join()].includes(other.join());
}

/** The grid, with the words or clues to find. */
export function Play({ puzzle, isRuled, found, setFound }: Props) {
  const { rows, words } = puzzle;
  const [missedIn, setMissedIn] = useState<Solved>();
  const indices = new Set(found.split(" ").filter(Boolean).map(Number));
  const done = words.filter((_, index) => indices.has(index));
  const draw = (line: Line) => {
    const hits = words.flatMap(({ lines }, index) => (lines.some((each) => isSame(each, line)) ? [index] : []));
    setMissedIn(hits.length === 0 ? puzzle : undefined);
    setFound?.([...new Set([...indices, ...hits])].join(" "));
  };
  const score =
    done.length === words.length
      ? t("You found them all.", "Você encontrou todas.")
      : t(`Found ${done.length} of ${words.length}.`, `Encontradas: ${done.length} de ${words.length}.`);
  return (
    <>
      <Letters
        status={missedIn === puzzle ? `${t("Not one of them.", "Essa não é.")} ${score}` : score}
        rows={rows}
        isRuled={isRuled}
        marked={done.flatMap(({ lines }) => lines)}
        draw={setFound && draw}
        list={{ label: t("Words to find", "Palavras a encontrar"), isLong: words.some(({ clue }) => clue), words }}
        entry={({ text, clue }, index) =>
          indices.has(index) ? (
            <>
              ✓ <s>{text}</s>
              <span class="unseen"> {t("found", "encontrada")}</span>
            </>
          ) : (
            (clue ?? text)
          )
        }
      />
      <p class="muted">
        {t(
          "Drag across a word, or choose its first and last letter.",
          "Arraste sobre a palavra, ou escolha a primeira e a última letra.",
        )}
      </p>
    </>
  );
}
