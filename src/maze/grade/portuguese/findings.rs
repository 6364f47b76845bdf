//! What the grader finds in a run and in a repository.

use crate::card::Worded;
use crate::maze::check::Rule;
use crate::maze::grade::finding::{Fault, Item, Mistake, Note};
use crate::text::quote;

impl Worded for Fault {
    fn portuguese(&self) -> String {
        match self {
            Self::NoMaze(name, exit) => format!(
                "não gravou nenhum labirinto em {name}, e {}",
                exit.portuguese()
            ),
            Self::WroteMaze => "gravou um labirinto".into(),
            Self::SaidNothing(exit) => format!("{}, e não disse nada", exit.portuguese()),
            Self::SameMaze(runs) => format!(
                "{runs} execuções, com sementes diferentes e sem nenhuma, deram o mesmo labirinto"
            ),
            Self::NothingMade => {
                "não executado, porque nenhuma configuração válida deu um labirinto".into()
            }
        }
    }
}

impl Worded for Mistake {
    fn portuguese(&self) -> String {
        let text = match self {
            Self::WritesOtherName(path) => &format!(
                "o programa ignora OUTPUT_FILE, e grava {}; use o nome que está nas opções",
                quote(path)
            ),
            Self::WritesInOtherFolder(path) => &format!(
                "o programa grava o arquivo em outra pasta, como {}; abra OUTPUT_FILE tal como foi dado",
                quote(path)
            ),
            Self::EmptyFile => "o arquivo fica vazio; feche-o antes de abrir o menu",
            Self::RefusesSmall => {
                "o programa recusa um labirinto pequeno demais para o 42; avise, e gere-o sem o desenho"
            }
            Self::SwapsXAndY => {
                "o programa troca x e y, e por isso recusa opções válidas; em ENTRY e EXIT a coluna vem primeiro, e é menor que WIDTH"
            }
            Self::WaitsForKey => {
                "o programa espera antes de gravar o arquivo; se ele precisa de uma tecla, passe-a com --keys"
            }
            Self::Animates => {
                "a animação ainda está rodando quando o tempo acaba; grave o arquivo primeiro, ou desligue a animação no config.txt"
            }
            Self::EndsWith(words) => &format!(
                "o programa termina com \"{words}\"; grave um labirinto sempre que as opções forem válidas"
            ),
            Self::EndsSilently => {
                "o programa termina sem mensagem nem arquivo; grave o labirinto em OUTPUT_FILE"
            }
            Self::ReadsComments => "o programa lê os comentários; pule toda linha que começa com #",
            Self::WantsKeyOrder => {
                "o programa exige as chaves numa certa ordem; procure cada uma pelo nome"
            }
            Self::IgnoresArgument => {
                "o programa ignora o argumento; abra o arquivo de opções indicado em sys.argv[1]"
            }
            Self::IgnoresOutputFile => {
                "o programa ignora OUTPUT_FILE; grave o arquivo que as opções indicam, com a mesma grafia"
            }
            Self::KeepsOlderFile => {
                "o programa não substitui um arquivo antigo; abra-o no modo \"w\""
            }
            Self::NeverRandom => {
                "o programa gera sempre o mesmo labirinto; passe a random.seed a semente das opções, se houver, e nunca um número fixo"
            }
            Self::CrashesAfterMaze => {
                "o programa quebra depois de gravar o labirinto; comece pela linha que o traceback indica"
            }
            Self::AcceptsBadConfig => {
                "o programa aceita opções inválidas; verifique este erro antes de gerar, e termine com uma mensagem"
            }
            Self::UncaughtError => {
                "um erro termina em traceback; trate-o, e imprima só uma linha que diga o que está errado"
            }
            Self::SilentError => "um erro fica sem mensagem; diga o que está errado nas opções",
            Self::StaysAfterError => {
                "o programa não termina depois de um erro; imprima a mensagem, e saia"
            }
            Self::Breaks(rule) => usual_mistake(*rule),
        };
        text.to_owned()
    }
}

/// The usual mistake behind breaking `rule`.
const fn usual_mistake(rule: Rule) -> &'static str {
    match rule {
        Rule::Format => {
            "o formato do arquivo está errado; escreva um dígito hexadecimal por célula, uma linha vazia, a entrada, a saída e o caminho, cada um com a sua quebra de linha, e feche o arquivo"
        }
        Rule::Border => {
            "a borda está aberta; a entrada e a saída são células por dentro dela, e não buracos"
        }
        Rule::WallAgreement => "uma parede é aberta de um lado só; abra-a nas duas células",
        Rule::Connection => {
            "há células isoladas; feche o 42 antes de abrir os corredores, e deixe espaço em volta dele"
        }
        Rule::OpenBlocks => "há um bloco 3x3 aberto; teste isso antes de remover uma parede",
        Rule::EntryAndExit => {
            "uma ponta não é uma célula livre da grade; recuse uma ponta sobre o 42, ou desloque o 42"
        }
        Rule::Path => {
            "o caminho não é o mais curto da entrada à saída; ache-o por busca em largura, depois de definir todas as paredes"
        }
        Rule::CornersAndCentre => {
            "um canto ou o centro está fechado; ponha o espaço entre o 4 e o 2 no centro"
        }
        Rule::Loops => {
            "os ciclos estão errados; um labirinto perfeito não tem nenhum, e um tabuleiro de Pac-Man tem pelo menos dois"
        }
        Rule::DeadEnds => {
            "há ciclos e becos sem saída; com PERFECT=False abra uma parede de cada beco, e com True não abra nenhuma"
        }
        Rule::Config => {
            "o labirinto não é o que foi pedido; siga WIDTH, HEIGHT, ENTRY, EXIT e PERFECT, e lembre que bool(\"False\") é verdadeiro"
        }
        Rule::Pattern => "falta o 42; desenhe-o com células que têm as quatro paredes",
    }
}

impl Worded for Note {
    fn portuguese(&self) -> String {
        let text = match self {
            Self::SeedRepeats => "a mesma semente deu o mesmo labirinto duas vezes, como deve ser",
            Self::SeedDoesNotRepeat => {
                "a mesma semente não deu o mesmo labirinto duas vezes; se a sua chave não se chama SEED, ponha-a no config.txt"
            }
            Self::SameWithoutSeed => {
                "duas execuções sem semente deram o mesmo labirinto; o enunciado pede um novo a cada vez"
            }
            Self::NoWarning => "nenhum aviso foi visto quando o 42 não cabia",
            Self::StoppedAfterMaze(fault) => &format!(
                "depois de gravar um labirinto, o programa parou: {}",
                fault.portuguese()
            ),
            Self::CannotShow(missing) => &format!(
                "os labirintos foram avaliados, mas o programa não pôde mostrá-los: {}",
                missing.portuguese()
            ),
            Self::NothingMade => {
                "as opções inválidas só contam para um programa que gera algum labirinto"
            }
        };
        text.to_owned()
    }
}

impl Worded for Item {
    fn portuguese(&self) -> String {
        match self {
            Self::File(name) => (*name).into(),
            Self::Licence => "uma licença (LICENSE.md)".into(),
            Self::Targets(names) => format!("atalhos do Makefile ({})", names.join(", ")),
            Self::Package => "o pacote (mazegen-*.whl ou mazegen-*.tar.gz)".into(),
            Self::Lint {
                linter,
                count,
                first,
            } => format!("passar no {linter} (problemas: {count}, o primeiro: {first})"),
            Self::NoLinter(linter) => format!("o {linter} não está instalado"),
            Self::LinterFailed(linter, exit) => format!("o {linter} {}", exit.portuguese()),
        }
    }
}
