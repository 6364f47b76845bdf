/** The list of moves, and the buttons that step through it. */
import { Steps } from "../controls";
import { t } from "../language";
import type { ReviewedMove, Shown } from "../types";

interface Props {
  view: Shown;
  /** Shows the position after this many moves. */
  goTo: (length: number) => void;
}

/** First, back, forward and last. */
export function MoveSteps({ view, goTo }: Props) {
  return (
    <Steps
      at={view.moves.length}
      last={view.moves.length + view.later.length}
      goTo={goTo}
      names={[
        t("To the start", "Para o início"),
        t("One move back", "Uma jogada para trás"),
        t("One move forward", "Uma jogada para a frente"),
        t("To the last move", "Para a última jogada"),
      ]}
    />
  );
}

/** The rounds, with the mistakes that `review` found. */
export function Moves({ view, goTo, review }: Props & { review?: ReviewedMove[] }) {
  const moves = [...view.moves, ...view.later];
  if (moves.length === 0) return null;
  const button = (index: number) => {
    const better = review?.find(({ round, player }) => 2 * round + player - 3 === index)?.better ?? [];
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
