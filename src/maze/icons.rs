//! `--icons`: the two pictures that stand at a maze's entry and exit, in place of arrows.

use std::io;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use serde::Serialize;

use super::story::{self, PAIRS};
use crate::grid::Shape;
use crate::picture::image::Image;
use crate::picture::ink::{View, polar};
use crate::picture::{Canvas, Colour, Coord, Drawing, ImageError, UnknownDrawing};
use crate::print::Language;
use crate::random::{Random, Seed};
use crate::text::escape;

/// The longest side of a picture that is read as an icon, in pixels.
const MAX_READ_SIDE: usize = 8192;
/// The longest side that is kept of it. At 300 dpi that is two inches, which few icons reach.
const MAX_KEPT_SIDE: usize = 900;

/// Why icons cannot be used.
///
/// ```
/// use tool::maze::{Icons, IconsError};
/// assert_eq!("cat".parse::<Icons>().unwrap_err(), IconsError::NotTwoIcons);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum IconsError {
    /// The text is neither `auto` nor two things with a comma between them.
    #[error("give auto, or two drawings or PNG files with a comma between them, such as cat,fish")]
    NotTwoIcons,
    /// A file that cannot be read, or is no picture that we can use.
    #[error("{reason}")]
    BadIconFile {
        /// The file's name, and what is wrong with it.
        reason: String,
    },
    /// A name that no drawing has.
    #[error(transparent)]
    #[serde(untagged)]
    Unknown(#[from] UnknownDrawing),
}

/// The picture at one end of a maze.
///
/// ```
/// use tool::maze::{Icon, Icons};
/// let icons = Icons::new("🐝".parse()?, "tulip".parse()?);
/// assert!(Icon::read(b"not a picture").is_err());
/// # Ok::<(), tool::picture::UnknownDrawing>(())
/// ```
#[derive(Clone, Debug)]
pub struct Icon(Art);

/// What an icon is made of.
#[derive(Clone, Debug)]
enum Art {
    /// A built-in drawing.
    Drawing(Drawing),
    /// The rims, in the unit square, of a plain shape of which there is no drawing.
    Outline(Arc<[Vec<Coord>]>),
    /// A user's own picture.
    Picture(Image),
}

impl Icon {
    /// Reads a PNG or a JPEG.
    ///
    /// # Errors
    ///
    /// If the file is neither, is damaged, or has a side of more than 8,192 pixels.
    pub fn read(file: &[u8]) -> Result<Self, ImageError> {
        let image = Image::read(file, MAX_READ_SIDE)?;
        Ok(Self(Art::Picture(image.reduced(MAX_KEPT_SIDE))))
    }

    /// Draws it as large as fits the square with this `centre` and `side`. It is in `colour`
    /// unless it has colours of its own. In grey, a line drawing is clearest in black.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        colour: Colour,
        centre: Coord,
        side: f64,
    ) -> io::Result<()> {
        let own = match self.0 {
            _ if canvas.is_grey() => Some(Colour::BLACK),
            Art::Drawing(drawing) => drawing.colour(),
            _ => None,
        };
        let colour = own.unwrap_or(colour);
        match &self.0 {
            Art::Drawing(drawing) => canvas.drawing(*drawing, colour, centre, side),
            Art::Outline(rims) => {
                let place =
                    |&(x, y): &Coord| (centre.0 + side * (x - 0.5), centre.1 + side * (y - 0.5));
                canvas.polygon(colour, rims.iter().map(|rim| rim.iter().map(place)))
            }
            Art::Picture(image) => {
                let (width, height) = image.size();
                let pixel = side / width.max(height) as f64;
                let shown = (pixel * width as f64, pixel * height as f64);
                let corner = (centre.0 - shown.0 / 2.0, centre.1 - shown.1 / 2.0);
                canvas.image(image, corner, shown)
            }
        }
    }
}

impl From<Drawing> for Icon {
    fn from(drawing: Drawing) -> Self {
        Self(Art::Drawing(drawing))
    }
}

impl FromStr for Icon {
    type Err = UnknownDrawing;

    /// Reads a drawing's emoji or name, or else the name of one of the plain shapes.
    fn from_str(name: &str) -> Result<Self, UnknownDrawing> {
        match name.parse::<Drawing>() {
            Ok(drawing) => Ok(drawing.into()),
            Err(_) if name.trim().eq_ignore_ascii_case("butterfly") => {
                Ok(Self(Art::Outline(butterfly().into())))
            }
            Err(_) => Ok(Self(Art::Outline(name.parse::<Shape>()?.outline().into()))),
        }
    }
}

/// What to draw at a maze's entry and exit: two icons, or a pair that each maze's seed chooses.
///
/// ```
/// use tool::maze::Icons;
/// assert!("cat,🐟".parse::<Icons>().is_ok() && "auto".parse::<Icons>().is_ok());
/// ```
#[derive(Clone, Debug)]
pub struct Icons(Option<[Icon; 2]>);

impl Icons {
    /// For each maze, a pair that belongs together, such as a bee and a flower.
    pub const AUTO: Self = Self(None);

    /// These two, for every maze.
    #[must_use]
    pub fn new(entry: Icon, exit: Icon) -> Self {
        Self(Some([entry, exit]))
    }

