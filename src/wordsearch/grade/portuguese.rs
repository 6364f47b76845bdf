//! The card of a word search solver in the Portuguese of Brazil, where the lab is set.

use super::finding::{Mistake, NoOutput};
use crate::card::{Language, Titles, Worded};

impl Worded for NoOutput {
    fn portuguese(&self) -> String {
        format!("não imprimiu nada, e {}", self.0.portuguese())
    }
}

impl Worded for Mistake {
    fn portuguese(&self) -> String {
        let directions = |names: &[String]| Language::Portuguese.title(&names.join(", "), TITLES);
        let text = match self {
            Self::PrintsNothing => {
                "o programa não imprime nada; leia a entrada padrão, e imprima a resposta"
            }
            Self::SaysOnly(message) => {
                &format!("o programa só diz \"{message}\"; confira o comando")
            }
            Self::Spacing => {
                "só o espaçamento está errado; ponha um espaço entre as células e depois dos dois-pontos, nenhum no fim da linha, uma quebra depois de cada linha, e nenhuma linha em branco"
            }
            Self::PrintsRepeats => {
                "uma palavra é impressa mais de uma vez; imprima cada uma só uma vez, mesmo que se repita na lista"
            }
            Self::PrintsMore => {
                "o programa imprime mais do que a resposta; tire as mensagens, como o texto de input(), e os prints de depuração"
            }
            Self::NoCounts => {
                "as contagens faltam, ou estão em outro formato; depois do diagrama, imprima linhas como \"python: 8\""
            }
            Self::LeavesWordOut => {
                "uma palavra fica de fora; leia tantas quantas a entrada indica, e imprima também as que têm contagem 0"
            }
            Self::OtherWords => {
                "as palavras não são as da entrada; imprima cada uma como foi lida, sem a quebra de linha"
            }
            Self::Unsorted => "as palavras estão fora de ordem; imprima-as em ordem alfabética",
            Self::WrongGrid => {
                "as contagens estão certas, mas o diagrama não; mostre todas as letras de todas as ocorrências, e um ponto nas outras células"
            }
            Self::MissesDirections(names) => &format!(
                "o programa não acha palavras escritas {}; confira a sua lista das oito direções",
                directions(names)
            ),
            Self::RepeatsDirections(names) => &format!(
                "o programa conta vezes demais as palavras escritas {}; tente cada uma das oito direções só uma vez",
                directions(names)
            ),
            Self::CountsTooFew => {
                "o programa deixa passar ocorrências; siga a sua busca à mão no caso mostrado"
            }
            Self::CountsTooMany => {
                "o programa conta ocorrências demais; comece cada palavra em 0, e some 1 por célula e direção"
            }
            Self::AcceptsNearMiss => {
                "o programa aceita uma palavra quase certa; compare todas as letras, inclusive a primeira e a última, numa só linha reta"
            }
            Self::CountsRepeats => {
                "uma palavra repetida na lista é contada em dobro; tire as repetições antes de buscar"
            }
            Self::StopsAtFirst => {
                "a busca para na primeira ocorrência; continue até o fim, e some 1 a cada uma"
            }
            Self::UsesUpLetters => {
                "cada letra só serve a uma palavra; marque o que achar num segundo diagrama, e não altere o primeiro"
            }
            Self::OneDirectionPerCell => {
                "o programa conta uma só ocorrência por letra inicial; tente as oito direções, mesmo depois de uma dar certo"
            }
            Self::SkipsOverlaps => {
                "a busca pula as letras já usadas, como faz str.count; tente começar em todas as células"
            }
            Self::HidesWords => "uma palavra esconde outra; busque cada palavra separadamente",
            Self::AcceptsCutOff => {
                "uma palavra que sai do diagrama conta como achada; chegar à borda antes da última letra não é uma ocorrência"
            }
            Self::MissesEdges => {
                "o programa não acha palavras que tocam a borda; linhas e colunas vão de 0 até a quantidade menos 1, então confira cada < e <="
            }
            Self::WrapsRound => {
                "uma palavra dá a volta pela borda, como faz um índice negativo em Python; confira se 0 <= linha < altura e 0 <= coluna < largura"
            }
            Self::AssumesSquare => {
                "o programa supõe que o diagrama é quadrado; não confunda o número de linhas com o de colunas"
            }
        };
        text.to_owned()
    }
}

/// The parts, the topics and the names of the cases.
#[rustfmt::skip]
pub(super) const TITLES: Titles = &[
    ("Words: is each found, counted and listed as the statement says?", "Palavras: cada uma é achada, contada e listada como pede o enunciado?"),
    ("Each direction", "Cada direção"),
    ("right", "para a direita"),
    ("down", "para baixo"),
    ("left", "para a esquerda"),
    ("up", "para cima"),
    ("down-right", "para baixo e para a direita"),
    ("down-left", "para baixo e para a esquerda"),
    ("up-left", "para cima e para a esquerda"),
    ("up-right", "para cima e para a direita"),
    ("Words that are absent", "Palavras ausentes"),
    ("one of two", "uma de duas"),
    ("the only word", "a única palavra"),
    ("Near misses", "Palavras quase certas"),
    ("one wrong letter", "uma letra errada"),
    ("a bend", "uma curva"),
    ("A word that is listed twice", "Uma palavra repetida na lista"),
    ("three times", "três vezes"),
    ("Alphabetical order", "Ordem alfabética"),
    ("five words", "cinco palavras"),
    ("Several occurrences", "Várias ocorrências"),
    ("in two rows", "em duas linhas"),
    ("in one row", "numa só linha"),
    ("Words that share letters", "Palavras com letras em comum"),
    ("a crossing", "um cruzamento"),
    ("end to end", "ponta com ponta"),
    ("Several from one cell", "Várias a partir de uma célula"),
    ("a star", "uma estrela"),
    ("A word that overlaps itself", "Ocorrências sobrepostas"),
    ("twice over", "duas vezes"),
    ("after a false start", "após um falso começo"),
    ("A word within another", "Uma palavra dentro de outra"),
    ("its start", "o seu começo"),
    ("its reverse", "o seu inverso"),
    ("Borders: does the search reach every edge, and stop there?", "Bordas: a busca chega a todas as bordas, e para nelas?"),
    ("Words that the edge cuts off", "Palavras cortadas pela borda"),
    ("top edge", "borda de cima"),
    ("right edge", "borda direita"),
    ("bottom edge", "borda de baixo"),
    ("left edge", "borda esquerda"),
    ("Every edge and corner", "Todas as bordas e cantos"),
    ("top left", "canto superior esquerdo"),
    ("top right", "canto superior direito"),
    ("bottom right", "canto inferior direito"),
    ("bottom left", "canto inferior esquerdo"),
    ("Words that would wrap round", "Palavras que dariam a volta"),
    ("a corner", "um canto"),
    ("into the next row", "para a linha seguinte"),
    ("Wide, tall and tiny grids", "Diagramas largos, altos e mínimos"),
    ("wide", "largo"),
    ("tall", "alto"),
    ("one row", "uma só linha"),
    ("All together: random grids of few letters, in which words occur often", "Tudo junto: diagramas sorteados, de poucas letras, com muitas ocorrências"),
    ("Dense grids", "Diagramas densos"),
    ("A large grid", "Um diagrama grande"),
    ("The course's tests: is each output that of its .res file?", "Testes da disciplina: cada saída é igual ao seu arquivo .res?"),
    ("All tests", "Todos os testes"),
];
