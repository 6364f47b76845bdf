//! Grading one program: it is copied, built and checked, and its course then gives it a card.

use std::path::Path;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::flags::GradeFlags;
use super::folder::{CardFolder, Kind};
use crate::card::{Card, HandIn, Language, Phrase};
use crate::cli::input::KIB;
use crate::cli::process::evidence::Evidence;
use crate::cli::process::{CannotStart, Note, Program, Sandbox, Workspace, files};
use crate::cli::{output, progress};
use crate::random::Seed;
use crate::text::{self, escape, quote};

/// The columns of a [`Card`] in a class's table.
pub(crate) const CARD_COLUMNS: &[&str] = &["passed", "failed"];

/// Finds what a submission lacks, for a course that wants more handed in than the program.
type CheckHandIn = fn(&Program, &Sandbox) -> Result<HandIn>;

/// What is learnt of a submission apart from its card. A row has this even if there is no card.
#[derive(Default)]
pub(super) struct Facts {
    /// How the program was found and run.
    pub(super) notes: Vec<Note>,
    pub(super) hand_in: Option<HandIn>,
    /// It is the same for identical programs.
    pub(super) checksum: Option<u32>,
}

/// A `grade` command.
pub(crate) struct Course<'a> {
    pub(crate) flags: &'a GradeFlags,
    pub(crate) kind: Kind,
    pub(crate) command_line: &'a str,
    /// The names of a card's marks in a table.
    pub(crate) columns: &'a [&'a str],
    pub(crate) hand_in: Option<CheckHandIn>,
    pub(crate) grade: &'a dyn Fn(&Submission<'_>) -> Result<Graded>,
}

/// One program to grade.
pub(crate) struct Submission<'a> {
    /// Its command line.
    pub(crate) name: &'a str,
    /// What was handed in, with its untouched folder.
    pub(crate) program: &'a Program,
    /// Where it runs. It has been built there.
    pub(crate) workspace: &'a Workspace,
    pub(crate) sandbox: &'a Sandbox,
    pub(crate) seed: &'a Seed,
    pub(crate) language: Language,
    /// What it lacks besides the program, if its course wants anything.
    pub(crate) hand_in: Option<&'a HandIn>,
    /// Where its evidence goes.
    folder: &'a CardFolder,
    /// Whether progress is wanted.
    is_watched: bool,
}

/// A finished card, in each of its forms.
#[derive(Serialize, Deserialize)]
pub(crate) struct Graded {
    pub(crate) text: String,
    pub(crate) json: String,
    /// How many cases it passed, and how many there were.
    pub(crate) score: [usize; 2],
    /// A figure for each column of its course.
    pub(crate) marks: Vec<usize>,
    pub(crate) fix_first: Option<String>,
    /// Whether this machine lacks something that the program needs, so that it has no marks.
    pub(crate) needs_setup: bool,
}

impl Course<'_> {
    /// Grades the program that the user names, and prints its card.
    pub(super) fn run_alone(&self) -> Result<()> {
        let flags = self.flags;
        let cannot_start = format!("cannot start {}", quote(self.command_line));
        let program = Program::named(self.command_line, flags.build.as_deref());
        let program = program.context(cannot_start.clone())?;
        let (sandbox, folder) = (flags.sandbox()?, CardFolder::new(&flags.folder, self.kind));
        folder.check_replaceable(false)?;
        let mut facts = Facts::default();
        let seed = flags.seed.or_fresh();
        let graded = self.grade_program(&program, &sandbox, &seed, &folder, &mut facts);
        let graded = graded.map_err(|why| {
            for note in facts.notes {
                output::warn(flags.language().word(&note));
            }
            if why.is::<CannotStart>() {
                why.context(cannot_start)
            } else {
                why
            }
        })?;
        let card = if flags.json {
            graded.json + "\n"
        } else {
            graded.text
        };
        output::print_plain(|out| out.write_all(card.as_bytes()))
    }

    /// The card of `program`, whose evidence goes to `folder`. What else is learnt of it is added
    /// to `facts`, even if it gets no card.
    pub(super) fn grade_program(
        &self,
        program: &Program,
        sandbox: &Sandbox,
        seed: &Seed,
        folder: &CardFolder,
        facts: &mut Facts,
    ) -> Result<Graded> {
        let language = self.flags.language();
        facts.hand_in = self
            .hand_in
            .map(|check| check(program, sandbox))
            .transpose()?;
        let mut workspace = Workspace::new(program, sandbox)?;
        workspace.limit_waste(self.flags.card_wall()?);
        let graded = workspace.build(self.flags.build_wall).and_then(|()| {
            if program.is_submission {
                workspace.make_executable();
            }
            workspace.check()?;
            (self.grade)(&Submission {
                name: self.command_line,
                program,
                workspace: &workspace,
                sandbox,
                seed,
                language,
                hand_in: facts.hand_in.as_ref(),
                folder,
                is_watched: !self.flags.quiet && self.flags.class.is_none() && !self.flags.csv,
            })
        });
        let is_flawless = graded.as_ref().is_ok_and(|it| it.fix_first.is_none());
        facts.notes.extend(workspace.notes(!is_flawless));
        graded?.with_notes(&facts.notes, language)
    }
}

