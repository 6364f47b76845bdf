//! The card of a bot in the Portuguese of Portugal.

use super::phrase::Phrase;
use super::questions::Topic;
use crate::card::Worded;
use crate::rastros::game::joined;
use crate::rastros::referee::Reason;
use crate::text::quote;

impl Worded for Phrase {
    fn portuguese(&self) -> String {
        let text = match self {
            Self::Title(topic) => title(*topic),
            Self::Format => {
                "Formato: cada resposta é um movimento válido, num ficheiro exato até ao último byte?"
            }
            Self::LineIs { number, line } => &format!("a linha {number:<2} é  {}", shown(line)),
            Self::ShouldBe(line) => &format!("e deveria ser {}", shown(line)),
            Self::So(advice) => &format!("por isso {}", advice.portuguese()),
            Self::SameFault(line) => &format!("o mesmo erro, na linha {line}"),
            Self::Inexact { inexact, answers } => {
                &format!("Respostas inexatas, no total: {inexact} de {answers}")
            }
            Self::FirstInexact(first) => &format!("a primeira na {}", first.portuguese()),
            Self::Strength => {
                "Força: numa posição ganha em que a maioria dos movimentos perde, o bot encontra um que ganha?"
            }
            Self::InAll => "No total",
            Self::ByChance(kept) => &format!("ao acaso seriam {kept:.0}"),
            Self::Games => {
                "Jogos: contra cada nível, a partir de uma abertura aleatória jogada dos dois lados"
            }
            Self::Level(level) => &format!("Nível {level}, {}", HABITS[usize::from(*level) - 1]),
            Self::Won(wins, games) => &format!("ganhou {wins} de {games}"),
            Self::GameNumbers(numbers) => &format!("jogos {}", joined(numbers, " e ")),
            Self::Forfeited(games) => &format!("{games} por infração"),
            Self::Cpu { mean, max, limit } => &format!(
                "CPU: {mean:.3} s por movimento em média, e {max:.3} s no máximo; o limite é {limit}."
            ),
            Self::Forfeits => "Infrações: cada uma destas perde logo o jogo",
            Self::ForfeitsBy {
                reason,
                times,
                save,
            } => {
                let noun = if *times == 1 { "vez" } else { "vezes" };
                return format!("{}, {times} {noun}; a primeira em {save}", name(*reason));
            }
            Self::Forfeit(reason, detail) => &format!("{}: {}", name(*reason), detail.portuguese()),
            Self::InRound(round, detail) => &format!("na jogada {round}, {}", detail.portuguese()),
            Self::Blunders => {
                "Vitórias perdidas: cada ficheiro tem a posição mesmo antes do movimento"
            }
            Self::Blunder {
                round,
                player,
                played,
                winning,
            } => &format!(
                "na jogada {round}, o jogador {} jogou {}, mas ganhava com {}",
                player.number(),
                joined(played, ""),
                joined(winning, " ou ")
            ),
            Self::MoreBlunders(more) => &format!(
                "e mais {more}, cada uma com os movimentos que ganham no ficheiro .json ao lado"
            ),
            Self::AnInexactFile(first) => &format!("um ficheiro inexato, {}", first.portuguese()),
            Self::GivesAwayWins => "o bot desperdiça posições ganhas",
            Self::StopForfeits => {
                "acabe com as infrações. Para ver a primeira acontecer de novo, execute"
            }
            Self::FixFormat => {
                "corrija o formato. Com regras estritas, um só ficheiro inexato perde o jogo."
            }
            Self::LookFurther => {
                "veja mais longe. Para ver como se ganha a primeira posição acima, execute"
            }
        };
        text.to_owned()
    }
}

/// How each of the five levels plays.
const HABITS: [&str; 5] = [
    "joga ao acaso",
    "vê 1 movimento",
    "vê 4 movimentos",
    "vê 10 movimentos",
    "o motor completo",
];

/// A line of a save, which is empty if the file has ended.
fn shown(line: &str) -> String {
    match line {
        "" => "o fim do ficheiro".into(),
        _ => quote(line),
    }
}

/// What the card calls `topic`.
const fn title(topic: Topic) -> &'static str {
    match topic {
        Topic::RowsAlone => "Um ficheiro só com o tabuleiro",
        Topic::FirstMoves => "Primeiros movimentos",
        Topic::Goal => "Movimentos finais, para um canto",
        Topic::Block => "Movimentos finais, que bloqueiam",
        Topic::LateRounds => "Jogadas depois da 09",
        Topic::Early => "No início do jogo",
        Topic::Middle => "A meio",
        Topic::Late => "No fim do jogo",
    }
}

/// What the card calls the `reason` for which a game ended.
const fn name(reason: Reason) -> &'static str {
    match reason {
        Reason::Goal => "chegada ao canto",
        Reason::Blocked => "bloqueio",
        Reason::IllegalMove => "movimento inválido",
        Reason::BadFile => "ficheiro inválido",
        Reason::CpuLimit => "limite de CPU",
        Reason::WallLimit => "limite de tempo",
        Reason::MemoryLimit => "limite de memória",
        Reason::Crash => "o programa abortou",
        Reason::CannotStart => "o programa não arranca",
    }
}
