//! The card of an interpreter in the Portuguese of Portugal, with the statement's own terms: a
//! *jogada* is a round, and a *movimento* is one player's move.

use super::finding::{Fault, Mistake, NoFinalNewline};
use crate::card::{Titles, Worded};
use crate::text::quote;

impl Worded for Fault {
    fn portuguese(&self) -> String {
        let text = match self {
            Self::NoSave(name, exit) => &format!(
                "não há o ficheiro {name}, e o programa {}",
                exit.portuguese()
            ),
            Self::WrongRound {
                round,
                found,
                expected,
            } => {
                let [found, expected] = [found, expected].map(|moves| match moves.as_str() {
                    "" => "nada".into(),
                    moves => quote(moves),
                });
                return format!(
                    "na jogada {round:02} o ficheiro tem {found}, e deveria ter {expected}"
                );
            }
            Self::WrongBoard => {
                "o ficheiro tem os movimentos certos, mas não o tabuleiro a que eles levam"
            }
            Self::NotOneMove => "o ficheiro não é o jogo com mais um movimento válido",
            Self::RanAfterQ => "um gr depois de Q ainda gravou o ficheiro",
            Self::LineNotShown(line) => &format!("falta no ecrã a linha {}", quote(line)),
            Self::BoardNotShown(round) => &format!("falta no ecrã o tabuleiro de pos {round}"),
        };
        text.to_owned()
    }
}

impl Worded for Mistake {
    fn portuguese(&self) -> String {
        let text = match self {
            Self::NoSave => {
                "gr não grava nenhum ficheiro; leia os comandos da entrada padrão, e abra só o nome escrito, sem a mudança de linha e sem acrescentar .txt"
            }
            Self::WrongBoard => {
                "o tabuleiro gravado está errado; escreva primeiro a linha 8, com * na peça, # no rasto e 1 e 2 nos cantos"
            }
            Self::WrongList => {
                "a lista de movimentos gravada está errada; depois do tabuleiro e de uma linha em branco, escreva uma linha como \"01: d4 e4\" por jogada"
            }
            Self::Inexact(advice) => &format!(
                "o ficheiro não está no formato exato; {}",
                advice.portuguese()
            ),
            Self::RefusesLegalMove => {
                "um movimento válido é recusado, ou acaba o jogo; as oito casas vizinhas são válidas se estiverem livres, também nas bordas"
            }
            Self::AcceptsFarMove => {
                "um movimento demasiado longo altera o jogo; tanto a coluna como a linha só podem diferir em 1, e um movimento recusado não passa a vez"
            }
            Self::AcceptsVisitedCell => {
                "um movimento para o rasto altera o jogo; recuse todas as casas onde a peça já esteve, incluindo e5, e não passe a vez"
            }
            Self::AcceptsOffBoard => {
                "um movimento para fora do tabuleiro não é simplesmente recusado; verifique a coluna e a linha antes de ler a casa"
            }
            Self::HalfRound => {
                "uma meia jogada é mal gravada; enquanto é a vez do jogador 2, a última linha só tem o movimento do jogador 1"
            }
            Self::LongGame => {
                "um jogo longo corre mal; reserve espaço para 32 jogadas, e escreva os seus números com %02d"
            }
            Self::Appends => "um segundo gr corre mal; abra o ficheiro no modo \"w\", e feche-o",
            Self::LoadsWrongly => {
                "ler não recupera o jogo; leia a lista de movimentos além do tabuleiro, e o número da jogada com %d"
            }
            Self::LoadsTurnWrongly => {
                "o jogo corre mal depois de ler; reponha a peça, o rasto, o número da jogada e o jogador atual"
            }
            Self::KeepsOldGame => {
                "ler guarda parte do jogo anterior; limpe o tabuleiro e os movimentos antes de ler"
            }
            Self::MissingFile => {
                "ler um ficheiro inexistente aborta ou termina o programa; teste se fopen devolveu NULL, imprima uma mensagem, e continue"
            }
            Self::Movs => {
                "movs não imprime a lista de movimentos; imprima as mesmas linhas que no ficheiro, incluindo uma última meia jogada"
            }
            Self::Pos => {
                "pos não mostra o tabuleiro dessa jogada; pos 2 é o tabuleiro depois dos dois movimentos da jogada 02, e pos 0 é o inicial"
            }
            Self::PosForgets => {
                "pos não consegue voltar a avançar; guarde os movimentos seguintes até ser feito um novo"
            }
            Self::PosLeavesMess => {
                "um movimento depois de pos deixa o tabuleiro e a lista em desacordo; apague de ambos os movimentos seguintes, ou recuse o movimento"
            }
            Self::Jog => {
                "jog não faz um movimento válido; escolha uma casa vizinha livre dentro do tabuleiro, e jogue-a como se tivesse sido escrita"
            }
            Self::IgnoresQ => {
                "Q não termina o programa como deve ser; saia logo do ciclo, e também no fim da entrada"
            }
            Self::MissesGoal => {
                "a chegada a um canto é mal tratada; um movimento para a1 ou h8 é válido, seja de quem for, e nenhum outro se lhe pode seguir"
            }
            Self::MissesBlock => {
                "o jogo não acaba quando já não há movimentos; depois de cada um, verifique se a peça tem alguma casa vizinha livre"
            }
        };
        text.to_owned()
    }
}

