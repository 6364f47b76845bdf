//! A word search in a booklet: the grid, its words or clues, and a loop round each in the answer.

use std::io::{self, Write};

use serde::ser::Error;
use serde::{Serialize, Serializer};

use super::generate::{Level, message_letters};
use super::report::Answers;
use super::sheet::{Sheet, SheetWord};
use crate::grid::Point;
use crate::picture::{
    Canvas, Cap, Colour, Coord, Generated, Language, ListItem, Notes, Pen, Printable, Rendition,
    TextStyle, blanks, length,
};

/// How far the frame stands outside the cells.
const RIM: f64 = 0.25;
/// The width of its line.
const FRAME: f64 = 0.04;

/// The colours that words take in turn, all dark enough for a grey print.
const INKS: [Colour; 6] = [
    Colour(0, 114, 178),
    Colour(213, 94, 0),
    Colour(0, 140, 100),
    Colour(170, 60, 150),
    Colour(200, 30, 45),
    Colour(130, 105, 0),
];
/// The colour of a word that is not in the grid.
const MISSING: Colour = Colour(150, 150, 150);

impl Sheet {
    /// The middle of the cell at `point`.
    fn centre(&self, Point { x, y }: Point) -> Coord {
        let x = if self.is_mirrored() {
            self.puzzle().width() - 1 - x
        } else {
            x
        };
        (length(x) + 0.5 + RIM, length(y) + 0.5 + RIM)
    }

    /// The points of row `y`.
    fn row(&self, y: usize) -> impl Iterator<Item = Point> + use<> {
        (0..self.puzzle().width()).map(move |x| Point::new(x, y))
    }

    /// Draws a line round the grid or its shape: the cells enlarged in black, then a little less
    /// in white.
    fn draw_frame(&self, canvas: &mut Canvas<'_>) -> io::Result<()> {
        let is_inside = |&point: &Point| self.puzzle().is_inside(point);
        for (colour, reach) in [
            (Colour::BLACK, 0.5 + RIM),
            (Colour::WHITE, 0.5 + RIM - FRAME),
        ] {
            for y in 0..self.puzzle().height() {
                let row: Vec<_> = self.row(y).filter(is_inside).collect();
                for run in row.chunk_by(|one, next| one.x + 1 == next.x) {
                    let (first, last) = (self.centre(run[0]), self.centre(run[run.len() - 1]));
                    let corner = (first.0.min(last.0) - reach, first.1 - reach);
                    let size = (length(run.len() - 1) + 2.0 * reach, 2.0 * reach);
                    canvas.fill_box(colour, corner, size)?;
                }
            }
        }
        Ok(())
    }

    /// Whether the list has clues.
    fn has_clues(&self) -> bool {
        self.words().iter().any(|word| word.clue.is_some())
    }

    /// What the list says for `word`. Clues are numbered, so that their answers can be found.
    fn list_text(word: &SheetWord, number: Option<usize>, rendition: Rendition) -> String {
        let text = word
            .clue
            .as_ref()
            .filter(|_| rendition == Rendition::Puzzle)
            .unwrap_or(&word.text);
        number.map_or_else(|| text.clone(), |number| format!("{number}.\u{a0}{text}"))
    }

    /// The paragraphs for `message`: a blank for each letter, or the text itself.
    fn message_notes(
        &self,
        message: &str,
        rendition: Rendition,
        language: Language,
    ) -> Vec<String> {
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
            .map(|word| message_letters(word, self.accents).len())
            .collect();
        lengths.retain(|&letters| letters > 0);
        if self.is_mirrored() {
            lengths.reverse();
        }
        vec![prompt.to_owned(), blanks(lengths)]
    }
}

