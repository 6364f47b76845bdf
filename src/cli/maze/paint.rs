//! A scene as text. Each character shows two pixels, one above the other.

use std::io::{self, Write};
use std::ops::Range;

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, Color, Style};

use crate::maze::draw::{Band, Ink, Scale, Scene};

/// The colours that walls can have, none of them near that of anything else.
const WALL_COLOURS: [(&str, u8); 5] = [
    ("blue", 69),
    ("grey", 249),
    ("teal", 30),
    ("violet", 97),
    ("brown", 94),
];

/// One of [`WALL_COLOURS`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct WallColour(usize);

impl WallColour {
    /// Moves on to the next colour, going round.
    pub(super) fn change(&mut self) {
        self.0 = (self.0 + 1) % WALL_COLOURS.len();
    }

    /// What the menu calls it.
    pub(super) fn name(self) -> &'static str {
        WALL_COLOURS[self.0].0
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

    /// The same scale both ways.
    const fn square(bands: [usize; 4]) -> Self {
        Self {
            across: Scale(bands),
            down: Scale(bands),
        }
    }

    /// The largest at which `cells` fit `window`, or else the smallest that can be read.
    pub(super) fn fitting(cells: (usize, usize), window: (usize, usize), colour: bool) -> Self {
        let larger = [[1, 2, 1, 2], [1, 1, 1, 1]].map(Self::square);
        let smallest = if colour {
            Self::square([1, 0, 1, 0])
        } else {
            Self::LETTERED
        };
        let fits = |zoom: &Self| {
            let (columns, rows) = zoom.characters(cells);
            columns <= window.0 && rows <= window.1
        };
        (larger.into_iter().chain([Self::LETTERED]).find(fits)).unwrap_or(smallest)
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
    /// The colour of the walls. Without one, nothing has colour and symbols do the work.
    pub(super) colour: Option<WallColour>,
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
            let (symbol, style) = match self.colour {
                Some(walls) => coloured(top, bottom, centre.filter(|_| across.pitch() > 2), walls),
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
            let style = (self.colour).map(|walls| coloured(ink, ink, Some(ink), walls).1);
            ((style.unwrap_or_default(), symbol(ink).into()), meaning)
        })
    }
}

/// What stands for `ink` where there is no colour.
fn symbol(ink: Ink) -> char {
    match ink {
        Ink::Floor => ' ',
        Ink::Wall => '█',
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
/// Walls are always the ink and never the background, and what fills a character hides its
/// symbol in it, so that a copy of the screen without its colours can still be read.
fn coloured(top: Ink, bottom: Ink, centre: Option<Ink>, walls: WallColour) -> (char, Style) {
    let style = |ink, behind| {
        let style = Style::new().fg_color(colour(ink, walls));
        style.bg_color(colour(behind, walls))
    };
    match (top, bottom, centre) {
        (.., Some(ink @ (Ink::Entry | Ink::Exit | Ink::Head))) => {
            let black = Some(Ansi256Color(16).into());
            (symbol(ink), style(ink, ink).fg_color(black).bold())
        }
        (Ink::Entry | Ink::Exit | Ink::Head, ..) if top == bottom => (' ', style(top, top)),
        _ if top == bottom => (symbol(top), style(top, top)),
        (Ink::Floor, ..) | (_, Ink::Wall, _) => ('▄', style(bottom, top)),
        _ => ('▀', style(top, bottom)),
    }
}

/// The colour of `ink`. The floor keeps the terminal's own background.
fn colour(ink: Ink, walls: WallColour) -> Option<Color> {
    let number = match ink {
        Ink::Floor => return None,
        Ink::Wall => WALL_COLOURS[walls.0].1,
        Ink::Pattern => 213,
        Ink::Trail => 220,
        Ink::Entry => 46,
        Ink::Exit => 196,
        Ink::Head => 51,
        Ink::Shade => 240,
    };
    Some(Ansi256Color(number).into())
}
