//! What `--shape` asks for: a figure, a drawing, a text or a picture. It gives a [`Mask`] at any size.

use std::str::FromStr;
use std::sync::Arc;

use super::error::ShapeError;
use super::figure::Figure;
use super::mask::Mask;
use super::point::Point;
use super::silhouette::Silhouette;
use super::{read, rim};
use crate::picture::drawing::{Drawing, UnknownDrawing};
use crate::picture::image::Image;
use crate::picture::ink::{Coord, Segment};

/// The longest side of a size that an error suggests.
const MAX_SUGGESTED_SIDE: usize = 1024;

/// In a grid of up to this many cells, each cell is sampled at several points. In a larger one, a
/// step in the rim is too small to see.
const MAX_SUPERSAMPLED: usize = 128 * 128;

/// When a shape is scaled, a piece may break off if it has at most this percentage of the cells of
/// the largest piece.
const CRUMB_PERCENT: usize = 3;

/// The pixels along the longer side of a figure or a picture whose outline is traced.
const TRACED_SIDE: usize = 256;

/// The outline of a word search or a maze: in one piece, and drawn at any size.
///
/// ```
/// assert!(tool::Shape::named("heart").is_some() && tool::Shape::named("🐢").is_some());
/// assert_eq!(tool::Shape::from_text("###\n.#.").unwrap().own_size(), Some((3, 2)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape(Source);

/// Where a shape comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    /// One of the geometric shapes that have a name.
    Figure(&'static Figure),
    /// One of the built-in drawings.
    Drawing(Arc<Silhouette>),
    /// Cells that somebody wrote out.
    Text(Mask),
    /// The pixels of a user's picture.
    Picture(Mask),
}

