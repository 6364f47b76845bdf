//! What the card of any course can say, in words that suit both Brazil and Portugal.

use super::finding::{Fault, Missing, Mistake, Phrase};
use super::language::Worded;
use crate::limits::Exit;
use crate::text::{TextError, quote};

impl Worded for Exit {
    fn portuguese(&self) -> String {
        match self {
            Self::Returned(code) => format!("terminou com o código {code}"),
            Self::Killed(signal) => format!("foi morto por {signal}"),
            Self::Cpu(time) => format!("usou mais de {time} de CPU"),
            Self::Wall(time) => format!("ainda não tinha terminado após {time}"),
            Self::Memory(amount) => format!("ocupou mais de {amount} de memória"),
            Self::Flooded => "escreveu muito mais do que qualquer resposta precisa".into(),
            Self::Forked => "teve demasiados processos ao mesmo tempo".into(),
            Self::OutOfTime(time) => format!("o boletim já tinha gasto os seus {time} de espera"),
            Self::Idle(time) => format!("ficou em silêncio durante {time}"),
            Self::Done => "foi parado quando já não tinha nada a escrever".into(),
        }
    }
}

impl Worded for TextError {
    fn portuguese(&self) -> String {
        match self {
            Self::Binary { line } => format!("linha {line}: isto não é texto simples; use UTF-8"),
            Self::NotText { .. } => "isto não é texto simples; use UTF-8".into(),
            Self::Damaged { line } => {
                format!("linha {line}: há bytes danificados, ou codificações misturadas; use UTF-8")
            }
        }
    }
}

impl Worded for Fault {
    fn portuguese(&self) -> String {
        match self {
            Self::NotRun => "não executado, porque casos anteriores esgotaram o tempo".into(),
            Self::Traceback { error, place } => format!("um traceback: {error} ({place})"),
            Self::WrongLine {
                line,
                found,
                expected,
            } => {
                let [found, expected] = [found, expected].map(|text| match text.as_str() {
                    "" => "o fim do texto".into(),
                    text => quote(text),
                });
                format!("a linha {line} é {found}, e deveria ser {expected}")
            }
        }
    }
}

impl Worded for Mistake {
    fn portuguese(&self) -> String {
        let text = match self {
            Self::RunsTooLong => {
                "o programa demora demais; procure um ciclo que nunca termina, ou aumente --cpu"
            }
            Self::Hangs => {
                "o programa não termina a tempo; procure uma espera sem fim, ou aumente --wall"
            }
            Self::TakesTooMuchMemory => {
                "o programa ocupa memória demais; procure uma lista que cresce sem parar"
            }
            Self::Floods => "o programa inunda a saída; procure um ciclo que escreve sem parar",
            Self::Forks => {
                "o programa cria processos sem parar; procure um fork dentro de um ciclo"
            }
            Self::WastesTime => {
                "o programa dorme, anima ou repete por tempo demais no total; retire as pausas, ou aumente --card-wall"
            }
            Self::Crashes => "o programa aborta; execute-o num depurador para ver onde",
            Self::IndexError => {
                "o programa aborta com IndexError; verifique se a posição existe antes de a ler"
            }
            Self::EofError => {
                "o programa aborta com EOFError; não leia mais linhas do que a entrada tem"
            }
            Self::RecursionError => {
                "o programa aborta com RecursionError; troque a recursão por um ciclo com uma pilha"
            }
            Self::OtherError(kind) => {
                &format!("o programa aborta com {kind}; comece pela linha que o traceback indica")
            }
        };
        text.to_owned()
    }
}

impl Worded for Missing {
    fn portuguese(&self) -> String {
        match self {
            Self::Module(name) => format!("falta o módulo Python {name}; instale-o, e avalie de novo"),
            Self::Library(name) => format!("falta a biblioteca {name}; instale-a, e avalie de novo"),
            Self::Display => "falta um display gráfico; escolha o terminal no config.txt do programa, ou avalie à mão".into(),
            Self::NewerPython(error) => format!("falta uma versão mais recente do Python ({error}); instale-a, e avalie de novo"),
            Self::Time => "o programa faz pausas ou animações, e precisa de mais tempo; avalie de novo com --card-wall 600".into(),
        }
    }
}

impl Worded for Phrase {
    fn portuguese(&self) -> String {
        let text = match self {
            Self::Heading { program, seed } => &format!("Boletim de {program} (semente {seed})"),
            Self::Share(part, whole) => &format!("{part} de {whole}"),
            Self::Wrong => "ERRADO",
            Self::NotRun => "não executado",
            Self::Passed(part, whole) => &format!("Passou em {part} de {whole} casos."),
            Self::Note(note) => &format!("Observação: {}.", note.portuguese()),
            Self::LikelyMistake => "Erro provável",
            Self::Evidence(folder) => &format!("Este caso está em {folder}:"),
            Self::Next => "A seguir",
            Self::Rerun => "Para ver o erro acontecer de novo, execute",
            Self::NothingWrong => "nada estava errado aqui.",
            Self::OtherSeed => "Outra --seed dá outros casos.",
            Self::NeedsSetup => {
                "Não há nota, porque falta nesta máquina algo de que o programa precisa."
            }
            Self::HandIn => "Entrega: está lá tudo o que o enunciado pede? Isto não altera a nota.",
            Self::NothingMissing => "Não falta nada.",
            Self::Missing(item) => &format!("Falta: {}", item.portuguese()),
            Self::NotChecked(item) => &format!("Não verificado: {}", item.portuguese()),
            Self::Input => "Entrada",
            Self::Expected => "Esperado",
            Self::Printed => "Impresso",
            Self::Written => "Gravado",
            Self::Config => "Configuração",
            Self::Screen => "O terminal mostrou",
            Self::EndOfFile => "O fim do que gravou",
        };
        text.to_owned()
    }
}
