//! What `maze::check` finds in a file.

use crate::card::Worded;
use crate::grid::Direction;
use crate::maze::check::{Cause, Fault, Mistake, Warning};
use crate::maze::read::hex::{End, FormatFault, HexError};
use crate::text::quote;

impl Worded for Fault {
    fn portuguese(&self) -> String {
        let cell = self.cell.map(|cell| format!("célula {cell}: "));
        cell.unwrap_or_default() + &self.cause.portuguese()
    }
}

impl Worded for Cause {
    fn portuguese(&self) -> String {
        match self {
            Self::OpenBorder { side } => format!("a borda {} está aberta", compass(*side)),
            Self::OneSidedWall { side, closed, neighbour } => {
                let [here, there] = [*closed, !closed].map(|closed| if closed { "fechado" } else { "aberto" });
                format!("o lado {} está {here}, mas o lado {} de {neighbour} está {there}", compass(*side), compass(side.opposite()))
            }
            Self::Unreachable { from } => format!("não pode ser alcançada a partir de {from}"),
            Self::OpenBlock => "o bloco 3x3 que começa aqui não tem nenhuma parede dentro".into(),
            Self::EndOutside { end } => format!("a {} fica fora da grade", name(*end)),
            Self::EndClosed { end } => format!("a {} é uma célula toda fechada", name(*end)),
            Self::SameEnds => "a entrada é também a saída".into(),
            Self::NoPath => "o arquivo não tem um caminho em N, E, S e W".into(),
            Self::BadStep { step, side, border: true } => format!("o passo {step} ({side}) atravessa a borda"),
            Self::BadStep { step, side, .. } => format!("o passo {step} ({side}) atravessa uma parede"),
            Self::PathEndsElsewhere { exit } => format!("o caminho acaba aqui, e não na saída {exit}"),
            Self::PathNotShortest { steps, shortest } => format!("o caminho tem {steps} passos, mas o mais curto tem {shortest}"),
            Self::ClosedCorner => "este canto está todo fechado".into(),
            Self::ClosedCentre => "o centro está todo fechado".into(),
            Self::OneLoop => "um só ciclo: um labirinto perfeito não tem nenhum, e um tabuleiro de Pac-Man tem pelo menos dois".into(),
            Self::FewLoops { loops, wanted } => format!("o número de ciclos é {loops}, mas um tabuleiro de Pac-Man precisa de {wanted}"),
            Self::DeadEnd { allowed } => format!("um beco sem saída; um tabuleiro de Pac-Man pode ter {allowed}"),
            Self::OtherSize { found, wanted } => format!("o labirinto tem {}x{}, mas WIDTH e HEIGHT pedem {}x{}", found.0, found.1, wanted.0, wanted.1),
            Self::OtherWidth { found, wanted } => format!("a largura é {found}, mas WIDTH é {wanted}"),
            Self::OtherHeight { found, wanted } => format!("a altura é {found}, mas HEIGHT é {wanted}"),
            Self::OtherEnd { end, found, wanted } => format!("a {} é {found}, mas {} é {wanted}", name(*end), end.to_string().to_uppercase()),
            Self::NotPerfect => "o labirinto tem ciclos, mas PERFECT é True".into(),
            Self::NotPacMan => "o labirinto não tem ciclos, mas PERFECT é False".into(),
            Self::NotOpened { reason } => reason.clone(),
            Self::Warning(warning) => warning.portuguese(),
            Self::Format(fault) => fault.portuguese(),
            Self::NoGrid(error) => error.portuguese(),
        }
    }
}

impl Worded for Warning {
    fn portuguese(&self) -> String {
        let text = match self {
            Self::NoPattern => {
                "nenhuma célula está toda fechada, então não há o 42, embora coubesse"
            }
            Self::FewClosedCells { closed_cells } => {
                &format!("o número de células fechadas é {closed_cells}, pouco para desenhar o 42")
            }
            Self::NoFinalNewline => {
                "a última linha não termina em quebra de linha; escreva uma depois de cada linha"
            }
            Self::OddPattern => {
                "as células fechadas não parecem um 4 e um 2; veja-as com `tool maze show`"
            }
        };
        text.to_owned()
    }
}

