/** The sentences above the board. */
import { counted, t } from "../language";
import type { Event, Sitting, Shown } from "../types";

/** Whose turn it is, or who won. */
export function status(view: Shown, game: Sitting): string {
  const { winner, mover, win_in: left } = view;
  if (winner !== null) {
    const how =
      view.ending === "goal"
        ? t(`the piece reached ${view.goals[winner - 1] ?? ""}`, `a peça chegou a ${view.goals[winner - 1] ?? ""}`)
        : t(`player ${3 - winner} cannot move`, `o jogador ${3 - winner} ficou sem jogadas`);
    if (left !== null) return t(`Solved: ${how}.`, `Resolvido: ${how}.`);
    if (winner === game.computer) return t(`The computer wins: ${how}.`, `O computador vence: ${how}.`);
    if (game.computer > 0) return t(`You win: ${how}.`, `Você venceu: ${how}.`);
    return t(`Player ${winner} wins: ${how}.`, `O jogador ${winner} vence: ${how}.`);
  }
  if (game.problem > 0 && view.moves.length < view.given) {
    return t("These moves lead up to the problem.", "Estas jogadas vêm antes do problema.");
  }
  if (view.is_computers_turn) return t("The computer is to move.", "É a vez do computador.");
  if (left !== null && (view.later.length === 0 || left > 0)) {
    return t(
      `Player ${mover} to move. The problem is won in ${counted(left, "move")}.`,
      `Joga o jogador ${mover}. O problema se vence em ${counted(left, "jogada")}.`,
    );
  }
  const goal = view.goals[mover - 1] ?? "";
  return game.computer > 0 && game.computer !== mover
    ? t(`Your move, player ${mover}. Your goal is ${goal}.`, `Sua vez, jogador ${mover}. Sua casa é ${goal}.`)
    : t(`Player ${mover} to move, aiming for ${goal}.`, `Joga o jogador ${mover}, rumo a ${goal}.`);
}

/** What to say of `event`, if anything. */
export function remark(event: Event): string {
  switch (event.kind) {
    case "chose":
      return t(`The computer played ${event.target}.`, `O computador jogou ${event.target}.`);
    case "hint":
      return `${t("Hint", "Dica")}: ${event.move}${
        {
          won: t(", which is proved to win.", ", que vence com certeza."),
          lost: t(". Every move loses to best play.", ". Contra o melhor jogo, todas perdem."),
          unproved: t(", though no win is proved.", ", mas sem vitória provada."),
        }[event.verdict]
      }`;
    case "right-try":
      return t("Right.", "Certo.");
    case "wrong-try":
      if (event.verdict === "won") {
        return t(
          `${event.target} wins too slowly. Try again.`,
          `${event.target} vence, mas demora demais. Tente de novo.`,
        );
      }
      return event.reply
        ? t(
            `${event.target} fails to ${event.reply}. Try again.`,
            `${event.target} falha diante de ${event.reply}. Tente de novo.`,
          )
        : t(`${event.target} loses at once. Try again.`, `${event.target} perde na hora. Tente de novo.`);
    case "analysis":
      return event.winner === null
        ? t("No winner is proved yet.", "Ainda não há vencedor provado.")
        : t(`Player ${event.winner} wins with best play.`, `O jogador ${event.winner} vence com o melhor jogo.`);
    case "review": {
      const mistakes = event.moves.filter((move) => move.better.length > 0).length;
      const open = event.moves.filter((move) => move.verdict === "unproved").length;
      const unsettled = open > 0 ? t(` Not settled: ${open}.`, ` Sem prova: ${open}.`) : "";
      return (
        t(`Moves that gave away a win: ${mistakes}.`, `Jogadas que entregaram a vitória: ${mistakes}.`) + unsettled
      );
    }
    default:
      return "";
  }
}

/** The rules, a paragraph each. */
export function rules(): string[] {
  return [
    t(
      "Take turns to move the white piece to a neighbouring cell, straight or diagonally. The cell that it leaves is closed for good.",
      "Cada um, na sua vez, move a peça branca para uma casa vizinha, em linha reta ou na diagonal. A casa que ela deixa fica fechada.",
    ),
    t(
      "Player 1 wins if the piece reaches the corner marked 1, and player 2 if it reaches the corner marked 2, whoever moved it there.",
      "O jogador 1 vence se a peça chegar ao canto marcado com 1, e o jogador 2 se ela chegar ao canto 2, não importa quem a leve até lá.",
    ),
    t("A player who cannot move loses. Player 1 begins.", "Quem não puder jogar perde. O jogador 1 começa."),
  ];
}
