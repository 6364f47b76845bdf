/** The list of moves, and the buttons that step through it. */
import { t } from "../language";
import type { ReviewedMove, Shown } from "../types";

interface Props {
  view: Shown;
  /** Shows the position after this many moves. */
  goTo: (length: number) => void;
}

/** First, back, forward and last. */
export function Steps({ view, goTo }: Props) {
  const [shown, all] = [view.moves.length, view.moves.length + view.later.length];
  const steps = [
    ["«", t("To the start", "Para o início"), 0],
    ["‹", t("One move back", "Uma jogada para trás"), Math.max(shown - 1, 0)],
    ["›", t("One move forward", "Uma jogada para a frente"), Math.min(shown + 1, all)],
    ["»", t("To the last move", "Para a última jogada"), all],
  ] as const;
  return (
    <div class="buttons steps">
      {steps.map(([sign, label, length]) => (
        <button
          key={sign}
          aria-label={label}
          title={label}
          aria-disabled={length === shown}
          onClick={() => {
            goTo(length);
          }}
        >
          {sign}
        </button>
      ))}
    </div>
  );
}

/** The rounds, with the mistakes that `review` found. */
export function Moves({ view, goTo, review }: Props & { review?: ReviewedMove[] }) {
  const moves = [...view.moves, ...view.later];
  if (moves.length === 0) return null;
  const button = (index: number) => {
    const better = review?.[index]?.better ?? [];
    return (
      index < moves.length && (
        <button
          aria-current={index + 1 === view.moves.length && "step"}
          onClick={() => {
            goTo(index + 1);
          }}
        >
          {moves[index]}
          {better.length > 0 && (
            <small>
              {" "}
              ✗ {t("better", "melhor")}: {better.join(" ")}
            </small>
          )}
        </button>
      )
    );
  };
  return (
    <ol class="moves" aria-label={t("Moves", "Jogadas")}>
      {Array.from({ length: Math.ceil(moves.length / 2) }, (_, round) => (
        <li key={round}>
          <span class="muted">{round + 1}</span>
          {button(2 * round)}
          {button(2 * round + 1)}
        </li>
      ))}
    </ol>
  );
}