impl Graded {
    /// The same card, with `notes` under its heading and in its JSON.
    fn with_notes(mut self, notes: &[Note], language: Language) -> Result<Self> {
        if notes.is_empty() {
            return Ok(self);
        }
        let end_of_heading = self.text.find('\n').map_or(0, |end| end + 1);
        self.text
            .insert_str(end_of_heading, &note_lines(notes, language));
        let mut card: Value = serde_json::from_str(&self.json)?;
        let mut all = card["notes"].as_array().cloned().unwrap_or_default();
        all.extend(notes.iter().map(|note| language.word(note).into()));
        card["notes"] = all.into();
        self.json = serde_json::to_string_pretty(&card)?;
        Ok(self)
    }
}

/// A line of a card for each of `notes`.
pub(super) fn note_lines(notes: &[Note], language: Language) -> String {
    let lines = notes
        .iter()
        .map(|note| language.word(&Phrase::Note(note.clone().into())));
    lines
        .map(|line| escape(&line).into_owned() + "\n")
        .collect()
}

/// The text of the small file `name` that a student handed in, such as a config or a Makefile.
pub(crate) fn read_text(folder: &Path, name: &str) -> Option<String> {
    text::decode(files::read_start(folder, name.as_ref(), 64 * KIB)?).ok()
}

impl Submission<'_> {
    /// A bar for `steps`, if one is wanted.
    pub(crate) fn bar(&self, steps: usize) -> ProgressBar {
        let bar = self.is_watched.then(|| progress::bar(steps as u64));
        bar.unwrap_or_else(ProgressBar::hidden)
    }

    /// The folder for the evidence. It may not exist yet.
    pub(crate) fn evidence_path(&self) -> &Path {
        self.folder.path()
    }

    /// Stores the evidence of each failure on `card`, in place of any earlier evidence. `steps`
    /// gives the end of the `rerun.sh` of the case with some index.
    pub(crate) fn keep(&self, mut card: Card, steps: impl Fn(usize) -> String) -> Result<Graded> {
        self.folder.remove_cases()?;
        for (index, mark) in card.cases.iter_mut().enumerate() {
            let Some(failure) = &mut mark.failure else {
                continue;
            };
            let mut evidence = failure.run.as_ref().map(Evidence::of).unwrap_or_default();
            for (name, content) in failure.files.drain(..) {
                evidence.add(name, content);
            }
            evidence.add("rerun.sh", self.workspace.rerun_script(&[], &steps(index)));
            let path = self.folder.store_case(index + 1, &evidence)?;
            failure.evidence = path.display().to_string();
        }
        card.hand_in = self.hand_in.cloned();
        Ok(Graded {
            text: card.text(self.language),
            json: serde_json::to_string_pretty(&card.json(self.language))?,
            score: [card.passed(), card.cases.len()],
            marks: vec![card.passed(), card.failed()],
            fix_first: card.fix_first().map(|it| it.worded(self.language)),
            needs_setup: card.needs_setup(),
        })
    }
}
