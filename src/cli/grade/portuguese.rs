//! What is said of a class and of a student without a card, in Portuguese.

use super::finding::{Remark, Status};
use super::unpack::BadArchive;
use crate::card::Worded;
use crate::text::{counted, quote};

impl Worded for Status {
    fn portuguese(&self) -> String {
        let text = match self {
            Self::BuildFailed => "A compilação falhou",
            Self::CannotStart => "O programa não inicia",
            Self::NeedsSetup => "Falta nesta máquina algo de que o programa precisa",
            Self::TooLarge => "A entrega é grande demais",
            Self::NotGraded => "Não foi possível avaliar",
        };
        text.to_owned()
    }
}

impl Worded for Remark {
    fn portuguese(&self) -> String {
        match self {
            Self::SameAs(others) => format!("o mesmo programa que {}", others.join(", ")),
            Self::Missing(items) => format!("falta na entrega: {items}"),
            Self::NotChecked(item) => format!("não verificado em hand_in: {item}"),
            Self::Summary {
                students,
                seed,
                cards,
            } => format!(
                "{}, semente {seed}. Cada boletim está em {cards}.",
                counted(*students, "estudante")
            ),
        }
    }
}

impl Worded for BadArchive {
    fn portuguese(&self) -> String {
        match self {
            Self::Damaged(name, why) => format!(
                "{} não pode ser descompactado ({why}); crie o zip de novo",
                quote(name)
            ),
            Self::NotZip(name) => format!(
                "{} não é um zip; descompacte-o, ou entregue um zip",
                quote(name)
            ),
        }
    }
}