impl Shape {
    /// The names of the fourteen plain shapes, in alphabetical order. Each [`Drawing`] is a shape too.
    #[must_use]
    pub fn names() -> Vec<&'static str> {
        Figure::ALL.iter().map(Figure::name).collect()
    }

    /// The plain shape of this name, in any case, or else the drawing of this name or emoji.
    #[must_use]
    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    /// Whether `name` is one of [`Self::names`]. Such a name is never taken for a file's.
    pub(crate) fn is_plain(name: &str) -> bool {
        Figure::named(name).is_some()
    }

    /// Reads rows with `#` for a cell. The cells may stand apart, or in a spreadsheet's columns.
    ///
    /// # Errors
    ///
    /// If another character appears, or the cells are none, too many or in several pieces.
    pub fn from_text(text: &str) -> Result<Self, ShapeError> {
        read::cells_of_text(text).map(|cells| Self(Source::Text(cells)))
    }

    /// Reads a PNG or a JPEG. The shape is what stands out from the background: dark on light, or
    /// light on dark if the rim is dark. Specks are ignored, and a thin outline is filled.
    ///
    /// # Errors
    ///
    /// If it is damaged or too large, or the shape is empty or in several pieces.
    pub fn from_png(bytes: &[u8]) -> Result<Self, ShapeError> {
        read::pixels_of_picture(bytes).map(|pixels| Self(Source::Picture(pixels)))
    }

    /// Reads a shape's file, which is a picture or text.
    ///
    /// # Errors
    ///
    /// If it is neither, or as [`Self::from_png`] and [`Self::from_text`] do.
    pub fn read(file: &[u8]) -> Result<Self, ShapeError> {
        if Image::is_picture(file) {
            return Self::from_png(file);
        }
        // A byte order mark overrides UTF-8. The other encodings write # and blanks as UTF-8 does.
        let text = encoding_rs::UTF_8.decode(file).0;
        if text.contains('\0') {
            return Err(ShapeError::NotTextOrPng);
        }
        Self::from_text(&text)
    }

    /// The size of a shape that was written out cell by cell, which is the one to use by default.
    #[must_use]
    pub fn own_size(&self) -> Option<(usize, usize)> {
        match &self.0 {
            Source::Text(cells) => Some(cells.size()),
            _ => None,
        }
    }

    /// The drawing whose silhouette it is, if it is one.
    #[must_use]
    pub fn drawing(&self) -> Option<Drawing> {
        match &self.0 {
            Source::Drawing(silhouette) => Some(silhouette.drawing),
            _ => None,
        }
    }

    /// The size in the shape's own proportions whose longer side is `side`.
    pub(crate) fn size_for(&self, side: usize) -> (usize, usize) {
        let (width, height) = match &self.0 {
            Source::Figure(_) => (1, 1),
            Source::Drawing(silhouette) => silhouette.pixels.size(),
            Source::Text(mask) | Source::Picture(mask) => mask.size(),
        };
        let longer = width.max(height);
        let scaled = |length: usize| ((side * length + longer / 2) / longer).max(1);
        (scaled(width), scaled(height))
    }

    /// Its true outline, as smooth closed lines in the unit square. The outer rim comes first, and the
    /// rim of a hole runs the other way round. A shape that was written out has none, since its cells
    /// are all there is to it.
    pub(crate) fn outline(&self) -> Vec<Vec<Coord>> {
        let size = self.size_for(TRACED_SIDE);
        match &self.0 {
            Source::Figure(figure) => rim::rims(&rasterize(size, &|x, y| figure.covers(x, y))),
            Source::Drawing(silhouette) => rim::rims(&silhouette.pixels),
            Source::Picture(pixels) => rim::rims(&thickened(pixels, size)),
            Source::Text(_) => Vec::new(),
        }
    }

    /// The contours of [`Self::drawing`], in the same square as [`Self::outline`].
    pub(crate) fn drawing_outline(&self) -> Vec<Segment> {
        match &self.0 {
            Source::Drawing(silhouette) => silhouette.contours(),
            _ => Vec::new(),
        }
    }

    /// [`Self::outline`] where it lies over [`Self::mask`] of this `size`, with a cell as the unit. If
    /// that mask is too coarse to have holes, the outline has none either.
    pub(crate) fn outline_over(&self, size: (usize, usize)) -> Vec<Vec<Coord>> {
        let in_cells = self.placement(size);
        let mut rims = self.outline();
        if self
            .whole_at(size)
            .is_none_or(|mask| mask.holes().count() == 0)
        {
            rims.truncate(1);
        }
        for point in rims.iter_mut().flatten() {
            *point = in_cells(*point);
        }
        rims
    }

    /// What can be drawn inside that outline, as an area to fill: a drawing's own lines, or the face
    /// of a figure.
    pub(crate) fn details_over(&self, size: (usize, usize)) -> Vec<Segment> {
        let contours = match &self.0 {
            Source::Figure(figure) => figure.details(),
            _ => self.drawing_outline(),
        };
        let in_cells = self.placement(size);
        contours
            .into_iter()
            .map(|segment| segment.mapped(&in_cells))
            .collect()
    }

    /// A function from the unit square to the cells of [`Self::mask`] of this `size`.
    fn placement(&self, size: (usize, usize)) -> impl Fn(Coord) -> Coord + use<> {
        let fitted = match &self.0 {
            Source::Figure(figure) => fit_figure(figure, size),
            _ => None,
        };
        let ((left, top), (width, height)) =
            fitted.map_or(((0.0, 0.0), size), |it| (it.corner, it.enlarged));
        move |(x, y)| (left + x * width as f64, top + y * height as f64)
    }

    /// The shape stretched over a rectangle of `size`: at least one cell, all joined side to side.
    ///
    /// # Errors
    ///
    /// If it falls apart at that size, which a drawing never does.
    #[doc(hidden)]
    pub fn mask(&self, size: (usize, usize)) -> Result<Mask, ShapeError> {
        self.whole_at(size).ok_or_else(|| {
            let sides =
                std::iter::successors(Some(size.0.max(size.1)), |side| Some(side + 1 + side / 8));
            let mut larger = (sides.take_while(|&side| side <= MAX_SUGGESTED_SIDE))
                .map(|side| self.size_for(side));
            let would_do = self
                .own_size()
                .or_else(|| larger.find(|&size| self.whole_at(size).is_some()));
            ShapeError::FallsApart { size, would_do }
        })
    }

    /// The mask of `size`, unless the shape falls apart there.
    fn whole_at(&self, size: (usize, usize)) -> Option<Mask> {
        match &self.0 {
            Source::Figure(figure) => fit_figure(figure, size).map(|fitted| fitted.cells),
            Source::Drawing(silhouette) => Some(thickened(&silhouette.pixels, size)),
            Source::Text(cells) => scaled(cells, size),
            Source::Picture(pixels) => match scaled(pixels, size) {
                // A ring that is thick enough to keep its hole stays a ring.
                Some(ring) if ring.holes().count() > 0 => Some(ring),
                solid => (pixels
                    .filled_outline()
                    .and_then(|filled| scaled(&filled, size)))
                .or(solid),
            },
        }
    }
}

