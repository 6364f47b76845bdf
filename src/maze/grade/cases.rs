//! The configs that a program is given. None rests on what the statement leaves open: the size of
//! the 42 and so the smallest maze that has one, the name of the seed's key, or blank lines.

use crate::card::Label;
use crate::grid::Point;
use crate::maze::check::Criteria;
use crate::maze::check::Expected;
use crate::random::{Random, Seed};
use Demand::{Either, Maze, Refusal};

/// The usual name of a config. Only one case has another, so a fixed name fails only there.
const CONFIG: &str = "config.txt";
/// The usual name of the maze's file, likewise.
const OUTPUT: &str = "maze.txt";
/// The size of the statement's example, which has a 42.
pub(super) const USUAL: (usize, usize) = (20, 15);
/// The topic of the mazes that no 42 fits.
pub(super) const TOO_SMALL: &str = "Too small for the 42";

/// What a program must do with a config.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Demand {
    /// Write a valid maze.
    Maze,
    /// End with a message.
    Refusal,
    /// One or the other.
    Either,
}

/// One run of a program.
#[derive(Clone)]
pub(crate) struct Case {
    pub(crate) label: Label,
    /// The text of the config.
    pub(crate) config: String,
    /// The name that it is stored under.
    pub(crate) config_name: &'static str,
    /// What the program is given as the config's path.
    pub(crate) argument: Option<&'static str>,
    /// Where the maze is due.
    pub(crate) output: &'static str,
    /// What a file there holds before the run, if there is one.
    pub(crate) old_output: Option<String>,
    /// What its maze is held to.
    pub(crate) criteria: Criteria,
    pub(super) demand: Demand,
    /// The slip that it is there to catch, if it is one.
    pub(super) trap: Option<&'static str>,
}

impl Case {
    /// A plain config, which asks for a maze of `size` between `ends`.
    fn new(size: (usize, usize), ends: [(usize, usize); 2], perfect: bool) -> Self {
        let ((width, height), [entry, exit]) = (size, ends.map(Point::from));
        let (flag, mode) = if perfect {
            ("True", "perfect")
        } else {
            ("False", "Pac-Man")
        };
        let expected = Some(Expected {
            width: Some(width),
            height: Some(height),
            entry: Some(entry),
            exit: Some(exit),
            perfect: Some(perfect),
        });
        Self {
            label: Label {
                part: "",
                topic: "",
                name: format!("{width}x{height}, {mode}"),
            },
            config: format!(
                "WIDTH={width}\nHEIGHT={height}\nENTRY={entry}\nEXIT={exit}\n\
                 OUTPUT_FILE={OUTPUT}\nPERFECT={flag}\n"
            ),
            config_name: CONFIG,
            argument: Some(CONFIG),
            output: OUTPUT,
            old_output: None,
            criteria: Criteria {
                expected,
                ..Criteria::SCHOOL
            },
            demand: Maze,
            trap: None,
        }
    }

    /// The same from the first corner to the last, where no 42 stands.
    fn across((width, height): (usize, usize), perfect: bool) -> Self {
        Self::new((width, height), [(0, 0), (width - 1, height - 1)], perfect)
    }

    /// The statement's example, called `name`, after `change`.
    pub(super) fn usual(name: &str, change: impl FnOnce(&mut Self)) -> Self {
        let mut case = Self::across(USUAL, true);
        case.label.name = name.into();
        change(&mut case);
        case
    }

    /// The statement's example with `line` in place of that of its key. A bare key is left out.
    fn with(line: &str) -> Self {
        let key = line.split('=').next().unwrap_or_default();
        let name = if key == line {
            format!("no {key}")
        } else {
            line.into()
        };
        Self::usual(&name, |case| {
            let lines = case
                .config
                .lines()
                .map(|old| if old.starts_with(key) { line } else { old });
            case.config = lines
                .filter(|&line| line != key)
                .flat_map(|line| [line, "\n"])
                .collect();
        })
    }
}

/// Every case of `seed`, in the order of the card.
pub(crate) fn cases(seed: &Seed) -> Vec<Case> {
    [mazes(seed), files(), errors(), large()].concat()
}

/// The cases of `topics`, under the heading `part`. Each topic is a row of the card.
fn part(part: &'static str, topics: &[(&'static str, Demand, &[Case])]) -> Vec<Case> {
    let mut all = Vec::new();
    for &(topic, demand, cases) in topics {
        for mut case in cases.iter().cloned() {
            (case.label.part, case.label.topic, case.demand) = (part, topic, demand);
            all.push(case);
        }
    }
    all
}

