//! What `--shape` asks for: a figure, a text or a picture, which gives a [`Mask`] at any size.

use std::io::Cursor;

use serde::Serialize;

use super::figure::Figure;
use super::mask::Mask;
use super::point::Point;
use crate::text::{self, quote};

/// The longest side of a shape's text or picture, and of a size that an error suggests.
const MAX_SIDE: usize = 4096;

/// The most cells for which each is sampled several times. In more, a step in the rim is too small
/// to see.
const MAX_SUPERSAMPLED: usize = 128 * 128;

/// Why a shape cannot be used.
///
/// ```
/// assert_eq!(tool::Shape::from_text("..."), Err(tool::ShapeError::Empty));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ShapeError {
    /// A character that is neither a cell nor a blank.
    #[error("line {line}: {} is no part of a shape; write # for a cell, and . or a space for none", quote(.text))]
    BadCharacter {
        /// Counted from 1.
        line: usize,
        /// The character.
        text: String,
    },
    /// A file of another kind, such as a JPEG.
    #[error("a shape is a text file or a PNG; save it as one")]
    NotTextOrPng,
    /// A PNG that cannot be decoded.
    #[error("the picture is damaged; save it again as a PNG")]
    BadPicture,
    /// A text or a picture with too long a side.
    #[error("a shape takes up to {most} cells or pixels on a side; make it smaller")]
    TooLarge {
        /// The limit.
        most: usize,
    },
    /// No cell at all.
    #[error("the shape is empty; write # for each cell, or draw in black on white")]
    Empty,
    /// A text or a picture in several pieces.
    #[error(
        "the shape is in {pieces} pieces, of which the second starts at line {line}, column \
         {column}; join them side to side, or keep only one"
    )]
    Pieces {
        /// How many.
        pieces: usize,
        /// The second piece's first line, or row of pixels, from 1.
        line: usize,
        /// Its first cell in that line, from 1.
        column: usize,
    },
    /// A size at which the shape's thin parts vanish.
    #[error(
        "the shape falls apart at {}x{}; {}", size.0, size.1,
        would_do.map_or("draw it with thicker lines".to_owned(), |(width, height)| format!("--size {width}x{height} would do"))
    )]
    FallsApart {
        /// The width and height that were asked for.
        size: (usize, usize),
        /// A larger size at which it holds together, if one was found.
        would_do: Option<(usize, usize)>,
    },
}

/// The outline of a word search or a maze: in one piece, and drawn at any size.
///
/// ```
/// assert!(tool::Shape::named("heart").is_some());
/// assert_eq!(tool::Shape::from_text("###\n.#.").unwrap().own_size(), Some((3, 2)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape(Source);

/// Where a shape comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    Figure(&'static Figure),
    /// Cells that somebody wrote out.
    Text(Mask),
    /// The dark pixels of a picture.
    Picture(Mask),
}

