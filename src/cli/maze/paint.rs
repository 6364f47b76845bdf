//! A scene as text. Each character shows two pixels, one above the other.

use std::io::{self, Write};
use std::ops::Range;

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, AnsiColor, Color, Style};

use crate::maze::draw::{Band, Ink, Scale, Scene};

/// The colours that walls can have, for terminals with 256 colours and with 16. None could be mistaken
/// for the colour of anything else in the maze.
const WALL_COLOURS: [(&str, u8, AnsiColor); 5] = [
    ("blue", 69, AnsiColor::Blue),
    ("grey", 246, AnsiColor::White),
    ("teal", 30, AnsiColor::Cyan),
    ("slate", 61, AnsiColor::BrightBlue),
    ("brown", 94, AnsiColor::Yellow),
];

/// An upper half block with a ring below it. It shows a wall and the path in one character.
const WALL_OVER_TRAIL: &str = "▀\u{325}";

/// The colours in use.
#[derive(Clone, Copy, Debug)]
pub(super) struct Palette {
    /// The place of the walls' colour in [`WALL_COLOURS`].
    walls: usize,
    /// Whether the terminal has 256 colours.
    has_256: bool,
}

impl Palette {
    /// The first wall colour, and as many colours as the terminal says that it has.
    pub(super) fn for_terminal() -> Self {
        let name = std::env::var("TERM").unwrap_or_default();
        let has_more = std::env::var_os("COLORTERM").is_some_and(|kind| !kind.is_empty());
        let has_256 =
            has_more || name.is_empty() || name.contains("256") || name.contains("direct");
        Self { walls: 0, has_256 }
    }

    /// Moves on to the next colour of the walls, going round.
    pub(super) fn next_wall_colour(&mut self) {
        self.walls = (self.walls + 1) % WALL_COLOURS.len();
    }

    /// What the menu calls the colour of the walls.
    pub(super) fn wall_colour(self) -> &'static str {
        WALL_COLOURS[self.walls].0
    }

    /// The colour of `ink`. The floor keeps the terminal's own background, so the path's colour
    /// stands out from both black and white.
    fn colour(self, ink: Ink) -> Option<Color> {
        let (of_256, of_16) = match ink {
            Ink::Floor => return None,
            Ink::Wall => (WALL_COLOURS[self.walls].1, WALL_COLOURS[self.walls].2),
            Ink::Pattern => (220, AnsiColor::BrightYellow),
            Ink::Trail => (163, AnsiColor::Magenta),
            Ink::Entry => (46, AnsiColor::Green),
            Ink::Exit => (196, AnsiColor::Red),
            Ink::Head => (51, AnsiColor::BrightCyan),
            Ink::Fault | Ink::Misstep => (208, AnsiColor::BrightRed),
            Ink::Shade => (240, AnsiColor::BrightBlack),
        };
        Some(if self.has_256 {
            Ansi256Color(of_256).into()
        } else {
            of_16.into()
        })
    }
}

/// How large cells are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Zoom {
    /// In columns.
    pub(super) across: Scale,
    /// In half rows.
    pub(super) down: Scale,
}

impl Zoom {
    /// Three columns and one row for a cell: the least that has room for a letter beside a wall.
    pub(super) const LETTERED: Self = Self {
        across: Scale([1, 0, 2, 0]),
        down: Scale([1, 0, 1, 0]),
    };

    /// Three columns and two rows for a cell, so that no symbol shares a character with a wall.
    pub(super) const TWO_ROWS: Self = Self {
        down: Scale([1, 1, 2, 0]),
        ..Self::LETTERED
    };

    /// The same scale both ways.
    const fn square(bands: [usize; 4]) -> Self {
        Self {
            across: Scale(bands),
            down: Scale(bands),
        }
    }

    /// The largest zoom at which `cells` fit `window`, or else the smallest one that can be read.
    pub(super) fn fitting(cells: (usize, usize), window: (usize, usize), colour: bool) -> Self {
        let larger = [[1, 2, 1, 2], [1, 1, 1, 1]].map(Self::square);
        let smallest = if colour {
            Self::square([1, 0, 1, 0])
        } else {
            Self::TWO_ROWS
        };
        let fits = |zoom: &Self| {
            let (columns, rows) = zoom.characters(cells);
            columns <= window.0 && rows <= window.1
        };
        let narrow = (!colour).then_some(Self::TWO_ROWS);
        let mut zooms = larger.into_iter().chain(narrow).chain([Self::LETTERED]);
        zooms.find(fits).unwrap_or(smallest)
    }

    /// The columns and rows that so many cells take.
    pub(super) fn characters(self, (width, height): (usize, usize)) -> (usize, usize) {
        (
            self.across.pixels(width),
            self.down.pixels(height).div_ceil(2),
        )
    }
}

