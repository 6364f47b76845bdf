//! How hard a generated puzzle is: one scale for all three.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

/// How hard a puzzle is to solve.
///
/// The five numbered levels are one scale for every puzzle. The three named ones stand apart from
/// it, and keep what their seeds give.
///
/// ```
/// use tool::wordsearch::Level;
/// assert_eq!("3".parse(), Ok(Level::Three));
/// assert_eq!((Level::Three.number(), Level::Easy.number()), (Some(3), None));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Words run right and down. A maze has a fairly direct way, with few forks.
    Easy,
    /// Words also take the two diagonals that go right. A maze's way is halfway between the others.
    Medium,
    /// Words run in all eight directions. A maze's way is at least twice the easy one.
    Hard,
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

impl Level {
    /// The scale, from 1 to 5.
    pub(crate) const NUMBERED: [Self; 5] =
        [Self::One, Self::Two, Self::Three, Self::Four, Self::Five];

    /// Its place on the scale, from 1 to 5, unless it is a named level.
    #[must_use]
    pub fn number(self) -> Option<u8> {
        (1..)
            .zip(Self::NUMBERED)
            .find_map(|(number, level)| (level == self).then_some(number))
    }

    /// Its name or its number, as `--level` takes it.
    pub(crate) const fn name(self) -> &'static str {
        ["easy", "medium", "hard", "1", "2", "3", "4", "5"][self as usize]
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
    /// Writes a number, or else the name.
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.number() {
            Some(number) => out.serialize_u8(number),
            None => out.serialize_str(self.name()),
        }
    }
}

/// One level, or a range of numbered ones that rises through a series of puzzles.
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
        let Some(first) = self.first.number() else {
            return self.first;
        };
        let climbed = match count {
            0 | 1 => 0,
            _ if count > self.rise => index * (self.rise + 1) / count,
            _ => index * self.rise / (count - 1),
        };
        Level::NUMBERED[usize::from(first) - 1 + climbed.min(self.rise)]
    }
}

impl From<Level> for Levels {
    fn from(first: Level) -> Self {
        Self { first, rise: 0 }
    }
}

impl FromStr for Levels {
    type Err = &'static str;

    /// Reads a [`Level`], or two numbers with a dash between them.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let level = |name: &str| name.trim().parse::<Level>().ok();
        let levels = || match text.split_once(['-', '–']) {
            Some((first, last)) => {
                let first = level(first)?;
                let rise = level(last)?.number()?.checked_sub(first.number()?)?.into();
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
        assert_eq!(series("Easy", 2), "easyeasy");
    }

    #[test]
    fn a_range_is_of_numbers_that_rise() {
        for text in ["5-1", "0", "6", "1-6", "easy-hard", "1-", ""] {
            assert!(text.parse::<Levels>().is_err(), "{text}");
        }
    }
}