impl Shape {
    /// The names of the built-in shapes, in alphabetical order.
    #[must_use]
    pub fn names() -> Vec<&'static str> {
        Figure::ALL.iter().map(Figure::name).collect()
    }

    /// The built-in shape of this name, in any case.
    #[must_use]
    pub fn named(name: &str) -> Option<Self> {
        let is_named = |figure: &&Figure| figure.name().eq_ignore_ascii_case(name);
        Figure::ALL
            .iter()
            .find(is_named)
            .map(|figure| Self(Source::Figure(figure)))
    }

    /// Reads rows with `#` for a cell. The cells may stand apart, or in a spreadsheet's columns.
    ///
    /// # Errors
    ///
    /// If another character appears, or the cells are none, too many or in several pieces.
    pub fn from_text(text: &str) -> Result<Self, ShapeError> {
        let separator = ['\t', ';', ',']
            .into_iter()
            .find(|&mark| text.contains(mark));
        let mut rows = Vec::new();
        for line in text::lines(text) {
            let cells: Vec<_> = match separator {
                Some(mark) => line.text.split(mark).collect(),
                None => line.text.split_inclusive(|_| true).collect(),
            };
            let row = cells
                .into_iter()
                .map(|cell| match cell.trim().trim_matches('"') {
                    "#" => Ok(true),
                    "" | "." | "-" | "_" | "·" => Ok(false),
                    other => Err(ShapeError::BadCharacter {
                        line: line.number,
                        text: other.to_owned(),
                    }),
                });
            rows.push(row.collect::<Result<Vec<_>, _>>()?);
        }
        let size = (rows.iter().map(Vec::len).max().unwrap_or(0), rows.len());
        check_size(size)?;
        let drawn = Mask::from_fn(size, |Point { x, y }| rows[y].get(x) == Some(&true));
        let first = drawn.points().next().ok_or(ShapeError::Empty)?.x % 2;
        let pitch = 1 + usize::from(drawn.points().all(|point| point.x % 2 == first));
        let offset = first % pitch;
        let mask = Mask::from_fn(size, |Point { x, y }| {
            drawn.contains(Point::new(x * pitch + offset, y))
        });
        let mask =
            one_piece(mask, 0).map_err(|pieces| in_pieces(&pieces, |x| x * pitch + offset))?;
        Ok(Self(Source::Text(mask.trimmed())))
    }

    /// Reads a shape's file, which is a PNG or text.
    ///
    /// # Errors
    ///
    /// If it is neither, or as [`Self::from_png`] and [`Self::from_text`] do.
    pub fn read(file: &[u8]) -> Result<Self, ShapeError> {
        if file.starts_with(b"\x89PNG") {
            return Self::from_png(file);
        }
        // A byte order mark overrides this choice. Any other encoding has the same # and blanks.
        let text = encoding_rs::UTF_8.decode(file).0;
        if text.contains('\0') {
            return Err(ShapeError::NotTextOrPng);
        }
        Self::from_text(&text)
    }

    /// Reads a PNG. The shape is its dark pixels or, if it has none, those that differ from most of
    /// its corners. Specks are ignored, and a thin outline that comes apart is filled.
    ///
    /// # Errors
    ///
    /// If it is damaged or too large, or the shape is empty or in several pieces.
    pub fn from_png(bytes: &[u8]) -> Result<Self, ShapeError> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().or(Err(ShapeError::BadPicture))?;
        let size = (reader.info().width as usize, reader.info().height as usize);
        check_size(size)?;
        let mut pixels = vec![0; reader.output_buffer_size().ok_or(ShapeError::BadPicture)?];
        let frame = reader
            .next_frame(&mut pixels)
            .or(Err(ShapeError::BadPicture))?;
        let mut pixels = pixels.chunks_exact(frame.color_type.samples());
        let corners = [0, size.0 - 1, size.0 * (size.1 - 1), size.0 * size.1 - 1]
            .map(|place| pixels.clone().nth(place).unwrap_or_default());
        let votes = |colour: &&[u8]| {
            corners
                .iter()
                .filter(|corner| !differs(corner, colour))
                .count()
        };
        let background = corners.into_iter().max_by_key(votes).unwrap_or_default();
        let has_dark = pixels.clone().any(is_dark);
        let is_ink = |pixel| {
            if has_dark {
                is_dark(pixel)
            } else {
                differs(pixel, background)
            }
        };
        let ink = Mask::from_fn(size, |_| pixels.next().is_some_and(is_ink));
        let mask = one_piece(ink.clone(), 1)
            .or_else(|pieces| one_piece(filled(&ink).ok_or(pieces)?, 1))
            .map_err(|pieces| in_pieces(&pieces, |x| x))?;
        Ok(Self(Source::Picture(mask.trimmed())))
    }

    /// The size of a shape that was written out cell by cell, which is the one to use by default.
    #[must_use]
    pub fn own_size(&self) -> Option<(usize, usize)> {
        match &self.0 {
            Source::Text(mask) => Some(mask.size()),
            _ => None,
        }
    }

    /// The size in the shape's own proportions whose longer side is `side`.
    pub(crate) fn size_for(&self, side: usize) -> (usize, usize) {
        let (width, height) = match &self.0 {
            Source::Figure(_) => (1, 1),
            Source::Text(mask) | Source::Picture(mask) => mask.size(),
        };
        let longer = width.max(height);
        let scaled = |length: usize| ((side * length + longer / 2) / longer).max(1);
        (scaled(width), scaled(height))
    }

    /// The shape stretched over a rectangle of `size`: at least one cell, all joined side to side.
    ///
    /// # Errors
    ///
    /// If it falls apart at that size.
    #[doc(hidden)]
    pub fn mask(&self, size: (usize, usize)) -> Result<Mask, ShapeError> {
        self.whole_at(size).ok_or_else(|| {
            let sides =
                std::iter::successors(Some(size.0.max(size.1)), |side| Some(side + 1 + side / 8));
            let mut larger =
                (sides.take_while(|&side| side <= MAX_SIDE / 4)).map(|side| self.size_for(side));
            let would_do = self
                .own_size()
                .or_else(|| larger.find(|&size| self.whole_at(size).is_some()));
            ShapeError::FallsApart { size, would_do }
        })
    }

    /// The mask of `size`, unless the shape falls apart there.
    fn whole_at(&self, size: (usize, usize)) -> Option<Mask> {
        match &self.0 {
            Source::Figure(figure) => figure_at(figure, size),
            Source::Text(drawn) => scaled(drawn, size),
            Source::Picture(drawn) => {
                let whole = scaled(drawn, size);
                let has_come_apart = whole.as_ref().is_none_or(|mask| mask.holes().count() == 0);
                let filled = has_come_apart.then(|| scaled(&filled(drawn)?, size));
                filled.flatten().or(whole)
            }
        }
    }
}

/// `drawn` stretched over a rectangle of `size`, unless it falls apart there.
fn scaled(drawn: &Mask, size: (usize, usize)) -> Option<Mask> {
    let nearest = |(sample, samples): (u32, u32), length: usize| {
        let place = (2 * u64::from(sample) + 1) * length as u64 / (2 * u64::from(samples));
        usize::try_from(place).unwrap_or(length)
    };
    let (width, height) = drawn.size();
    let mask = rasterize(size, |x, y| {
        drawn.contains(Point::new(nearest(x, width), nearest(y, height)))
    });
    one_piece(mask, 3).ok()
}