/// Whether standard output is to get colours.
pub(super) fn wants_colour() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// Draws scenes at one zoom.
#[derive(Clone, Copy, Debug)]
pub(super) struct Painter {
    /// The size of cells.
    pub(super) zoom: Zoom,
    /// The colours. Without them, nothing has colour and symbols do the work.
    pub(super) colour: Option<Palette>,
}

impl Painter {
    /// Writes these `columns` of one `row` of characters.
    pub(super) fn write_row(
        &self,
        scene: &Scene,
        row: usize,
        columns: Range<usize>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let Zoom { across, down } = self.zoom;
        let has_lower_half = 2 * row + 1 < down.pixels(scene.size().1);
        let (upper, lower) = (down.stripe(2 * row), down.stripe(2 * row + 1));
        let mut current = Style::new();
        for column in columns {
            let stripe = across.stripe(column);
            let top = scene.ink(stripe, upper);
            let bottom = has_lower_half.then(|| scene.ink(stripe, lower));
            let bottom = bottom.unwrap_or(Ink::Floor);
            let centre = [(upper.1, top), (lower.1, bottom)]
                .into_iter()
                .find(|&(band, _)| band == Band::Core && column == across.core_of(stripe.0))
                .map(|(_, ink)| ink);
            if self.colour.is_none() && (top, centre) == (Ink::Wall, Some(Ink::Trail)) {
                out.write_all(WALL_OVER_TRAIL.as_bytes())?;
                continue;
            }
            let (symbol, style) = match self.colour {
                Some(palette) => {
                    coloured(top, bottom, centre.filter(|_| across.pitch() > 2), palette)
                }
                None => (plain(top, bottom, centre), Style::new()),
            };
            if style != current {
                write!(out, "{current:#}{style}")?;
                current = style;
            }
            out.write_all(symbol.encode_utf8(&mut [0; 4]).as_bytes())?;
        }
        write!(out, "{current:#}")
    }

    /// What the symbols and colours stand for.
    pub(super) fn legend(&self) -> [((Style, String), &'static str); 4] {
        let meanings = [
            (Ink::Entry, "entry"),
            (Ink::Exit, "exit"),
            (Ink::Trail, "path"),
            (Ink::Pattern, "42"),
        ];
        meanings.map(|(ink, meaning)| {
            let style = (self.colour).map(|palette| coloured(ink, ink, Some(ink), palette).1);
            ((style.unwrap_or_default(), symbol(ink).into()), meaning)
        })
    }
}

/// What stands for `ink` where there is no colour.
fn symbol(ink: Ink) -> char {
    match ink {
        Ink::Floor => ' ',
        Ink::Wall | Ink::Fault => '█',
        Ink::Misstep => 'X',
        Ink::Pattern => '▒',
        Ink::Trail => '•',
        Ink::Entry => 'S',
        Ink::Exit => 'E',
        Ink::Head => '@',
        Ink::Shade => '·',
    }
}

/// The character for two pixels without colour. `centre` is the ink of a cell's middle in it.
fn plain(top: Ink, bottom: Ink, centre: Option<Ink>) -> char {
    let [top, bottom] = [top, bottom].map(|ink| if ink == Ink::Fault { Ink::Wall } else { ink });
    match (top, bottom, centre) {
        (Ink::Pattern, ..) | (_, Ink::Pattern, _) => symbol(Ink::Pattern),
        (.., Some(ink)) if ink != Ink::Floor => symbol(ink),
        (Ink::Wall, Ink::Wall, _) => '█',
        (Ink::Wall, ..) => '▀',
        (_, Ink::Wall, _) => '▄',
        _ => ' ',
    }
}

/// The character for two pixels in colour.
///
/// A copy of the screen without its colours must still be readable. So walls are always drawn in the
/// foreground, and a character that is all one colour holds its symbol in that same colour.
fn coloured(top: Ink, bottom: Ink, centre: Option<Ink>, palette: Palette) -> (char, Style) {
    let style = |ink, behind| {
        let style = Style::new().fg_color(palette.colour(ink));
        style.bg_color(palette.colour(behind))
    };
    match (top, bottom, centre) {
        (.., Some(ink @ (Ink::Entry | Ink::Exit | Ink::Head | Ink::Misstep))) => {
            let black = Some(AnsiColor::Black.into());
            (symbol(ink), style(ink, ink).fg_color(black))
        }
        (Ink::Entry | Ink::Exit | Ink::Head | Ink::Misstep, ..) if top == bottom => {
            (' ', style(top, top))
        }
        _ if top == bottom => (symbol(top), style(top, top)),
        (Ink::Floor, ..) | (_, Ink::Wall, _) => ('▄', style(bottom, top)),
        _ => ('▀', style(top, bottom)),
    }
}