    /// Reads `auto`, or two icons with a comma between them. For an icon whose name ends as a
    /// picture's file does, `read` gives the bytes, or says why it cannot.
    ///
    /// # Errors
    ///
    /// If there are not two, or one is neither a drawing nor a usable file.
    pub fn load(
        text: &str,
        read: &mut dyn FnMut(&str) -> Result<Vec<u8>, String>,
    ) -> Result<Self, IconsError> {
        let mut icon = |name: &str| {
            if !is_file(name) {
                return Ok(name.parse()?);
            }
            let file = read(name).map_err(|reason| IconsError::BadIconFile { reason })?;
            Icon::read(&file).map_err(|error| IconsError::BadIconFile {
                reason: format!("{}: {error}", escape(name)),
            })
        };
        match text.split(',').map(str::trim).collect::<Vec<_>>()[..] {
            [word] if word.eq_ignore_ascii_case("auto") => Ok(Self::AUTO),
            [entry, exit] if !entry.is_empty() && !exit.is_empty() => {
                Ok(Self::new(icon(entry)?, icon(exit)?))
            }
            _ => Err(IconsError::NotTwoIcons),
        }
    }

    /// The files that [`Self::load`] would read for `text`.
    #[cfg(feature = "cli")]
    pub(crate) fn files(text: &str) -> impl Iterator<Item = &str> {
        text.split(',').map(str::trim).filter(|name| is_file(name))
    }

    /// The icons of the maze that has this `seed`.
    pub(super) fn pick(&self, seed: &Seed) -> IconPair {
        if let Some(icons) = self.0.clone() {
            return IconPair {
                icons,
                auto_index: None,
            };
        }
        // A stream of its own leaves the maze as it would be without icons.
        let index = Random::new(&format!("icons of {seed}").as_str().into()).below(PAIRS.len());
        IconPair {
            icons: story::drawings(PAIRS[index]).map(Icon::from),
            auto_index: Some(index),
        }
    }
}

impl FromStr for Icons {
    type Err = IconsError;

    /// As [`Icons::load`], where no file can be read.
    fn from_str(text: &str) -> Result<Self, IconsError> {
        Self::load(text, &mut |name| {
            Err(format!(
                "{} is a file, and only drawings can be named here",
                escape(name)
            ))
        })
    }
}

/// The icons of one maze.
#[derive(Clone, Debug)]
pub(super) struct IconPair {
    /// The entry's and the exit's.
    pub(super) icons: [Icon; 2],
    /// Which of the pairs it is, if the seed chose it.
    auto_index: Option<usize>,
}

impl IconPair {
    /// How many mazes in a row have different pairs, when the seeds choose. It is well under the
    /// number of pairs, so that a series need pass over few seeds.
    pub(super) const DIFFERENT_IN_A_ROW: usize = 60;

    /// Whether two seeds chose the same pair.
    pub(super) fn repeats(&self, other: &Self) -> bool {
        self.auto_index.is_some() && self.auto_index == other.auto_index
    }

    /// The title of their story, if they have one.
    pub(super) fn title(&self, language: Language) -> Option<String> {
        story::title(self.drawings()?, language)
    }

    /// The instruction of their story, if they have one.
    pub(super) fn instruction(&self, language: Language) -> Option<String> {
        story::instruction(self.drawings()?, language)
    }

    /// Both icons, if both are built-in drawings.
    pub(super) fn drawings(&self) -> Option<[Drawing; 2]> {
        match self.icons {
            [Icon(Art::Drawing(entry)), Icon(Art::Drawing(exit))] => Some([entry, exit]),
            _ => None,
        }
    }
}

/// The rims of a butterfly in the unit square. The font has none, and the plain shape of that name
/// is too plump to be recognised at the size of an icon.
fn butterfly() -> Vec<Vec<Coord>> {
    /// The ellipses of its right half: the centre, the two radii, and the degrees by which it is
    /// turned. A negative radius makes it run the other way round, as a hole.
    #[rustfmt::skip]
    const HALF: [(Coord, (f64, f64), f64); 9] = [
        ((0.27, 0.37), (0.26, 0.16), -42.0),   // the upper wing
        ((0.33, 0.31), (0.075, -0.06), -42.0), // its large spot
        ((0.19, 0.43), (0.04, -0.035), 0.0),   // its small spot
        ((0.21, 0.73), (0.19, 0.12), 45.0),    // the lower wing
        ((0.24, 0.76), (0.06, -0.05), 45.0),   // its spot
        ((0.0, 0.58), (0.042, 0.24), 0.0),     // the body
        ((0.0, 0.31), (0.055, 0.055), 0.0),    // the head
        ((0.05, 0.2), (0.011, 0.11), 22.0),    // a feeler
        ((0.09, 0.1), (0.024, 0.024), 0.0),    // its tip
    ];
    let mut rims = Vec::new();
    for (centre, (across, down), degrees) in HALF {
        let corner = |step: u8| {
            let (x, y) = polar((0.0, 0.0), 1.0, (10.0 * f64::from(step)).to_radians());
            View::turned(centre, degrees).place((across * x, down * y))
        };
        rims.push((0..36).map(corner).map(|(x, y)| (0.5 + x, y)).collect());
        rims.push(
            (0..36)
                .rev()
                .map(corner)
                .map(|(x, y)| (0.5 - x, y))
                .collect(),
        );
    }
    rims
}

/// Whether `name` is a file's. No drawing's name has a full stop or a slash.
fn is_file(name: &str) -> bool {
    Path::new(name).extension().is_some() || name.contains(['/', '\\'])
}
