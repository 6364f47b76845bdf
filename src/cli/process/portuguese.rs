//! What a card or a table says of how a program was found and run, in Portuguese.

use super::copy::{MAX_BYTES, MAX_ENTRIES, TooLarge};
use super::files::NoRoom;
use super::note::Note;
use super::obstacle::{CannotStart, Obstacle};
use super::workers::WorkerLost;
use crate::card::Worded;
use crate::cli::input::MIB;
use crate::text::quote;

impl Worded for Note {
    fn portuguese(&self) -> String {
        match self {
            Self::Unpacked(name) => format!("{name} foi descompactado"),
            Self::LookedIn(name) => format!("o programa foi procurado na pasta {name}"),
            Self::Took { handed_in, wanted } => format!("{handed_in} foi usado como {wanted}"),
            Self::LeftOut(name) => {
                format!("{name} ficou de fora, porque aponta para fora da pasta")
            }
            Self::ReadInPlace => {
                "a pasta é grande demais para ser copiada, e por isso o programa não a pôde alterar"
                    .into()
            }
            Self::NoOwnFolder => {
                "o programa só recebeu o que o comando indica, porque não tem uma pasta própria"
                    .into()
            }
            Self::OutOfTime(limit) => format!(
                "o programa gastou {limit} em pausas, animações ou repetições, e não foi mais executado"
            ),
            Self::Confined(line) => format!(
                "o programa foi provavelmente barrado pelo isolamento, que o limita à sua pasta: {line}"
            ),
        }
    }
}

impl Worded for CannotStart {
    fn portuguese(&self) -> String {
        let file = self.file.as_ref().map(|file| format!("{}: ", quote(file)));
        file.unwrap_or_default() + &self.obstacle.portuguese()
    }
}

impl Worded for Obstacle {
    fn portuguese(&self) -> String {
        let text = match self {
            Self::NoFile => "não existe; verifique o nome e a pasta",
            Self::NoScript => "não existe",
            Self::NotInstalled => {
                "não há esse programa no PATH; indique também a pasta, como em ./bot"
            }
            Self::NotOnPath(name) => &format!("não está no PATH; escreva ./{name}"),
            Self::Folder => "é uma pasta; indique o programa que está nela",
            Self::Link => "é um link que aponta para fora da pasta; use o original",
            Self::NotExecutable => {
                "não é executável; use chmod +x, ou indique primeiro o interpretador"
            }
            Self::Foreign => {
                "não é um programa para este sistema; compile-o aqui, ou comece o script com #!"
            }
            Self::ForMac => "é um programa Mach-O, para macOS; compile-o aqui",
            Self::OtherProcessor(name) => {
                &format!("é um programa para outro processador ({name}); compile-o aqui")
            }
            Self::Damaged => "é um programa danificado, talvez truncado; compile-o de novo",
            Self::ObjectFile => "é código-objeto, e não um programa; compile-o sem -c",
            Self::NoLoader(name) => &format!(
                "precisa do carregador {}, que não está instalado; compile-o aqui",
                quote(name)
            ),
            Self::ByteOrderMark => {
                "há uma marca de ordem de bytes antes da linha #!; grave o script sem ela"
            }
            Self::CarriageReturn => "a linha #! termina em CR; grave o script com fins de linha LF",
            Self::EmptyFirstLine => {
                "a linha #! está vazia; indique o interpretador, como em #!/bin/sh"
            }
            Self::BareInterpreter(name) => {
                &format!("a linha #! precisa de um caminho completo, como em #!/usr/bin/env {name}")
            }
            Self::NoInterpreter(name) => &format!(
                "a linha #! precisa de {}, que não está instalado",
                quote(name)
            ),
            Self::NothingAfterEnv => {
                "a linha #! não tem nada depois de env; indique o interpretador"
            }
            Self::WordsAfterEnv => {
                "a linha #! tem várias palavras depois de env; escreva env -S antes delas"
            }
            Self::System(error) => &format!("o sistema não o quis iniciar: {error}"),
        };
        text.to_owned()
    }
}

impl Worded for TooLarge {
    fn portuguese(&self) -> String {
        format!(
            "tem mais de {} MiB ou de {MAX_ENTRIES} itens; entregue só o programa",
            MAX_BYTES / MIB
        )
    }
}

impl Worded for NoRoom {
    fn portuguese(&self) -> String {
        "não é possível escrever na pasta temporária; abra espaço nela, ou defina TMPDIR".into()
    }
}

impl Worded for WorkerLost {
    fn portuguese(&self) -> String {
        format!("o processo que vigiava o programa foi morto: {}", self.0)
    }
}
