//! What both cards can say of a save or a submission, in the Portuguese of Portugal.

use super::hand_in::Item;
use crate::card::Worded;
use crate::rastros::game::joined;
use crate::rastros::referee::{Advice, Difference, Fault, RunFault};
use crate::rastros::save::Cause;
use crate::rastros::{MoveError, SaveError};
use crate::text::quote;

impl Worded for Item {
    fn portuguese(&self) -> String {
        match self {
            Self::GroupFile => "grupo.txt".into(),
            Self::Member(line) => {
                format!("o número e o nome completo na linha {line} de grupo.txt")
            }
            Self::ArchiveName(name) => format!(
                "um arquivo com um nome como la1PL2G03.zip, e não {}",
                quote(name)
            ),
            Self::NoArchive => "o nome do arquivo, porque esta entrega não é um zip".into(),
        }
    }
}

impl Worded for Advice {
    fn portuguese(&self) -> String {
        let text = match self {
            Self::NoByteOrderMark => "escreva ASCII simples, sem marca de ordem de bytes",
            Self::EndSooner => "termine o ficheiro a seguir à linha da última jogada",
            Self::WriteAll => {
                "escreva o tabuleiro, uma linha em branco e todas as jogadas; o ficheiro acaba demasiado cedo"
            }
            Self::NoCarriageReturn => "termine cada linha só com LF, sem CR",
            Self::FinalNewline => "termine a última linha com uma mudança de linha",
            Self::NoTrailingSpace => "retire o espaço no fim da linha",
            Self::BlankLine => "ponha uma linha em branco entre o tabuleiro e as jogadas",
            Self::Replace { found, expected } => {
                &format!("escreva {} em vez de {}", quote(expected), quote(found))
            }
        };
        text.to_owned()
    }
}

impl Worded for Difference {
    fn portuguese(&self) -> String {
        format!("linha {}: {}", self.line, self.advice().portuguese())
    }
}

impl Worded for RunFault {
    fn portuguese(&self) -> String {
        match self {
            Self::NoFile => "não gravou o ficheiro OUT".into(),
            Self::TooLarge => "OUT tem mais de 64 KiB, demasiado para um jogo gravado".into(),
            Self::CannotStart(why) => format!("não arrancou: {why}"),
            Self::Confined(detail) => format!(
                "{}, e foi provavelmente barrado pelo isolamento",
                detail.portuguese()
            ),
            Self::WithLastWords(detail, words) => {
                format!("{}; a sua última mensagem: {words}", detail.portuguese())
            }
        }
    }
}

impl Worded for Fault {
    fn portuguese(&self) -> String {
        match self {
            Self::NotText(error) => error.portuguese(),
            Self::NotASave(error) => error.portuguese(),
            Self::OtherBoard { found, expected } => {
                format!("o tabuleiro tem tamanho {found}, mas o jogo é no tamanho {expected}")
            }
            Self::Rewritten {
                round,
                found,
                expected,
            } => format!(
                "a jogada {round:02} tem agora {found} onde tinha {expected}; os movimentos anteriores devem ficar iguais"
            ),
            Self::Shortened(lost) => {
                format!("a lista perdeu movimentos ({lost}); mantenha-os todos e acrescente um")
            }
            Self::NoMove => {
                "não foi acrescentado nenhum movimento; acrescente exatamente um".into()
            }
            Self::ManyMoves(moves) => format!(
                "foram acrescentados {} movimentos ({}); acrescente exatamente um",
                moves.len(),
                joined(moves, " ")
            ),
            Self::Inexact(difference) => format!(
                "o movimento é válido, mas o formato não é exato: {}",
                difference.portuguese()
            ),
        }
    }
}

impl Worded for SaveError {
    fn portuguese(&self) -> String {
        let cause = match &self.cause {
            Cause::Empty => {
                "o ficheiro está vazio; deve ter o tabuleiro, uma linha em branco e a lista de movimentos"
            }
            Cause::NoBoard => "falta o tabuleiro; vem antes da lista de movimentos",
            Cause::NotARow { text } => &format!(
                "{} não é uma linha do tabuleiro; uma linha só tem . # * 1 e 2",
                quote(text)
            ),
            Cause::RowWidth { found, width } => {
                &format!("esta linha tem largura {found}, e as outras têm {width}")
            }
            Cause::Size { width } => {
                &format!("as linhas têm largura {width}, mas um tabuleiro tem de 5 a 8 casas")
            }
            Cause::RowCount { found, width } => &format!(
                "o número de linhas é {found}, mas a largura é {width}; o tabuleiro é quadrado"
            ),
            Cause::NotARound { text } => &format!(
                "{} não é uma jogada; escreva o número e os movimentos, como em 01: d4 e4",
                quote(text)
            ),
            Cause::RoundNumber { found, expected } => &format!(
                "esta jogada tem o número {}, mas a seguinte é a {expected:02}",
                quote(found)
            ),
            Cause::RoundLength { found } => &format!(
                "o número de movimentos desta jogada é {found}; cada uma tem 2, e só a última pode ter 1"
            ),
            Cause::NotACell { text } => &format!(
                "{} não é uma casa; escreva a letra e o algarismo, como em d4",
                quote(text)
            ),
            Cause::Illegal { target, cause } => &format!(
                "o movimento para {target} não é válido: {}",
                cause.portuguese()
            ),
            Cause::NoList => {
                "o tabuleiro mostra um jogo a decorrer, mas falta a lista de movimentos; escreva-a por baixo"
            }
            Cause::ShortRound => {
                "esta jogada tem 2 movimentos, mas uma anterior tem 1; acrescente o que falta"
            }
            Cause::PieceCount { found } => &format!(
                "o número de peças no tabuleiro é {found}; marque com * a casa da única peça"
            ),
            Cause::FreeStart { start } => {
                &format!("todos os jogos começam em {start}; marque essa casa com #")
            }
            Cause::Stray { cell, start } => &format!(
                "nenhum jogo deixa essa marca em {cell}; o rasto vai sem falhas de {start} até à peça"
            ),
            Cause::Disagreement {
                cell,
                found,
                expected,
            } => &format!(
                "o tabuleiro mostra {found} em {cell}, mas a lista de movimentos deixa lá {expected}; faça-os concordar"
            ),
        };
        format!("linha {}: {cause}", self.line())
    }
}

impl Worded for MoveError {
    fn portuguese(&self) -> String {
        match self {
            Self::GameOver(winner) => {
                format!("o jogo acabou, e ganhou o jogador {}", winner.number())
            }
            Self::OffBoard(cell) => format!("{cell} fica fora do tabuleiro"),
            Self::Visited(cell) => format!("{cell} já foi visitada"),
            Self::TooFar { piece, target } => {
                format!("{target} não é vizinha da peça, que está em {piece}")
            }
        }
    }
}