/// The good configs.
fn mazes(seed: &Seed) -> Vec<Case> {
    let random = &mut Random::new(seed);
    // A 42 in the middle leaves the outer cells free, however large it is drawn.
    let mut sized = |(width, height), perfect| {
        let mut within = |length: usize| 1 + random.below(length - 2);
        let mut ends = match within(4) {
            1 => [(0, within(height)), (width - 1, within(height))],
            _ => [(within(width), 0), (within(width), height - 1)],
        };
        random.shuffle(&mut ends);
        Case::new((width, height), ends, perfect)
    };
    let shapes = [(21, 15), (16, 16), (40, 11), (13, 32)];
    let [perfect, pac_man] = [true, false].map(|perfect| {
        let others = shapes.map(|size| sized(size, perfect));
        [&[Case::across(USUAL, perfect)], &others[..]].concat()
    });
    let ends = [
        Case::new(USUAL, [(19, 0), (0, 14)], true),
        Case::new(USUAL, [(3, 0), (4, 0)], false),
        Case::new(
            (30, 24),
            [(27, 4 + random.below(16)), (2 + random.below(26), 1)],
            false,
        ),
    ];
    let across = |(width, height, perfect)| Case::across((width, height), perfect);
    let small = [(4, 3, true), (6, 6, false), (24, 4, true)].map(across);
    let mut doubtful = Vec::from([(7, 5, true), (8, 6, true), (9, 7, false)].map(across));
    doubtful.push(Case::new(USUAL, [(11, 7), (0, 0)], true));
    part(
        "Mazes: does each file keep every rule, and fit its config?",
        &[
            ("Perfect mazes", Maze, &perfect),
            ("Pac-Man boards", Maze, &pac_man),
            ("Ends anywhere", Maze, &ends),
            (TOO_SMALL, Maze, &small),
            ("An end that the 42 may cover", Either, &doubtful),
        ],
    )
}

/// The good configs that differ from the first in how they are written or stored.
fn files() -> Vec<Case> {
    let comments = Case::usual("comments", |case| {
        let config = case
            .config
            .replace("ENTRY", "# The two ends, as x,y\nENTRY");
        case.config = format!("# A maze\n{config}#WIDTH=3\n# PERFECT=False\n");
        case.trap = Some("it reads comments; skip every line that starts with #");
    });
    let order = Case::usual("keys in another order", |case| {
        case.config = case.config.split_inclusive('\n').rev().collect();
        case.trap = Some("it wants the keys in one order; look each up by its name");
    });
    let config = Case::usual("another config", |case| {
        (case.config_name, case.argument) = ("other-config.txt", Some("other-config.txt"));
        case.trap = Some("it ignores its argument; open the config that sys.argv[1] names");
    });
    let output = Case::usual("another OUTPUT_FILE", |case| {
        case.output = "Other_Maze.txt";
        case.config = case.config.replace(OUTPUT, case.output);
        case.trap = Some("it ignores OUTPUT_FILE; write the file that the config names, as spelt");
    });
    let old = Case::usual("an older file", |case| {
        case.old_output = Some("FFFFFFFFFFFFFFFFFFFFFFFFFFFFFF\n".repeat(40));
        case.trap = Some("it does not replace an older file; open it with mode \"w\"");
    });
    part(
        "Files: does it read and write the ones that it is told to?",
        &[
            ("Comments, and the order of keys", Maze, &[comments, order]),
            ("Names, and an older file", Maze, &[config, output, old]),
        ],
    )
}

/// The bad configs, and those that a program may find a meaning in.
fn errors() -> Vec<Case> {
    let no_file = Case::usual("missing.txt", |case| case.argument = Some("missing.txt"));
    let keys = ["WIDTH", "HEIGHT", "ENTRY", "EXIT", "OUTPUT_FILE", "PERFECT"].map(Case::with);
    let numbers = ["WIDTH=abc", "HEIGHT=", "ENTRY=a,b", "EXIT=19"].map(Case::with);
    let outside = ["ENTRY=20,0", "EXIT=19,15", "ENTRY=-1,0", "EXIT=3,-1"].map(Case::with);
    let sizes = ["WIDTH=0", "HEIGHT=-5"].map(Case::with);
    let mut others = [
        Case::with("PERFECT=maybe"),
        Case::with("OUTPUT_FILE=no-folder/maze.txt"),
        Case::usual("a line without =", |case| case.config += "hello\n"),
        Case::usual("no argument", |case| case.argument = None),
    ];
    others[0].criteria.expected = None;
    others[1].output = "no-folder/maze.txt";
    part(
        "Bad configs: does it end with a message, and without a traceback?",
        &[
            ("No such file", Refusal, &[no_file]),
            ("A missing key", Refusal, &keys),
            ("A bad number", Refusal, &numbers),
            ("An end outside the grid", Refusal, &outside),
            ("Equal ends", Refusal, &[Case::with("EXIT=0,0")]),
            ("An impossible size", Refusal, &sizes),
            ("Other errors, refused or mended", Either, &others),
        ],
    )
}

/// The largest mazes. Recursion overflows on only about half of them, so there are six.
fn large() -> Vec<Case> {
    let cases = [true, false, true, true, true, true].map(|it| Case::across((50, 50), it));
    let heading = "Size: does it cope with a large maze?";
    part(heading, &[("50x50", Maze, &cases)])
}
