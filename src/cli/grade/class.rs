//! Grades every student of a class. Whatever a program does costs only that student's row.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use indicatif::ProgressBar;
use serde::{Deserialize, Serialize};

use super::course::{Course, Facts, Graded, note_lines};
use super::find::{Expected, Found, is_document};
use super::finding::Status;
use super::folder::{CARD, CardFolder};
use super::roll::{self, Source, Student};
use super::table::{Outcome, Row, Table};
use super::unpack::BadArchive;
use crate::card::{Language, Phrase, Worded};
use crate::cli::input::expand_home;
use crate::cli::process::copy::{Listing, TooLarge};
use crate::cli::process::files::{self, NoRoom};
use crate::cli::process::{
    Anonymizer, BuildFailed, CannotStart, Obstacle, Program, Sandbox, workers,
};
use crate::cli::progress;
use crate::text::escape;

/// A student for a worker to grade.
#[derive(Serialize, Deserialize)]
pub(super) struct Job {
    /// `None` for the one program that the user names, when there is no `--class`.
    student: Option<Student>,
    seed: String,
    sandbox: Sandbox,
}

impl Course<'_> {
    /// Grades every student, and prints the table. Without `--class` that has one row.
    pub(super) fn run_class(&self) -> Result<()> {
        let (flags, mut sandbox) = (self.flags, self.flags.sandbox()?);
        let students = match &flags.class {
            Some(class) => self
                .roll(class, &mut sandbox)?
                .into_iter()
                .map(Some)
                .collect(),
            None => vec![None],
        };
        for student in &students {
            let folder = self.folder_of(student.as_ref());
            folder.check_replaceable(student.is_some())?;
        }
        let seed = flags.seed.or_fresh().to_string();
        let bar = (!flags.quiet).then(|| progress::bar(students.len() as u64));
        let bar = bar.unwrap_or_else(ProgressBar::hidden);
        let job = |student: &Option<Student>| Job {
            student: student.clone(),
            seed: seed.clone(),
            sandbox: sandbox.clone(),
        };
        let mut rows = BTreeMap::new();
        workers::share_out(students.iter().map(job), &flags.jobs, |index, answer| {
            let row = answer.or_else(|loss| {
                let outcome = Outcome::NoCard(Status::NotGraded, flags.language().word(&loss));
                self.finish(&job(&students[index]), outcome, &Facts::default())
            });
            rows.insert(index, row?);
            bar.set_message(format!("{} of {}", rows.len(), students.len()));
            bar.inc(1);
            Ok(())
        })?;
        drop(bar);
        let table = Table {
            columns: self.columns,
            rows: rows.into_values().collect(),
            seed: &seed,
            has_hand_in: self.hand_in.is_some(),
            language: flags.language(),
        };
        table.warn_of_unchecked();
        if flags.json {
            table.print_json()
        } else if flags.csv {
            table.print_csv()
        } else {
            table.print(&flags.folder.join("NAME").join(CARD))
        }
    }

    /// The students of `class`, all of whose work is then hidden by `sandbox`.
    fn roll(&self, class: &Path, sandbox: &mut Sandbox) -> Result<Vec<Student>> {
        sandbox.check_for_class("--class")?;
        let class = class.to_str().map_or_else(|| class.to_owned(), expand_home);
        let students = roll::read(
            &class,
            &self.flags.folder,
            self.expected().program.as_deref(),
        )?;
        sandbox.keep_private(&class);
        // The teacher may have linked a submission in from elsewhere.
        for item in students.iter().flat_map(|student| &student.items) {
            if let Source::OnDisk(path) = &item.source {
                sandbox.keep_private(path.as_ref());
            }
        }
        Ok(students)
    }

    /// What each student's folder should hold.
    fn expected(&self) -> Expected {
        Expected::by(self.command_line, self.flags.build.as_deref())
    }

    /// Where the card and the evidence of `student` go.
    fn folder_of(&self, student: Option<&Student>) -> CardFolder {
        let top = &self.flags.folder;
        let path = student.map_or_else(|| top.clone(), |student| top.join(&student.folder));
        CardFolder::new(&path, self.kind)
    }

    /// Grades one student, in a worker. An error is our own trouble, and ends the whole run.
    pub(super) fn grade_student(&self, job: &Job) -> Result<Row> {
        let mut facts = Facts::default();
        let outcome = match self.card_of(job, &mut facts) {
            Ok(card) => Outcome::Graded(card),
            Err(why) => without_card(why, self.flags.language())?,
        };
        self.finish(job, outcome, &facts)
    }

    /// Finds the program of `job` and grades it. It fills in the `facts` as it goes.
    fn card_of(&self, job: &Job, facts: &mut Facts) -> Result<Graded> {
        let (seed, folder) = (
            job.seed.as_str().into(),
            self.folder_of(job.student.as_ref()),
        );
        let Some(student) = &job.student else {
            let program = Program::named(self.command_line, self.flags.build.as_deref())?;
            return self.grade_program(&program, &job.sandbox, &seed, &folder, facts);
        };
        let expected = self.expected();
        let found = Found::among(&student.items, &expected, &mut facts.notes)?;
        let listing = Listing::of_folder(&found.folder, &job.sandbox.private())?;
        facts.checksum = listing.checksum(|path| !is_document(path));

        let mut program = Program::in_folder(self.command_line, &found.folder)?;
        program.is_submission = true;
        program.archive.clone_from(&found.archive);
        program.build.clone_from(&self.flags.build);
        program.folder_name = Path::new(&student.name).join(&found.subfolder).into();
        if let Some((path, wanted)) = found.misnamed.as_ref().zip(expected.program) {
            program.alias = Some((path.file_name().unwrap_or_default().into(), wanted.into()));
        }
        self.grade_program(&program, &job.sandbox, &seed, &folder, facts)
    }

    /// Stores the card of the student of `job`, and returns their row.
    fn finish(&self, job: &Job, outcome: Outcome, facts: &Facts) -> Result<Row> {
        let (student, language) = (job.student.as_ref(), self.flags.language());
        let folder = self.folder_of(student);
        let card = match &outcome {
            Outcome::Graded(card) => card.text.clone(),
            Outcome::NoCard(status, why) => {
                folder.remove_cases()?;
                let (program, seed) = (self.command_line.to_owned(), job.seed.clone());
                let heading = language.word(&Phrase::Heading { program, seed });
                let hand_in = facts.hand_in.as_ref().map(|it| it.text(language));
                format!(
                    "{}\n{}{}\n{}: {}\n",
                    escape(&heading),
                    note_lines(&facts.notes, language),
                    hand_in.unwrap_or_default(),
                    language.word(status),
                    why.lines().map(escape).collect::<Vec<_>>().join("\n")
                )
            }
        };
        if student.is_some() {
            // The student gets this folder alone, so the paths on the card start in it.
            let card = card.replace(&*escape(&folder.path().join("").to_string_lossy()), "");
            folder.store_card(&Anonymizer::new(&[]).text(&card))?;
        }
        let hand_in = facts.hand_in.clone().unwrap_or_default();
        Ok(Row {
            student: student.map_or(self.command_line, |it| &it.name).to_owned(),
            id: student.and_then(|student| student.id.clone()),
            outcome,
            notes: facts.notes.iter().map(|it| language.word(it)).collect(),
            hand_in: hand_in.items(language),
            not_checked: hand_in
                .not_checked
                .iter()
                .map(|it| it.worded(language))
                .collect(),
            checksum: facts.checksum,
        })
    }
}

