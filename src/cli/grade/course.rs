//! Grading one program: it is copied, built and checked, and its course then gives it a card.

use std::path::Path;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::flags::GradeFlags;
use super::folder::{CardFolder, Kind};
use crate::card::Card;
use crate::cli::process::evidence::Evidence;
use crate::cli::process::{CannotStart, Note, Program, Sandbox, Workspace};
use crate::cli::{output, progress};
use crate::random::Seed;
use crate::text::{escape, quote};

/// The columns of a [`Card`] in a class's table.
pub(crate) const CARD_COLUMNS: &[&str] = &["passed", "failed"];

/// A `grade` command.
pub(crate) struct Course<'a> {
    pub(crate) flags: &'a GradeFlags,
    pub(crate) kind: Kind,
    pub(crate) command_line: &'a str,
    /// The names of a card's marks in a table.
    pub(crate) columns: &'a [&'a str],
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
        let mut notes = Vec::new();
        let seed = flags.seed.or_fresh();
        let graded = self.grade_program(&program, &sandbox, &seed, &folder, &mut notes);
        let graded = graded.map_err(|why| {
            for note in notes {
                output::warn(note);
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

    /// The card of `program`, whose evidence goes to `folder`. What there is to say about how it ran
    /// is added to `notes`, even if it gets no card.
    pub(super) fn grade_program(
        &self,
        program: &Program,
        sandbox: &Sandbox,
        seed: &Seed,
        folder: &CardFolder,
        notes: &mut Vec<Note>,
    ) -> Result<Graded> {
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
                folder,
                is_watched: !self.flags.quiet && self.flags.class.is_none() && !self.flags.csv,
            })
        });
        let is_flawless = graded.as_ref().is_ok_and(|it| it.fix_first.is_none());
        notes.extend(workspace.notes(!is_flawless));
        graded?.with_notes(notes)
    }
}

impl Graded {
    /// The same card, with `notes` under its heading and in its JSON.
    fn with_notes(mut self, notes: &[Note]) -> Result<Self> {
        if notes.is_empty() {
            return Ok(self);
        }
        let end_of_heading = self.text.find('\n').map_or(0, |end| end + 1);
        self.text.insert_str(end_of_heading, &note_lines(notes));
        let mut card: Value = serde_json::from_str(&self.json)?;
        let mut all = card["notes"].as_array().cloned().unwrap_or_default();
        all.extend(notes.iter().map(|note| note.to_string().into()));
        card["notes"] = all.into();
        self.json = serde_json::to_string_pretty(&card)?;
        Ok(self)
    }
}

/// A line of a card for each of `notes`.
pub(super) fn note_lines(notes: &[Note]) -> String {
    let lines = notes
        .iter()
        .map(|note| format!("Note: {}.\n", escape(&note.to_string())));
    lines.collect::<Vec<_>>().concat()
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
        Ok(Graded {
            text: card.to_string(),
            json: serde_json::to_string_pretty(&card)?,
            score: [card.passed, card.passed + card.failed],
            marks: vec![card.passed, card.failed],
            fix_first: card.fix_first,
        })
    }
}
