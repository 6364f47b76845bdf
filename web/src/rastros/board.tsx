/** The board: its cells, the trail, the piece, and what the analysis says of each move. */
import { Cells, type Look, type Point } from "../cells";
import { t } from "../language";
import type { AnalyzedMove, Shown } from "../types";

interface Props {
  view: Shown;
  /** Whether a person may move now. */
  isOpen: boolean;
  analysis?: AnalyzedMove[];
  hint?: string;
  play: (target: string) => void;
}

const FILES = "abcdefgh";
const SIGNS = { won: "✓", lost: "✗", unproved: "?" };

/** What is known of `move`, in words. */
export function verdictOf({ verdict, wins_in: wins, loses_in: loses }: AnalyzedMove): string {
  if (verdict === "won") return wins ? t(`wins in ${wins}`, `vence em ${wins}`) : t("wins", "vence");
  if (verdict === "lost") return loses ? t(`loses in ${loses}`, `perde em ${loses}`) : t("loses", "perde");
  return t("not proved", "sem prova");
}

/** The board of `view`. */
export function Board({ view, isOpen, analysis, hint, play }: Props) {
  const { size } = view;
  const nameOf = ({ x, y }: Point) => `${FILES.charAt(x)}${size - y}`;
  const pointOf = (name: string) => ({ x: FILES.indexOf(name.charAt(0)), y: size - Number(name.slice(1)) });
  const trail = [view.start, ...view.moves];
  const piece = trail.at(-1) ?? view.start;
  const isLegal = (name: string) => isOpen && view.legal.includes(name);

  const look = (point: Point): Look => {
    const name = nameOf(point);
    const goal = view.goals.indexOf(name) + 1;
    const move = analysis?.find((each) => each.move === name);
    const facts = [
      name,
      goal > 0 && t(`goal of player ${goal}`, `casa do jogador ${goal}`),
      name === piece ? t("the piece", "a peça") : trail.includes(name) && t("visited", "visitada"),
      isLegal(name) && t("legal move", "jogada válida"),
      move && verdictOf(move),
      name === hint && t("hint", "dica"),
    ];
    return {
      label: facts.filter(Boolean).join(", "),
      class: `${(point.x + point.y) % 2 ? "other" : ""} ${isLegal(name) ? "legal" : ""}`,
      content: (
        <>
          {point.x === 0 && <span class="coordinate rank" data-sign={name.slice(1)} />}
          {point.y === size - 1 && <span class="coordinate file" data-sign={name.charAt(0)} />}
          {goal > 0 ? <span class="goal" data-sign={goal} /> : isLegal(name) && !move && <span class="dot" />}
          {move && (
            <span
              class={`verdict ${move.verdict}`}
              title={verdictOf(move)}
              data-sign={`${SIGNS[move.verdict]}${move.wins_in ?? move.loses_in ?? ""}`}
            />
          )}
        </>
      ),
    };
  };

  const at = pointOf(piece);
  return (
    <div class="board rastros">
      <Cells
        label={t("The board", "O tabuleiro")}
        width={size}
        height={size}
        home={at}
        look={look}
        choose={(point) => {
          if (isLegal(nameOf(point))) play(nameOf(point));
        }}
      />
      <svg viewBox={`-0.5 -0.5 ${size} ${size}`} aria-hidden="true">
        <polyline
          class="trail"
          points={trail
            .map(pointOf)
            .map(({ x, y }) => `${x},${y}`)
            .join(" ")}
        />
        {trail
          .slice(0, -1)
          .map(pointOf)
          .map(({ x, y }, index) => (
            <circle key={index} class="visited" cx={x} cy={y} r="0.28" />
          ))}
        {hint && <circle class="hint" cx={pointOf(hint).x} cy={pointOf(hint).y} r="0.42" />}
        <circle class="piece" r="0.34" style={{ transform: `translate(${at.x}px, ${at.y}px)` }} />
      </svg>
    </div>
  );
}