/// The outcome for a student whose grading ended with the error `why`. If the submission cannot be
/// to blame, that stays an error.
fn without_card(why: anyhow::Error, language: Language) -> Result<Outcome> {
    let outcome = |status, reason: &dyn Worded| Ok(Outcome::NoCard(status, language.word(reason)));
    if let Some(build) = why.downcast_ref::<BuildFailed>() {
        Ok(Outcome::NoCard(
            Status::BuildFailed,
            build.after(&language.word(&build.exit)),
        ))
    } else if let Some(reason) = why.downcast_ref::<CannotStart>() {
        let status = if lacks_python(reason) {
            Status::NeedsSetup
        } else {
            Status::CannotStart
        };
        outcome(status, reason)
    } else if let Some(reason) = why.downcast_ref::<BadArchive>() {
        outcome(Status::CannotStart, reason)
    } else if why.is::<TooLarge>() {
        outcome(Status::TooLarge, &TooLarge)
    } else if why.is::<NoRoom>() {
        // The student's files are gone by now. If there is room again, they were what took it.
        files::check_room()?;
        outcome(Status::NotGraded, &NoRoom)
    } else {
        Err(why)
    }
}

/// Whether a program cannot start because the version of Python that it names is not installed.
fn lacks_python(reason: &CannotStart) -> bool {
    match (&reason.obstacle, &reason.file) {
        (Obstacle::NoInterpreter(name), _) | (Obstacle::NotInstalled, Some(name)) => {
            name.contains("python")
        }
        _ => false,
    }
}