impl Printable for Sheet {
    fn name(&self, language: Language) -> &'static str {
        language.pick(["Word search", "Caça-palavras", "Sopa de letras"])
    }

    fn instruction(&self, language: Language) -> String {
        let task = language.pick(if self.has_clues() {
            [
                "Find the word for each clue",
                "Encontre a palavra de cada pista",
                "Encuentra la palabra de cada pista",
            ]
        } else {
            [
                "Find each word",
                "Encontre cada palavra",
                "Encuentra cada palabra",
            ]
        });
        let ways = language.pick(match self.level {
            Level::Easy => [
                "across or down",
                "na horizontal ou na vertical",
                "en horizontal o en vertical",
            ],
            Level::Medium => [
                "across, down or diagonally",
                "na horizontal, na vertical ou na diagonal",
                "en horizontal, en vertical o en diagonal",
            ],
            _ => [
                "in any direction, even backwards",
                "em qualquer direção, inclusive ao contrário",
                "en cualquier dirección, incluso al revés",
            ],
        });
        format!("{task}, {ways}.")
    }

    fn size(&self) -> (f64, f64) {
        let side = |cells| length(cells) + 2.0 * RIM;
        (side(self.puzzle().width()), side(self.puzzle().height()))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, rendition: Rendition) -> io::Result<()> {
        /// The widest that a letter may be, with its marks. A conjunct can be far wider.
        const WIDEST: f64 = 0.7;
        self.draw_frame(canvas)?;
        if rendition == Rendition::Answer {
            for (word, &colour) in self.words().iter().zip(INKS.iter().cycle()) {
                let pen = Pen {
                    width: 0.05,
                    colour,
                    cap: Cap::Round,
                };
                for &(first, last) in &word.ends {
                    canvas.outline(pen, self.centre(first), self.centre(last), 0.39)?;
                }
            }
        }
        for point in (0..self.puzzle().height()).flat_map(|y| self.row(y)) {
            let Some(letter) = self.letter(point) else {
                continue;
            };
            let mut style = TextStyle::new(0.56);
            if letter.len() > 2 {
                style.size *= WIDEST / canvas.text_width(style, &letter).max(WIDEST);
            }
            canvas.text(style, self.centre(point), &letter)?;
        }
        Ok(())
    }

    /// The message, then the words or clues. Among the answers, words take their loops' colours.
    fn notes(&self, rendition: Rendition, language: Language) -> Notes {
        let has_clues = self.has_clues();
        let items = (1..).zip(self.words()).zip(INKS.iter().cycle());
        let list = items.map(|((number, word), &ink)| ListItem {
            text: Self::list_text(word, has_clues.then_some(number), rendition),
            colour: match rendition {
                Rendition::Puzzle => Colour::BLACK,
                Rendition::Answer if word.ends.is_empty() => MISSING,
                Rendition::Answer => ink,
            },
        });
        let paragraphs = |message: &String| self.message_notes(message, rendition, language);
        Notes {
            paragraphs: self.message.as_ref().map(paragraphs).unwrap_or_default(),
            list: list.collect(),
        }
    }
}

impl Generated for Sheet {
    fn write_file(&self, out: &mut dyn Write) -> io::Result<()> {
        self.puzzle().write(out)
    }

    fn json(&self) -> impl Serialize {
        SheetJson(self)
    }
}

/// The solver's JSON of a sheet's puzzle, with its rows and its message.
struct SheetJson<'a>(&'a Sheet);

impl Serialize for SheetJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        /// The fields, in order.
        #[derive(Serialize)]
        struct Fields<'a, A> {
            rows: Vec<String>,
            #[serde(flatten)]
            answers: A,
            message: Option<&'a str>,
        }
        let (sheet, puzzle) = (self.0, self.0.puzzle());
        let row = |y| {
            sheet
                .row(y)
                .filter_map(|point| puzzle.letter(point))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let solution = puzzle.solve(sheet.accents);
        let answers = Answers::new(&solution).map_err(S::Error::custom)?;
        Fields {
            rows: (0..puzzle.height()).map(row).collect(),
            answers: answers.json(),
            message: sheet.message.as_deref(),
        }
        .serialize(serializer)
    }
}