impl From<Drawing> for Shape {
    fn from(drawing: Drawing) -> Self {
        Self(Source::Drawing(Arc::new(Silhouette::of(drawing))))
    }
}

impl FromStr for Shape {
    type Err = UnknownDrawing;

    /// As [`Shape::named`], with an error that offers the nearest names.
    fn from_str(name: &str) -> Result<Self, UnknownDrawing> {
        match Figure::named(name) {
            Some(figure) => Ok(Self(Source::Figure(figure))),
            None => (name.parse::<Drawing>().map(Self::from))
                .map_err(|error| error.also_offering(&Self::names())),
        }
    }
}

/// `source` stretched over a rectangle of `size`, unless it falls apart there.
fn scaled(source: &Mask, size: (usize, usize)) -> Option<Mask> {
    let nearest = |(sample, samples): (u32, u32), length: usize| {
        let place = (2 * u64::from(sample) + 1) * length as u64 / (2 * u64::from(samples));
        usize::try_from(place).unwrap_or(length)
    };
    let (width, height) = source.size();
    let mask = rasterize(size, &|x, y| {
        source.contains(Point::new(nearest(x, width), nearest(y, height)))
    });
    mask.one_piece(CRUMB_PERCENT).ok()
}

/// `source`, which is in one piece, stretched over a rectangle of `size`. If a leg or a stalk is too
/// thin to hold it together there, cells that it covers less than half of are taken too.
fn thickened(source: &Mask, size: (usize, usize)) -> Mask {
    // The pixels under a cell, along one axis.
    let under = |cell: usize, cells: usize, pixels: usize| {
        cell * pixels / cells..((cell + 1) * pixels).div_ceil(cells)
    };
    let covering = |percent: usize| {
        Mask::from_fn(size, |Point { x, y }| {
            let (columns, rows) = (
                under(x, size.0, source.size().0),
                under(y, size.1, source.size().1),
            );
            let pixels = rows
                .clone()
                .flat_map(|y| columns.clone().map(move |x| Point { x, y }));
            100 * pixels.filter(|&pixel| source.contains(pixel)).count()
                > percent * columns.len() * rows.len()
        })
    };
    let whole = [45, 30, 15]
        .into_iter()
        .find_map(|percent| covering(percent).one_piece(CRUMB_PERCENT).ok());
    // All the cells that it touches are joined, because its own pixels are.
    whole.unwrap_or_else(|| covering(0))
}

/// A figure in a rectangle of cells.
struct FittedFigure {
    /// The cells that it covers.
    cells: Mask,
    /// The width and the height of the figure's own square, which may overhang the rectangle.
    enlarged: (usize, usize),
    /// Where the top left corner of that square lies among the cells.
    corner: Coord,
}

/// `figure` at `size`. Its tips are too thin to claim a cell, so it is enlarged until it reaches
/// the edges again.
fn fit_figure(figure: &Figure, size: (usize, usize)) -> Option<FittedFigure> {
    let draw = |size| {
        let mask = rasterize(size, &|x, y| figure.covers(x, y)).largest_piece();
        (mask.count() > 0).then_some(mask)
    };
    let fits = |mask: &Mask| {
        let (_, (width, height)) = mask.bounds();
        width <= size.0 && height <= size.1
    };
    let mut best = draw(size)?;
    for _ in 0..3 {
        let ((_, reached), (width, height)) = (best.bounds(), best.size());
        if reached == size {
            break;
        }
        match draw((width + size.0 - reached.0, height + size.1 - reached.1)).filter(fits) {
            Some(larger) => best = larger,
            None => break,
        }
    }
    let cells = best.trimmed().centred_in(size);
    let ((was, _), (is, _)) = (best.bounds(), cells.bounds());
    Some(FittedFigure {
        corner: (is.x as f64 - was.x as f64, is.y as f64 - was.y as f64),
        enlarged: best.size(),
        cells,
    })
}

/// Says whether a shape covers a sample point. For each axis, it is given the sample's number and
/// how many samples there are.
type Covers<'a> = &'a dyn Fn((u32, u32), (u32, u32)) -> bool;

/// The cells of a rectangle of `size` of which at least half is covered.
fn rasterize(size: (usize, usize), covers: Covers<'_>) -> Mask {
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