impl Worded for NoFinalNewline {
    fn portuguese(&self) -> String {
        "a última linha de um ficheiro não acaba numa mudança de linha, o que só conta como erro com --strict".into()
    }
}

/// The parts, the topics and the names of the cases.
#[rustfmt::skip]
pub(super) const TITLES: Titles = &[
    ("Moves: does it play the legal ones, and only those?", "Movimentos: o programa faz os válidos, e só esses?"),
    ("Legal moves", "Movimentos válidos"),
    ("two rounds", "duas jogadas"),
    ("each direction", "cada direção"),
    ("along the edges", "ao longo das bordas"),
    ("one free neighbour", "uma só vizinha livre"),
    ("Moves that are too far", "Movimentos demasiado longos"),
    ("two columns", "duas colunas"),
    ("two rows", "duas linhas"),
    ("a knight's move", "um salto de cavalo"),
    ("Moves onto the trail", "Movimentos para o rasto"),
    ("staying put", "ficar na mesma casa"),
    ("back to the start", "voltar à casa inicial"),
    ("one step back", "um passo atrás"),
    ("Moves off the board", "Movimentos para fora"),
    ("past column h", "para lá da coluna h"),
    ("above row 8", "acima da linha 8"),
    ("below row 1", "abaixo da linha 1"),
    ("from column h to column a", "da coluna h para a coluna a"),
    ("Saves: does gr write the exact format?", "Gravar: gr escreve o formato exato?"),
    ("Whole rounds", "Jogadas completas"),
    ("no moves yet", "ainda sem movimentos"),
    ("four rounds", "quatro jogadas"),
    ("A half round", "Meia jogada"),
    ("one move", "um movimento"),
    ("the statement's example", "o exemplo do enunciado"),
    ("Rounds past 09", "Jogadas depois da 09"),
    ("after a whole round", "após uma jogada completa"),
    ("after a half round", "após meia jogada"),
    ("Saving twice", "Gravar duas vezes"),
    ("to the same file", "no mesmo ficheiro"),
    ("Loading: does ler bring a game back?", "Ler: ler recupera um jogo?"),
    ("Saving it again", "Voltar a gravá-lo"),
    ("past round 09", "depois da jogada 09"),
    ("Playing on", "Continuar a jogar"),
    ("In place of another game", "No lugar de outro jogo"),
    ("a longer one", "um mais longo"),
    ("A missing file", "Um ficheiro inexistente"),
    ("before any move", "antes de qualquer movimento"),
    ("during a game", "durante um jogo"),
    ("The screen: do movs and pos show the game?", "O ecrã: movs e pos mostram o jogo?"),
    ("pos, back", "pos, para trás"),
    ("one round", "uma jogada"),
    ("to the start", "até ao início"),
    ("pos, forward", "pos, para a frente"),
    ("after going back", "depois de recuar"),
    ("A move after pos", "Um movimento depois de pos"),
    ("The computer: does jog make a legal move?", "O computador: jog faz um movimento válido?"),
    ("the first move", "o primeiro movimento"),
    ("for player 1", "para o jogador 1"),
    ("for player 2", "para o jogador 2"),
    ("on an edge", "numa borda"),
    ("Endings: does it stop when it should?", "Fins: o programa para quando deve?"),
    ("with commands after it", "com comandos a seguir"),
    ("Reaching a goal", "Chegar a um canto"),
    ("player 1 on a1", "jogador 1 em a1"),
    ("player 2 on h8", "jogador 2 em h8"),
    ("player 2 on a1", "jogador 2 em a1"),
    ("No move left", "Sem movimentos possíveis"),
];
