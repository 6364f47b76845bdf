//! A word search in a booklet: the grid, its words or clues, and a loop round each in the answer.

use std::io::{self, Write};

use serde::ser::Error;
use serde::{Serialize, Serializer};

use super::generate::{Level, message_letters};
use super::puzzle::Puzzle;
use super::report::Answers;
use super::sheet::Sheet;
use super::spelling::Accents;
use crate::grid::{Direction, Point};
use crate::picture::{Canvas, Colour, Coord, Pen, Segment, TextStyle};
use crate::print::{Language, ListItem, Notes, Printable, Rendition, blanks};
use crate::series::Generated;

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
/// The lines between the cells of level 1, pale enough to leave the letters foremost.
const RULE: Colour = Colour(150, 150, 150);
/// The band and the loop of an answer in grey, both paler than the letters on them.
const BAND: Colour = Colour(222, 222, 222);
const LOOP: Colour = Colour(90, 90, 90);

impl Sheet {
    /// The middle of the cell at `point`.
    fn centre(&self, Point { x, y }: Point) -> Coord {
        let x = if self.is_mirrored() {
            self.puzzle().width() - 1 - x
        } else {
            x
        };
        (x as f64 + 0.5 + RIM, y as f64 + 0.5 + RIM)
    }

    /// The points of the grid, in reading order.
    fn points(&self) -> impl Iterator<Item = Point> {
        let (width, height) = self.puzzle().grid.size();
        (0..height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
    }

    /// Draws a line round the grid or its shape, and at level 1 between its cells.
    fn draw_frame(&self, canvas: &mut Canvas<'_>) -> io::Result<()> {
        let (puzzle, is_ruled) = (self.puzzle(), self.options.level() == Level::One);
        let rim = if is_ruled { 0.0 } else { RIM - FRAME };
        let flip = if self.is_mirrored() { -1.0 } else { 1.0 };
        let sides = [(0.0, -1.0), (flip, 0.0), (0.0, 1.0), (-flip, 0.0)];
        let step = |point: Point, side: usize| {
            let next = point.moved(Direction::ALL[2 * side], 1, puzzle.grid.size());
            next.filter(|&next| puzzle.is_inside(next))
        };
        let (mut rules, mut frame) = (Vec::new(), Vec::new());
        for point in self.points().filter(|&point| puzzle.is_inside(point)) {
            // A side goes past an outer corner by the rim, and stops as short of an inner one.
            let end = |side: usize, along: usize| {
                let reach = match step(point, along) {
                    None => 0.5 + rim,
                    Some(next) if step(next, side).is_some() => 0.5 - rim,
                    Some(_) => 0.5,
                };
                let ((x, y), out, along) = (self.centre(point), sides[side], sides[along]);
                (
                    x + out.0 * (0.5 + rim) + along.0 * reach,
                    y + out.1 * (0.5 + rim) + along.1 * reach,
                )
            };
            for side in 0..4 {
                let line = || {
                    [
                        Segment::Move(end(side, (side + 1) % 4)),
                        Segment::Line(end(side, (side + 3) % 4)),
                    ]
                };
                match step(point, side) {
                    None => frame.extend(line()),
                    Some(_) if is_ruled && side < 2 => rules.extend(line()),
                    Some(_) => {}
                }
            }
        }
        canvas.stroke(Pen::round(RULE, FRAME / 2.0), rules)?;
        canvas.stroke(Pen::round(Colour::BLACK, FRAME), frame)
    }

    /// Draws a loop round each occurrence. In grey, where hue does not tell crossing loops apart,
    /// each also has a pale band, under all the loops.
    fn draw_answers(&self, canvas: &mut Canvas<'_>) -> io::Result<()> {
        /// Wide enough for any letter, and narrow enough to pass between those of a diagonal.
        const RADIUS: f64 = 0.39;
        let words = self.words().iter().zip(INKS.iter().cycle());
        let lines = words.flat_map(|(word, &ink)| {
            word.ends
                .iter()
                .map(move |&(first, last)| (self.centre(first), self.centre(last), ink))
        });
        let is_grey = canvas.is_grey();
        for (first, last, _) in lines.clone().filter(|_| is_grey) {
            canvas.line(Pen::round(BAND, 2.0 * RADIUS), first, last)?;
        }
        for (first, last, ink) in lines {
            let (ink, width) = if is_grey { (LOOP, 0.025) } else { (ink, 0.05) };
            canvas.outline(Pen::round(ink, width), first, last, RADIUS)?;
        }
        Ok(())
    }

    /// The ways that the words run, in words.
    fn ways(&self, language: Language) -> String {
        use Direction::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};
        let ways = self.options.ways();
        if ways.len() == Direction::ALL.len() {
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
            .filter(|kind| kind.0.iter().any(|way| ways.contains(way)));
        let mut names: Vec<_> = kinds.map(|kind| language.pick(kind.1)).collect();
        let last_two = names.split_off(names.len().saturating_sub(2));
        let end = last_two.join(language.pick([" or ", " ou ", " o "]));
        [&names[..], &[&end]].concat().join(", ")
    }

    /// Whether the list has clues.
    fn has_clues(&self) -> bool {
        self.words().iter().any(|word| word.clue.is_some())
    }

    /// The paragraphs for the message, if there is one: a blank for each letter, or the text itself.
    fn message_notes(&self, rendition: Rendition, language: Language) -> Vec<String> {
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

impl Printable for Sheet {
    fn name(&self, language: Language) -> &'static str {
        language.pick([
            "Word search",
            language.portuguese("Caça-palavras", "Sopa de letras"),
            "Sopa de letras",
        ])
    }

    fn instruction(&self, language: Language) -> String {
        let find = language.pick([
            "Find",
            language.portuguese("Encontre", "Encontra"),
            "Encuentra",
        ]);
        let what = language.pick(if self.has_clues() {
            [
                "the word for each clue",
                "a palavra de cada pista",
                "la palabra de cada pista",
            ]
        } else {
            ["each word", "cada palavra", "cada palabra"]
        });
        format!("{find} {what}, {}.", self.ways(language))
    }

    fn how_to(&self, language: Language) -> Vec<String> {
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

    fn example(&self, language: Language) -> Option<Box<dyn Printable>> {
        // One word runs across, one down and one diagonally.
        let (rows, words) = language.pick([
            ("sunkt oapbr mwlie fdcte hgvyx", "salt sun tree"),
            ("solkg bapce mwlil fdcao hgvyx", "sala sol gelo"),
            ("solkn bapcu mwlib fdcae hgvyx", "sala sol nube"),
        ]);
        let puzzle = Puzzle::new(rows.split(' '), words.split(' ')).ok()?;
        Some(Box::new(Self::new(&puzzle.solve(Accents::Match)).ok()?))
    }

    fn level(&self) -> Option<Level> {
        Some(self.options.level())
    }

    fn text_room(&self) -> Option<f64> {
        // A larger W would touch its loop.
        Some(0.7)
    }

    fn size(&self) -> (f64, f64) {
        let side = |cells| cells as f64 + 2.0 * RIM;
        (side(self.puzzle().width()), side(self.puzzle().height()))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, rendition: Rendition) -> io::Result<()> {
        /// The widest that a letter may be, with its marks. A conjunct can be far wider.
        const WIDEST: f64 = 0.7;
        self.draw_frame(canvas)?;
        if rendition == Rendition::Answer {
            self.draw_answers(canvas)?;
        }
        for point in self.points() {
            let Some(letter) = self.letter(point) else {
                continue;
            };
            let mut style = TextStyle::new(0.56);
            if letter.len() > 2 {
                style.size *= WIDEST / canvas.text_width(style, &letter).max(WIDEST);
            }
            if let Err(error) = canvas.text(style, self.centre(point), &letter) {
                // If no font has the letter, its word fails too, with an error that helps to find it.
                for word in self.words() {
                    canvas.text(style, self.centre(point), &word.text)?;
                }
                return Err(error);
            }
        }
        Ok(())
    }

    /// The message, then the words or clues. Among the answers, words take their loops' colours.
    fn notes(&self, rendition: Rendition, language: Language) -> Notes {
        let has_clues = self.has_clues();
        let items = (1..).zip(self.words()).zip(INKS.iter().cycle());
        let list = items.map(|((number, word), &ink)| {
            let (text, colour) = match rendition {
                Rendition::Puzzle => (word.clue.as_ref().unwrap_or(&word.text), Colour::BLACK),
                Rendition::Answer if word.ends.is_empty() => (&word.text, MISSING),
                Rendition::Answer => (&word.text, ink),
            };
            // Clues are numbered, so that their answers can be found.
            let number = has_clues.then(|| format!("{number}.\u{a0}"));
            let text = number.unwrap_or_default() + text;
            ListItem { text, colour }
        });
        Notes {
            paragraphs: self.message_notes(rendition, language),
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
            level: Level,
        }
        let (sheet, puzzle) = (self.0, self.0.puzzle());
        let row = |y| {
            let letters = (0..puzzle.width()).filter_map(|x| puzzle.letter(Point::new(x, y)));
            letters.collect::<Vec<_>>().join(" ")
        };
        let solution = puzzle.solve(Accents::Match);
        let answers = Answers::new(&solution).map_err(S::Error::custom)?;
        Fields {
            rows: (0..puzzle.height()).map(row).collect(),
            answers: answers.json(),
            message: sheet.options.message.as_deref(),
            level: sheet.options.level(),
        }
        .serialize(serializer)
    }
}
