//! The configs that a program is given.
//!
//! No case depends on what the statement leaves open: the size of the 42, the name of the key for a
//! seed, or whether a config may have blank lines.

use super::extra_keys::{ExtraKeys, REQUIRED_KEYS};
use super::finding::Mistake;
use crate::card::Label;
use crate::grid::Point;
use crate::maze::check::{Criteria, Expected};
use crate::random::{Random, Seed};
use Demand::{CleanRun, Either, Maze, Refusal, Variety};

/// The usual name of a config. Only one case has another, so a program that ignores its argument
/// fails only that case.
const CONFIG: &str = "config.txt";
/// The usual name of the maze's file. Again, only one case has another.
const OUTPUT: &str = "maze.txt";
/// The size of the statement's example, which has a 42.
pub(super) const USUAL: (usize, usize) = (20, 15);
/// The topic of the mazes with `PERFECT=False`.
const PAC_MAN: &str = "Pac-Man boards";
/// The topic of the mazes that no 42 fits.
pub(super) const TOO_SMALL: &str = "Too small for the 42";

/// All that decides the cases of one program.
pub(crate) struct Syllabus {
    pub(crate) seed: Seed,
    pub(crate) extra_keys: ExtraKeys,
    /// Whether `PERFECT=False` asks for a Pac-Man board. In the older edition of the subject it only
    /// allows loops.
    pub(crate) pac_man: bool,
}

/// What a program must do with a config.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Demand {
    /// Write a valid maze.
    Maze,
    /// End with a message.
    Refusal,
    /// One or the other.
    Either,
    /// Print no traceback after its maze, here or in any earlier case.
    CleanRun,
    /// Write different mazes when it is run several times.
    Variety,
}

/// When a run is started and stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pace {
    /// It starts at once, and is stopped as soon as its file is written.
    Prompt,
    /// It goes on for a while after its file is written, to see what it does next.
    Lingering,
    /// It starts after a second, so that a program which takes its seed from the clock gets a new one.
    Delayed,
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
    /// The file that the maze must be written to.
    pub(crate) output: &'static str,
    /// What that file holds before the run, if it exists.
    pub(crate) old_output: Option<String>,
    /// The rules for its maze.
    pub(crate) criteria: Criteria,
    pub(super) demand: Demand,
    pub(crate) pace: Pace,
    /// The mistake that it is there to catch, if it has one in mind.
    pub(super) trap: Option<Mistake>,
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
            pace: Pace::Prompt,
            trap: None,
        }
    }

    /// A plain config with its ends in opposite corners, which no 42 covers.
    fn across((width, height): (usize, usize), perfect: bool) -> Self {
        Self::new((width, height), [(0, 0), (width - 1, height - 1)], perfect)
    }

    /// The statement's example, called `name`, after `change`.
    fn usual(name: &str, change: impl FnOnce(&mut Self)) -> Self {
        let mut case = Self::across(USUAL, true);
        case.label.name = name.into();
        change(&mut case);
        case
    }

    /// The statement's example with the value that `line` gives to a key. If `line` is only the name
    /// of a key, that key is left out.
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

    /// The statement's example, with `lines` added to its config.
    pub(super) fn usual_plus(lines: &str) -> Self {
        Self::usual("", |case| case.config += lines)
    }

    /// The same case with its ends written y,x, if that puts one outside the grid. Only a program
    /// that swaps x and y can make a maze of it.
    pub(super) fn swapped(&self) -> Option<Self> {
        let expected = self.criteria.expected?;
        let (width, height) = (expected.width?, expected.height?);
        let ends = [("ENTRY", expected.entry?), ("EXIT", expected.exit?)];
        let mut case = self.clone();
        for (key, Point { x, y }) in ends {
            case.config =
                (case.config).replace(&format!("{key}={x},{y}\n"), &format!("{key}={y},{x}\n"));
        }
        ends.iter()
            .any(|(_, end)| end.y >= width || end.x >= height)
            .then_some(case)
    }

    /// Makes `PERFECT=False` allow loops, and ask for nothing more.
    fn drop_pac_man(&mut self) {
        self.criteria.pac_man = false;
        if let Some(expected) = &mut self.criteria.expected {
            expected.perfect = expected.perfect.filter(|&is_perfect| is_perfect);
        }
        self.label.name = self.label.name.replace("Pac-Man", "imperfect");
        if self.label.topic == PAC_MAN {
            self.label.topic = "Mazes that may have loops";
        }
    }
}

impl Syllabus {
    /// Every case, in the order of the card.
    pub(crate) fn cases(&self) -> Vec<Case> {
        let random = &mut Random::new(&self.seed);
        let mut cases = [mazes(random), files(), errors(), large(), runs()].concat();
        for case in &mut cases {
            case.config += &self.extra_keys.with_seed(1 + random.below(9999));
            if !self.pac_man {
                case.drop_pac_man();
            }
        }
        cases
    }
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
fn mazes(random: &mut Random) -> Vec<Case> {
    // The ends lie on opposite borders, which a 42 in the middle leaves free however large it is.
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
            (PAC_MAN, Maze, &pac_man),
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
        case.trap = Some(Mistake::ReadsComments);
    });
    let order = Case::usual("keys in another order", |case| {
        case.config = case.config.split_inclusive('\n').rev().collect();
        case.trap = Some(Mistake::WantsKeyOrder);
    });
    let config = Case::usual("another config", |case| {
        (case.config_name, case.argument) = ("other-config.txt", Some("other-config.txt"));
        case.trap = Some(Mistake::IgnoresArgument);
    });
    let output = Case::usual("another OUTPUT_FILE", |case| {
        case.output = "Other_Maze.txt";
        case.config = case.config.replace(OUTPUT, case.output);
        case.trap = Some(Mistake::IgnoresOutputFile);
    });
    let old = Case::usual("an older file", |case| {
        case.old_output = Some("FFFFFFFFFFFFFFFFFFFFFFFFFFFFFF\n".repeat(40));
        case.trap = Some(Mistake::KeepsOlderFile);
    });
    part(
        "Files: does it read and write the ones that it is told to?",
        &[
            ("Comments, and the order of keys", Maze, &[comments, order]),
            ("Names, and an older file", Maze, &[config, output, old]),
        ],
    )
}

/// The bad configs, and the doubtful ones that a program may either refuse or accept.
fn errors() -> Vec<Case> {
    let no_file = Case::usual("missing.txt", |case| case.argument = Some("missing.txt"));
    let keys = REQUIRED_KEYS.map(Case::with);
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
            ("Errors that it may let pass", Either, &others),
        ],
    )
}

/// The largest mazes. Recursion overflows on only about half of them, so there are six.
fn large() -> Vec<Case> {
    let cases = [true, false, true, true, true, true].map(|it| Case::across((50, 50), it));
    let heading = "Size: does it cope with a large maze?";
    part(heading, &[("50x50", Maze, &cases)])
}

/// The cases that are about a whole run, or about several.
fn runs() -> Vec<Case> {
    let lingering = Case::usual("a good config", |case| case.pace = Pace::Lingering);
    part(
        "Runs: does it go on without a crash, and make a new maze each time?",
        &[
            ("No traceback after the maze", CleanRun, &[lingering]),
            (
                "A new maze each time",
                Variety,
                &[Case::usual("20x15", |_| {})],
            ),
        ],
    )
}
