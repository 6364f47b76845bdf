//! Many different puzzles from one seed.

use std::collections::HashSet;
use std::io::{self, Write};

use serde::Serialize;

use crate::level::{Level, Levels};
use crate::print::Printable;
use crate::random::{Random, Seed};

/// The most puzzles in a series.
pub const MAX_PUZZLES: usize = 1000;

/// The most cells in all, since a series is held in memory.
const MAX_CELLS: f64 = 50e6;

/// After this many seeds in a row have repeated an earlier puzzle, we assume that there are no
/// more.
const MAX_REPEATS: usize = 300;
/// How many seeds in a row may fail to give a puzzle. It is small, since each failure is a slow
/// search.
const MAX_FAILURES: usize = 20;

/// Makes puzzles from seeds. The `Options` of all three puzzles do it in this one way.
///
/// ```
/// use tool::{Generate, maze};
///
/// let mazes = maze::Options::default().series(&7.into(), 4, "1-2".parse().ok(), |_| ())?;
/// assert_eq!(mazes[3].puzzle.maze().unwrap().width(), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Generate {
    /// The kind of puzzle that it makes.
    type Puzzle: Generated;
    /// Why a puzzle may fail to be made.
    type Error;

    /// Does the work that all seeds share, and returns the function that makes a puzzle from a
    /// seed. `level` overrides the options' own. This is hidden, so other crates cannot implement
    /// the trait.
    #[doc(hidden)]
    #[expect(clippy::type_complexity, reason = "an alias cannot hold `impl Fn`")]
    fn at_level(
        &self,
        level: Option<Level>,
    ) -> Result<impl Fn(&Seed) -> Result<Self::Puzzle, Self::Error>, Self::Error>;

    /// The puzzle that `seed` stands for, the same on every machine.
    ///
    /// # Errors
    ///
    /// If the options are out of bounds, or do not fit together.
    fn generate(&self, seed: &Seed) -> Result<Self::Puzzle, Self::Error> {
        self.at_level(None)?(seed)
    }

    /// `count` different puzzles, which rise through `levels` if there are any. `progress` is told
    /// how many are made.
    ///
    /// The first puzzle has `seed` itself. The others have ten-digit seeds that are drawn from it at
    /// random, so the series of seeds 1 and 2 share no puzzle. At a single level, a longer series
    /// starts with the same puzzles as a shorter one.
    ///
    /// # Errors
    ///
    /// If the first seed gives no puzzle, or many later seeds in a row give none. Also if too few
    /// different puzzles turn up, or if together they are too large.
    fn series(
        &self,
        seed: &Seed,
        count: usize,
        levels: Option<Levels>,
        progress: impl FnMut(usize),
    ) -> Result<Vec<Seeded<Self::Puzzle>>, SeriesError<Self::Error>> {
        let mut latest = None;
        let make = |index, seed: &Seed| {
            let level = levels.map(|levels| levels.at(index, count));
            let maker = match latest.take() {
                Some((known, maker)) if known == level => maker,
                _ => self.at_level(level)?,
            };
            latest.insert((level, maker)).1(seed)
        };
        let mut digests = (count > 1).then(HashSet::new);
        series_beside(digests.as_mut(), seed, count, make, progress)
    }
}

/// A puzzle that can be saved and printed. Other crates cannot implement this trait.
///
/// ```
/// use tool::{Generate, Generated, maze};
///
/// let mut file = Vec::new();
/// maze::Options::default().generate(&7.into())?.write_file(&mut file)?;
/// assert!(maze::MazeFile::read(file).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Generated: Printable {
    /// Writes the puzzle's ordinary file, or nothing if it has none.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    fn write_file(&self, out: &mut dyn Write) -> io::Result<()>;

    /// The fields that `--json` shows beside the number, the seed and the file.
    fn json(&self) -> impl Serialize;

    /// Bytes that are equal for two puzzles that a solver would call the same.
    #[doc(hidden)]
    fn identity(&self) -> Vec<u8> {
        file_of(self)
    }

    /// Whether this is unlike the `earlier` puzzles of its series. A series prefers such a puzzle.
    #[doc(hidden)]
    fn adds_variety(&self, _earlier: &[Seeded<Self>]) -> bool
    where
        Self: Sized,
    {
        true
    }
}

/// A puzzle, and the seed that makes it again without the rest of its series.
///
/// ```
/// # use tool::{Generate, Seeded, maze::Options};
/// let series = Options::default().series(&7.into(), 2, None, |_| ()).unwrap();
/// let Seeded { seed, puzzle } = &series[1];
/// assert_eq!(Options::default().generate(seed).unwrap().graph(), puzzle.graph());
/// ```
#[derive(Clone, Debug)]
pub struct Seeded<P> {
    /// The seed.
    pub seed: Seed,
    /// The puzzle.
    pub puzzle: P,
}

