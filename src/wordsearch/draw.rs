//! A word search in a booklet: the grid, its words or clues, and a loop round each in the answer.

use std::io;

use super::generate::{Level, ListStyle};
use super::puzzle::Puzzle;
use super::sheet::{Sheet, SheetWord};
use super::spelling::Accents;
use super::wording;
use crate::grid::{Direction, Point};
use crate::picture::{Canvas, Colour, Coord, Drawing, Pen, Segment, TextStyle};
use crate::print::{Language, Lead, ListItem, Notes, Printable, Rendition};

/// The size of a letter. Like every length here, it is in cells. A larger bold W would touch the
/// letter beside it.
const LETTER_SIZE: f64 = 0.75;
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
            // The frame stands `rim` outside the cells. So a cell's side is that much longer where
            // the frame turns round the cell, and that much shorter where it turns away from it.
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

    /// Marks each word with a pale band, as a highlighter would. Each band also gets a loop, on top of
    /// all the bands, so that a word can still be followed where others cross it.
    fn draw_answers(&self, canvas: &mut Canvas<'_>) -> io::Result<()> {
        /// Half a loop's width: as narrow as the letters allow, since a diagonal loop has to pass
        /// between the letters on either side.
        const RADIUS: f64 = 0.42;
        let words = self.words().iter().zip(INKS.iter().cycle());
        let lines = words.flat_map(|(word, &ink)| {
            word.ends
                .iter()
                .map(move |&(first, last)| (self.centre(first), self.centre(last), ink))
        });
        let is_grey = canvas.is_grey();
        for (first, last, ink) in lines.clone() {
            let band = if is_grey {
                BAND
            } else {
                ink.mixed(Colour::WHITE, 190)
            };
            canvas.line(Pen::round(band, 2.0 * RADIUS), first, last)?;
        }
        for (first, last, ink) in lines {
            let ink = if is_grey { LOOP } else { ink };
            canvas.outline(Pen::round(ink, 0.025), first, last, RADIUS)?;
        }
        Ok(())
    }

    /// The item of the list for `word`, which has this `number`. `ink` is the colour of its loop.
    fn item(&self, number: usize, word: &SheetWord, ink: Colour, rendition: Rendition) -> ListItem {
        let is_puzzle = rendition == Rendition::Puzzle;
        let clue = word.clue.as_ref().filter(|_| is_puzzle);
        let text = match self.list() {
            // Clues are numbered, so that their answers can be found.
            ListStyle::Clues | ListStyle::Both => {
                format!("{number}.\u{a0}{}", clue.unwrap_or(&word.text))
            }
            _ => word.text.clone(),
        };
        let lead = match self.list() {
            ListStyle::Pictures if is_puzzle => word.picture.map(Lead::Picture),
            // All blanks are equally long, so that none gives its word away.
            ListStyle::Both if clue.is_some() => Some(Lead::Blank(self.longest_word())),
            _ => None,
        };
        let colour = match rendition {
            Rendition::Puzzle => Colour::BLACK,
            Rendition::Answer if word.ends.is_empty() => MISSING,
            Rendition::Answer => ink,
        };
        ListItem { text, colour, lead }
    }

    /// The number of characters in the longest word.
    fn longest_word(&self) -> usize {
        let lengths = self.words().iter().map(|word| word.text.chars().count());
        lengths.max().unwrap_or(0)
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

    fn title(&self) -> Option<&str> {
        self.theme().map(|theme| theme.title)
    }

    fn drawing(&self) -> Option<Drawing> {
        self.theme().map(|theme| theme.drawing)
    }

    fn instruction(&self, language: Language) -> String {
        self.task(language)
    }

    fn how_to(&self, language: Language) -> Vec<String> {
        wording::how_to(language)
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
        Some(LETTER_SIZE)
    }

    fn size(&self) -> (f64, f64) {
        let side = |cells| cells as f64 + 2.0 * RIM;
        (side(self.puzzle().width()), side(self.puzzle().height()))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, rendition: Rendition) -> io::Result<()> {
        /// The widest that a letter may be, with its marks. A conjunct can be far wider.
        const MAX_WIDTH: f64 = 0.85;
        self.draw_frame(canvas)?;
        if rendition == Rendition::Answer {
            self.draw_answers(canvas)?;
        }
        for point in self.points() {
            let Some(letter) = self.letter(point) else {
                continue;
            };
            let mut style = TextStyle::new(LETTER_SIZE);
            if letter.len() > 2 {
                style.size *= MAX_WIDTH / canvas.text_width(style, &letter).max(MAX_WIDTH);
            }
            if let Err(error) = canvas.text(style, self.centre(point), &letter) {
                // No font has this letter. Drawing the word that holds it fails too, and that error
                // names the word, which the user can find in the list.
                for word in self.words() {
                    canvas.text(style, self.centre(point), &word.text)?;
                }
                return Err(error);
            }
        }
        Ok(())
    }

    /// The message, then the list. Among the answers, words take the colours of their loops.
    fn notes(&self, rendition: Rendition, language: Language) -> Notes {
        let words = (1..).zip(self.words()).zip(INKS.into_iter().cycle());
        let list = words.map(|((number, word), ink)| self.item(number, word, ink, rendition));
        let mut notes = Notes {
            paragraphs: self.message_notes(rendition, language),
            list: list.collect(),
        };
        match (rendition, self.list()) {
            (Rendition::Puzzle, ListStyle::Both) => notes.paragraphs.push(self.word_bank(language)),
            (Rendition::Puzzle, ListStyle::Count) => {
                notes.paragraphs.insert(0, self.count_in_words(language));
                notes.list.clear();
            }
            _ => {}
        }
        notes
    }
}