/// `ink` with all that it encloses, if it is an outline: less than half of that.
fn filled(ink: &Mask) -> Option<Mask> {
    let holes = ink.holes();
    let is_inside = |point| ink.contains(point) || holes.contains(point);
    (holes.count() > ink.count()).then(|| Mask::from_fn(ink.size(), is_inside))
}

/// `figure` at `size`. Its tips are too thin to claim a cell, so it is enlarged to reach the edges.
fn figure_at(figure: &Figure, size: (usize, usize)) -> Option<Mask> {
    let draw = |size| {
        let mask = one_piece(rasterize(size, |x, y| figure.covers(x, y)), 100).ok()?;
        Some(mask.trimmed())
    };
    let (mut best, mut enlarged) = (draw(size), size);
    for _ in 0..3 {
        let reached = best.as_ref().map_or(size, Mask::size);
        enlarged = (
            enlarged.0 + size.0 - reached.0,
            enlarged.1 + size.1 - reached.1,
        );
        let fits = |mask: &Mask| mask.size().0 <= size.0 && mask.size().1 <= size.1;
        match (reached != size)
            .then(|| draw(enlarged))
            .flatten()
            .filter(fits)
        {
            None => break,
            larger => best = larger,
        }
    }
    best.map(|mask| mask.centred_in(size))
}

/// The cells of which at least half is covered. `covers` is given, for each axis, a sample's number
/// and how many there are.
fn rasterize(size: (usize, usize), covers: impl Fn((u32, u32), (u32, u32)) -> bool) -> Mask {
    let samples = if size.0 * size.1 <= MAX_SUPERSAMPLED {
        4
    } else {
        1
    };
    let narrow = |number: usize| u32::try_from(number).unwrap_or(u32::MAX);
    let axis = |cell: usize, sample: usize, cells: usize| {
        (narrow(cell * samples + sample), narrow(cells * samples))
    };
    Mask::from_fn(size, |Point { x, y }| {
        let covered = (0..samples * samples).filter(|sample| {
            covers(
                axis(x, sample % samples, size.0),
                axis(y, sample / samples, size.1),
            )
        });
        2 * covered.count() >= samples * samples
    })
}

/// The largest piece of `mask`, if no other has over `percent` of its cells. Otherwise, the first
/// cell of each piece that has.
fn one_piece(mut mask: Mask, percent: usize) -> Result<Mask, Vec<Point>> {
    let pieces = mask.pieces();
    let Some(&largest) = pieces.iter().max_by_key(|(_, cells)| cells) else {
        return Err(Vec::new());
    };
    let mut kept = Vec::new();
    for (start, cells) in pieces {
        if start == largest.0 || cells as u64 * 100 > largest.1 as u64 * percent as u64 {
            kept.push(start);
        } else {
            mask.remove_piece(start);
        }
    }
    if kept.len() == 1 { Ok(mask) } else { Err(kept) }
}

/// The error for pieces with these first cells. `column` gives a cell's place in its line.
fn in_pieces(starts: &[Point], column: impl Fn(usize) -> usize) -> ShapeError {
    starts
        .get(1)
        .map_or(ShapeError::Empty, |second| ShapeError::Pieces {
            pieces: starts.len(),
            line: second.y + 1,
            column: column(second.x) + 1,
        })
}

/// Refuses a text or a picture of `size` that is too large.
fn check_size(size: (usize, usize)) -> Result<(), ShapeError> {
    if size.0.max(size.1) > MAX_SIDE {
        return Err(ShapeError::TooLarge { most: MAX_SIDE });
    }
    Ok(())
}

/// Whether a pixel of grey or of red, green and blue, with or without alpha, is dark on white paper.
fn is_dark(pixel: &[u8]) -> bool {
    let (colour, alpha) = pixel.split_at(if pixel.len() < 3 { 1 } else { 3 });
    let lightness = colour.iter().map(|&part| usize::from(part)).sum::<usize>() / colour.len();
    (255 - lightness) * alpha.first().map_or(255, |&alpha| usize::from(alpha)) > 255 * 255 / 2
}

/// Whether the eye tells `pixel` from `background`. What is transparent has no colour.
fn differs(pixel: &[u8], background: &[u8]) -> bool {
    /// Above the noise of a picture that was once a JPEG, and below any colour that can be seen.
    const NOISE: u8 = 32;
    let has_alpha = pixel.len().is_multiple_of(2);
    let is_clear = |pixel: &[u8]| has_alpha && pixel.last() < Some(&128);
    match (is_clear(pixel), is_clear(background)) {
        (false, false) => {
            (pixel.iter().zip(background)).any(|(one, other)| one.abs_diff(*other) > NOISE)
        }
        (one, other) => one != other,
    }
}
