//! The sentences that a word search's page prints, in each language.

use super::generate::{ListStyle, message_letters};
use super::sheet::Sheet;
use super::words::Words;
use crate::grid::Direction;
use crate::print::{Language, Rendition, blanks};

/// The paragraphs that teach word searches.
pub(super) fn how_to(language: Language) -> Vec<String> {
    let paragraphs = language.pick([
            "Each word of the list is hidden in the grid, in one straight line. The line above each puzzle says which ways the words may run. Two words may share a letter.\n\
             Look for a word's first letter, then for its second beside it. Draw a loop round each word, and cross it off the list.",
            language.portuguese(
                "Cada palavra da lista está escondida na grade, em linha reta. A frase acima de cada jogo diz em que direções elas podem estar. Duas palavras podem ter uma letra em comum.\n\
                 Procure a primeira letra de uma palavra, e depois a segunda ao lado dela. Circule cada palavra e risque-a da lista.",
                "Cada palavra da lista está escondida na grelha, em linha reta. A frase por cima de cada jogo diz em que direções podem estar. Duas palavras podem partilhar uma letra.\n\
                 Procura a primeira letra de uma palavra, e depois a segunda ao lado dela. Rodeia cada palavra e risca-a da lista.",
            ),
            "Cada palabra de la lista está escondida en la cuadrícula, en línea recta. La frase sobre cada juego dice en qué direcciones pueden ir. Dos palabras pueden compartir una letra.\n\
             Busca la primera letra de una palabra, y luego la segunda a su lado. Rodea cada palabra y táchala de la lista.",
        ]);
    paragraphs.lines().map(String::from).collect()
}

impl Sheet {
    /// The sentence that says what to find, and in which directions.
    pub(super) fn task(&self, language: Language) -> String {
        let find = language.pick([
            "Find",
            language.portuguese("Encontre", "Encontra"),
            "Encuentra",
        ]);
        let what = language.pick(match self.list() {
            ListStyle::Words | ListStyle::Pictures => ["each word", "cada palavra", "cada palabra"],
            ListStyle::Clues | ListStyle::Both => [
                "the word for each clue",
                "a palavra de cada pista",
                "la palabra de cada pista",
            ],
            ListStyle::Count => [
                "the hidden words",
                "as palavras escondidas",
                "las palabras escondidas",
            ],
        });
        format!("{find} {what}, {}.", self.directions_in_words(language))
    }

    /// The sentence that says how many words are hidden.
    pub(super) fn count_in_words(&self, language: Language) -> String {
        match self.words().len() {
            1 => language
                .pick([
                    "There is 1 word to find.",
                    "Há 1 palavra escondida.",
                    "Hay 1 palabra escondida.",
                ])
                .to_owned(),
            count => language.pick([
                format!("There are {count} words to find."),
                format!("Há {count} palavras escondidas."),
                format!("Hay {count} palabras escondidas."),
            ]),
        }
    }

    /// The word bank of [`ListStyle::Both`]: the words in alphabetical order, as one paragraph.
    pub(super) fn word_bank(&self, language: Language) -> String {
        let label = language.pick(["Word bank", "Banco de palavras", "Banco de palabras"]);
        let words = Words::new(self.words().iter().map(|word| &word.text)).unwrap_or_default();
        let unbroken: Vec<_> = words.typed().map(|it| it.replace(' ', "\u{a0}")).collect();
        format!("{label}: {}", unbroken.join(", "))
    }

    /// The directions in which the words may run, as the end of a sentence.
    fn directions_in_words(&self, language: Language) -> String {
        use Direction::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};
        let allowed = self.options.allowed_directions();
        if allowed.len() == Direction::ALL.len() {
            let all = [
                "in any direction, even backwards",
                "em qualquer direção, inclusive ao contrário",
                "en cualquier dirección, incluso al revés",
            ];
            return language.pick(all).to_owned();
        }
        let kinds: [(&[Direction], _); 5] = [
            (&[East], ["across", "na horizontal", "en horizontal"]),
            (&[South], ["down", "na vertical", "en vertical"]),
            (&[North], ["up", "de baixo para cima", "de abajo arriba"]),
            (
                &[NorthEast, SouthEast, SouthWest, NorthWest],
                ["diagonally", "na diagonal", "en diagonal"],
            ),
            (
                &[West, SouthWest, NorthWest],
                ["backwards", "ao contrário", "al revés"],
            ),
        ];
        let kinds = kinds
            .iter()
            .filter(|kind| kind.0.iter().any(|it| allowed.contains(it)));
        let mut names: Vec<_> = kinds.map(|kind| language.pick(kind.1)).collect();
        let last_two = names.split_off(names.len().saturating_sub(2));
        let end = last_two.join(language.pick([" or ", " ou ", " o "]));
        [&names[..], &[&end]].concat().join(", ")
    }

    /// The paragraphs for the message, if there is one: a blank for each letter, or the text itself.
    pub(super) fn message_notes(&self, rendition: Rendition, language: Language) -> Vec<String> {
        let Some(message) = &self.options.message else {
            return Vec::new();
        };
        if rendition == Rendition::Answer {
            let label = language.pick(["Message", "Mensagem", "Mensaje"]);
            return vec![format!("{label}: {message}")];
        }
        let prompt = language.pick([
            "The first unused letters, row by row, spell a message:",
            "As primeiras letras que sobram, linha a linha, formam uma mensagem:",
            "Las primeras letras que sobran, fila por fila, forman un mensaje:",
        ]);
        let words = message.split_whitespace();
        let mut lengths: Vec<_> = words
            .map(|word| message_letters(word, &self.options).len())
            .collect();
        lengths.retain(|&letters| letters > 0);
        if self.is_mirrored() {
            lengths.reverse();
        }
        vec![prompt.to_owned(), blanks(lengths)]
    }
}
