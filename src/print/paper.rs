//! The size of the paper, which way up it is, and lengths as people type them.

use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use super::error::LayoutError;
use crate::picture::ink::{INCH, Length, MILLIMETRE};

/// An upright A4 sheet, in points.
pub(crate) const A4: (f64, f64) = (210.0 * MILLIMETRE, 297.0 * MILLIMETRE);

/// The units of a length, and the points in each.
const UNITS: [(&str, f64); 4] = [
    ("mm", MILLIMETRE),
    ("cm", 10.0 * MILLIMETRE),
    ("in", INCH),
    ("pt", 1.0),
];

impl FromStr for Length {
    type Err = LayoutError;

    /// Reads a length such as `2pt` or `0,8 mm`. A number alone is in millimetres.
    fn from_str(text: &str) -> Result<Self, LayoutError> {
        let text = text.to_lowercase().replace(' ', "").replace(',', ".");
        let (unit, points) = UNITS
            .into_iter()
            .find(|(unit, _)| text.ends_with(unit))
            .unwrap_or(UNITS[0]);
        match text.strip_suffix(unit).unwrap_or(&text).parse::<f64>() {
            Ok(number) if (0.01..5000.01).contains(&(number * points / MILLIMETRE)) => {
                Ok(Self(number * points))
            }
            _ => Err(LayoutError::BadLength),
        }
    }
}

impl<'de> Deserialize<'de> for Length {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        crate::text::parsed(from)
    }
}

/// A sheet of paper. It is A4 by default.
///
/// ```
/// assert_eq!("a4".parse(), Ok(tool::picture::Paper::default()));
/// assert!("6x9in".parse::<tool::picture::Paper>().is_ok());
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    /// The width and the height, in points.
    pub(crate) size: (f64, f64),
    /// Whether it was given by a name, which does not say which side is up.
    is_named: bool,
}

impl Paper {
    /// The width and height in this `orientation`, and whether the paper may still be turned to suit
    /// the puzzles.
    pub(super) fn turned(self, orientation: Option<Orientation>) -> ((f64, f64), bool) {
        let (width, height) = self.size;
        let (short, long) = (width.min(height), width.max(height));
        match orientation {
            Some(Orientation::Portrait) => ((short, long), false),
            Some(Orientation::Landscape) => ((long, short), false),
            Some(Orientation::Auto) => ((short, long), true),
            None => (self.size, self.is_named),
        }
    }
}

impl Default for Paper {
    fn default() -> Self {
        Self {
            size: A4,
            is_named: true,
        }
    }
}

impl FromStr for Paper {
    type Err = LayoutError;

    /// Reads a name such as `a5`, or a size such as `8.5x11in`, `21x29,7cm` or `148mm x 210mm`.
    fn from_str(text: &str) -> Result<Self, LayoutError> {
        let text = text.to_lowercase().replace(' ', "").replace(',', ".");
        let size = match text.as_str() {
            "a3" => "297x420mm",
            "a4" => "210x297mm",
            "a5" => "148x210mm",
            "a6" => "105x148mm",
            "letter" | "usletter" | "us-letter" | "carta" => "8.5x11in",
            "legal" | "uslegal" | "us-legal" => "8.5x14in",
            size => size,
        };
        let read = || {
            let (unit, _) = UNITS.into_iter().find(|(unit, _)| size.ends_with(unit))?;
            let points = |text: &str| {
                let number = text.strip_suffix(unit).unwrap_or(text);
                let Length(points) = format!("{number}{unit}").parse().ok()?;
                (points / MILLIMETRE > 49.99).then_some(points)
            };
            let (width, height) = size.split_once(['x', '×'])?;
            Some(Self {
                is_named: size != text,
                size: (points(width)?, points(height)?),
            })
        };
        read().ok_or(LayoutError::BadPaper)
    }
}

/// Which way up the paper is.
///
/// ```
/// assert_eq!("landscape".parse(), Ok(tool::picture::Orientation::Landscape));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Orientation {
    /// Upright.
    Portrait,
    /// Sideways.
    Landscape,
    /// Sideways if the puzzles are wide, and come out clearly larger that way.
    Auto,
}

impl FromStr for Orientation {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        match text.to_lowercase().as_str() {
            "portrait" => Ok(Self::Portrait),
            "landscape" => Ok(Self::Landscape),
            "auto" => Ok(Self::Auto),
            _ => Err(LayoutError::BadOrientation),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paper_is_read_as_people_write_it() {
        let points = |text: &str| {
            text.parse()
                .map(|Paper { size, .. }| (size.0.round(), size.1.round()))
        };
        for text in ["A5", "148x210mm", "148mm × 210mm", "14,8X21 cm"] {
            assert_eq!(points(text), Ok((420.0, 595.0)));
        }
        assert_eq!(points("6x9in"), Ok((432.0, 648.0)));
        for text in ["US Letter", "carta"] {
            assert_eq!(points(text), Ok((612.0, 792.0)));
        }
        for text in [
            "",
            "6x9",
            "1x9in",
            "nanx9in",
            "infx9in",
            "6inx210mm",
            "6x9x2in",
        ] {
            assert_eq!(points(text), Err(LayoutError::BadPaper));
        }
    }
}