impl Worded for FormatFault {
    fn portuguese(&self) -> String {
        match self {
            Self::StrayBlankLine { line } => {
                format!("linha {line}: não pode haver uma linha vazia aqui; apague-a")
            }
            Self::NoBlankLine { line } => {
                format!("linha {line}: falta uma linha vazia entre a grade e a entrada")
            }
            Self::MissingEnd { end } => format!(
                "o arquivo acaba antes da {}; depois da grade vêm uma linha vazia, a entrada, a saída e o caminho",
                name(*end)
            ),
            Self::BadPoint { line, end, text } => format!(
                "linha {line}: a {} deve ser escrita x,y, e não {}",
                name(*end),
                quote(text)
            ),
            Self::BadLetter { line, found } => format!(
                "linha {line}: o caminho só pode ter N, E, S e W, e não {}",
                quote(&found.to_string())
            ),
            Self::Surplus { line } => {
                format!("linha {line}: não pode haver nada depois do caminho; apague isto")
            }
            Self::Padded { line, found, width } => uneven_row(*line, *found, *width),
        }
    }
}

impl Worded for HexError {
    fn portuguese(&self) -> String {
        match self {
            Self::Empty => {
                "o arquivo está vazio; ele deve começar com linhas de dígitos hexadecimais".into()
            }
            Self::BadDigit {
                line,
                column,
                found,
            } => format!(
                "linha {line}, coluna {column}: {} não é um dígito hexadecimal; cada célula é um dígito de 0 a f",
                quote(&found.to_string())
            ),
            Self::UnevenRow { line, found, width } => uneven_row(*line, *found, *width),
            Self::TooLarge | Self::TooLargeToConvert | Self::OutOfMemory => {
                "o arquivo é grande demais".into()
            }
            Self::Text(error) => error.portuguese(),
        }
    }
}

impl Worded for Mistake {
    fn portuguese(&self) -> String {
        let text = match self {
            Self::RowColumn => {
                "a entrada e a saída estão escritas linha,coluna; escreva x,y, com a coluna primeiro"
            }
            Self::CountedFromOne => {
                "a entrada e a saída são contadas a partir de 1; conte a partir de 0"
            }
            Self::PathReversed => "o caminho está de trás para a frente; inverta a lista de passos",
            Self::LettersInverted => {
                "as letras do caminho estão invertidas; troque N com S, e E com W"
            }
            Self::PathFromExit => "o caminho vai da saída para a entrada; comece-o na entrada",
            Self::NorthSouthInverted => "N e S estão trocados no caminho; N é um passo para cima",
            Self::EastWestInverted => {
                "E e W estão trocados no caminho; E é um passo para a direita"
            }
            Self::BitOrder {
                north,
                east,
                south,
                west,
            } => &format!(
                "os bits das paredes estão em outra ordem (norte {north}, leste {east}, sul {south}, oeste {west}); use norte 1, leste 2, sul 4, oeste 8"
            ),
            Self::BitsInverted => {
                "os bits das paredes estão invertidos; 1 é um lado fechado, e 0 um lado aberto"
            }
            Self::Transposed => {
                "a grade está transposta; escreva uma linha do arquivo para cada linha da grade, e não para cada coluna"
            }
            Self::DecimalCells => {
                "as células estão em decimal; escreva um dígito hexadecimal para cada uma, como d para 13, sem nada entre elas"
            }
            Self::BinaryCells => {
                "as células estão em binário; escreva um dígito hexadecimal para cada uma, como d para 1101, sem nada entre elas"
            }
            Self::SeparatedCells => {
                "há algo entre as células; escreva só os dígitos hexadecimais, sem espaço, vírgula ou 0x"
            }
            Self::PathOnSeveralLines => {
                "o caminho ocupa várias linhas; escreva todas as letras numa só"
            }
        };
        text.to_owned()
    }
}

/// The fault of a row that is not as wide as the first.
fn uneven_row(line: usize, found: usize, width: usize) -> String {
    format!("linha {line}: a largura aqui é {found}, e a da primeira linha é {width}; iguale-as")
}

/// The name of one side of a cell.
fn compass(side: Direction) -> &'static str {
    ["norte", "leste", "sul", "oeste"][side as usize / 2]
}

/// The name of one end of a maze.
fn name(end: End) -> &'static str {
    ["entrada", "saída"][end as usize]
}
