//! How hard a generated puzzle is: one scale for all three.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

/// How hard a puzzle is to solve.
///
/// The five levels are one scale for every puzzle.
///
/// ```
/// use tool::Level;
/// assert_eq!("3".parse(), Ok(Level::Three));
/// assert_eq!(Level::Easy.number(), 2);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// For a five-year-old.
    One,
    /// For a child of about seven.
    Two,
    /// For a child of about ten.
    #[default]
    Three,
    /// For a teenager.
    Four,
    /// It takes an adult a while.
    Five,
}

#[expect(non_upper_case_globals, reason = "they are used as the variants are")]
impl Level {
    /// Another name for level 2.
    pub const Easy: Self = Self::Two;
    /// Another name for level 3.
    pub const Medium: Self = Self::Three;
    /// Another name for level 4.
    pub const Hard: Self = Self::Four;
}

impl Level {
    /// The scale, from 1 to 5.
    pub(crate) const ALL: [Self; 5] = [Self::One, Self::Two, Self::Three, Self::Four, Self::Five];

    /// Its place on the scale, from 1 to 5.
    #[must_use]
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// Its place in a table that has a row for each level.
    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    /// Its number, as `--level` takes it.
    pub(crate) const fn name(self) -> &'static str {
        ["1", "2", "3", "4", "5"][self.index()]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = &'static str;

    /// Reads a number from 1 to 5, or `easy`, `medium` or `hard` in any case.
    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.to_ascii_lowercase().as_str() {
            "1" => Ok(Self::One),
            "2" | "easy" => Ok(Self::Two),
            "3" | "medium" => Ok(Self::Three),
            "4" | "hard" => Ok(Self::Four),
            "5" => Ok(Self::Five),
            _ => Err("the level is from 1 to 5, or easy, medium or hard"),
        }
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_u8(self.number())
    }
}

/// One level, or a range of them that rises through a series of puzzles.
///
/// ```
/// let levels: tool::Levels = "1-5".parse().unwrap();
/// assert_eq!(levels.at(9, 10), tool::Level::Five);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Levels {
    /// That of the first puzzle.
    first: Level,
    /// How many levels above it the last puzzle is.
    rise: usize,
}

impl Levels {
    /// The level of the puzzle at `index` among `count`. Each level gets an equal share, and a
    /// series too short for that still ends on the highest.
    #[must_use]
    pub fn at(self, index: usize, count: usize) -> Level {
        let climbed = match count {
            0 | 1 => 0,
            _ if count > self.rise => index * (self.rise + 1) / count,
            _ => index * self.rise / (count - 1),
        };
        Level::ALL[self.first.index() + climbed.min(self.rise)]
    }
}

impl From<Level> for Levels {
    fn from(first: Level) -> Self {
        Self { first, rise: 0 }
    }
}

impl FromStr for Levels {
    type Err = &'static str;

    /// Reads a [`Level`], or two with a dash between them.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let level = |name: &str| name.trim().parse::<Level>().ok();
        let levels = || match text.split_once(['-', '–']) {
            Some((first, last)) => {
                let first = level(first)?;
                let rise = level(last)?.index().checked_sub(first.index())?;
                Some(Self { first, rise })
            }
            None => level(text).map(Self::from),
        };
        levels()
            .ok_or("give a level from 1 to 5, a rising range such as 1-5, or easy, medium or hard")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn series(levels: &str, count: usize) -> String {
        let levels: Levels = levels.parse().unwrap();
        (0..count)
            .map(|index| levels.at(index, count).name())
            .collect()
    }

    #[test]
    fn a_range_rises_in_equal_shares_and_reaches_its_top() {
        assert_eq!(series("1-5", 10), "1122334455");
        assert_eq!(series("2 - 4", 7), "2223344");
        assert_eq!(series("1-5", 3), "135");
        assert_eq!(series("1-5", 1), "1");
        assert_eq!(series("4", 2), "44");
        assert_eq!(series("Easy", 2), "22");
    }

    #[test]
    fn a_range_must_rise() {
        for text in ["5-1", "0", "6", "1-6", "hard-easy", "1-", ""] {
            assert!(text.parse::<Levels>().is_err(), "{text}");
        }
    }
}