/// Why a series cannot be made.
///
/// ```
/// # use tool::{Generate, SeriesError, maze::Options};
/// let none = Options::default().series(&7.into(), 0, None, |_| ());
/// assert!(matches!(none, Err(SeriesError::BadCount { .. })));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SeriesError<E> {
    /// The count is out of bounds.
    #[error("--count takes from 1 to {most} puzzles")]
    BadCount {
        /// The limit.
        most: usize,
    },
    /// Together, the puzzles have too many cells.
    #[error("so many puzzles of this size are too much for one run; lower --count or --size")]
    TooLarge,
    /// The options allow too few different puzzles.
    #[error(
        "only {found} of {wanted} different puzzles were found; lower --count, or give a larger --size"
    )]
    TooFew {
        /// How many were made.
        found: usize,
        /// How many were asked for.
        wanted: usize,
    },
    /// The generator's own error.
    #[error("{error}")]
    Puzzle {
        /// What it said.
        error: E,
    },
}

/// Refuses a series of `count` puzzles with so many `cells` each, if that is too many or too large.
pub(crate) fn check_series<E>(count: usize, cells: f64) -> Result<(), SeriesError<E>> {
    match count {
        1 => Ok(()),
        2..=MAX_PUZZLES if cells * count as f64 > MAX_CELLS => Err(SeriesError::TooLarge),
        2..=MAX_PUZZLES => Ok(()),
        _ => Err(SeriesError::BadCount { most: MAX_PUZZLES }),
    }
}

/// Makes a series, calling `make` with each puzzle's index and a seed. `digests` holds the puzzles
/// that must not be repeated, such as those of a book's earlier chapters, and gains the new ones.
pub(crate) fn series_beside<P: Generated, E>(
    mut digests: Option<&mut HashSet<u64>>,
    seed: &Seed,
    count: usize,
    mut make: impl FnMut(usize, &Seed) -> Result<P, E>,
    mut progress: impl FnMut(usize),
) -> Result<Vec<Seeded<P>>, SeriesError<E>> {
    check_series(count, 0.0)?;
    let (mut puzzles, mut repeats, mut failures) = (Vec::new(), 0, 0);
    for seed in seeds(seed) {
        let outcome = make(puzzles.len(), &seed);
        if let Ok((width, height)) = outcome.as_ref().map(Printable::size) {
            check_series(count, width * height)?;
        }
        // A book's earlier chapters may have used up the puzzles that would add variety, so the wish
        // for one is given up well before the series is.
        let is_welcome = |puzzle: &P| repeats >= MAX_REPEATS / 3 || puzzle.adds_variety(&puzzles);
        match outcome {
            Ok(puzzle)
                if is_welcome(&puzzle)
                    && digests
                        .as_mut()
                        .is_none_or(|digests| digests.insert(digest(&puzzle.identity()))) =>
            {
                puzzles.push(Seeded { seed, puzzle });
                (repeats, failures) = (0, 0);
                progress(puzzles.len());
            }
            Ok(_) => (repeats, failures) = (repeats + 1, 0),
            Err(_) if !puzzles.is_empty() && failures < MAX_FAILURES => failures += 1,
            Err(error) => return Err(SeriesError::Puzzle { error }),
        }
        if puzzles.len() == count || repeats == MAX_REPEATS {
            break;
        }
    }
    match puzzles.len() {
        found if found < count => Err(SeriesError::TooFew {
            found,
            wanted: count,
        }),
        _ => Ok(puzzles),
    }
}

/// `first`, followed by an endless run of ten-digit seeds that are drawn from it.
pub(crate) fn seeds(first: &Seed) -> impl Iterator<Item = Seed> + use<> {
    let mut random = Random::new(&Seed::from(format!("after {first}").as_str()));
    let drawn = std::iter::repeat_with(move || {
        let (high, low) = (10_000 + random.below(90_000), random.below(100_000));
        Seed::from(high as u64 * 100_000 + low as u64)
    });
    std::iter::once(first.clone()).chain(drawn)
}

/// The 64-bit FNV-1a hash. The standard library's hash may change with the compiler, and this one
/// decides which puzzles a seed gives.
fn digest(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// The bytes of `puzzle`'s ordinary file.
fn file_of(puzzle: &(impl Generated + ?Sized)) -> Vec<u8> {
    let mut file = Vec::new();
    puzzle
        .write_file(&mut file)
        .expect("memory takes every write");
    file
}

/// What `--json` prints for a series.
pub fn series_json<P: Generated>(puzzles: &[Seeded<P>]) -> impl Serialize {
    /// The whole series.
    #[derive(Serialize)]
    struct SeriesJson<F> {
        puzzles: Vec<PuzzleJson<F>>,
    }
    /// One puzzle.
    #[derive(Serialize)]
    struct PuzzleJson<F> {
        number: usize,
        seed: String,
        #[serde(flatten)]
        fields: F,
        file: Option<String>,
    }
    let puzzles = (1..)
        .zip(puzzles)
        .map(|(number, Seeded { seed, puzzle })| PuzzleJson {
            number,
            seed: seed.to_string(),
            fields: puzzle.json(),
            file: String::from_utf8(file_of(puzzle))
                .ok()
                .filter(|file| !file.is_empty()),
        });
    SeriesJson {
        puzzles: puzzles.collect(),
    }
}
