//! Grades every student of a class. Whatever a program does costs only that student's row.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use indicatif::ProgressBar;
use serde::{Deserialize, Serialize};

use super::course::{Course, Graded, note_lines};
use super::find::{Expected, Found, is_document};
use super::folder::{CARD, CardFolder};
use super::roll::{self, Source, Student};
use super::table::{Outcome, Row, Status, Table};
use super::unpack::BadArchive;
use crate::card::heading;
use crate::cli::input::expand_home;
use crate::cli::process::copy::{Listing, TooLarge};
use crate::cli::process::files::{self, NoRoom};
use crate::cli::process::{Anonymizer, BuildFailed, CannotStart, Note, Program, Sandbox, workers};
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
                let outcome = Outcome::NoCard(Status::NotGraded, loss.to_string());
                self.finish(&job(&students[index]), outcome, &[], None)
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
        };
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
        let (mut notes, mut checksum) = (Vec::new(), None);
        let outcome = match self.card_of(job, &mut notes, &mut checksum) {
            Ok(card) => Outcome::Graded(card),
            Err(why) => without_card(why)?,
        };
        self.finish(job, outcome, &notes, checksum)
    }

    /// Finds the program of `job` and grades it. It fills in the `notes` and the program's
    /// `checksum` as it goes, since a row has them even if there is no card.
    fn card_of(
        &self,
        job: &Job,
        notes: &mut Vec<Note>,
        checksum: &mut Option<u32>,
    ) -> Result<Graded> {
        let (seed, folder) = (
            job.seed.as_str().into(),
            self.folder_of(job.student.as_ref()),
        );
        let Some(student) = &job.student else {
            let program = Program::named(self.command_line, self.flags.build.as_deref())?;
            return self.grade_program(&program, &job.sandbox, &seed, &folder, notes);
        };
        let expected = self.expected();
        let found = Found::among(&student.items, &expected, notes)?;
        let listing = Listing::of_folder(&found.folder, &job.sandbox.private())?;
        *checksum = listing.checksum(|path| !is_document(path));

        let mut program = Program::in_folder(self.command_line, &found.folder)?;
        program.is_submission = true;
        program.archive.clone_from(&found.archive);
        program.build.clone_from(&self.flags.build);
        program.folder_name = Path::new(&student.name).join(&found.subfolder).into();
        if let Some((path, wanted)) = found.misnamed.as_ref().zip(expected.program) {
            program.alias = Some((path.file_name().unwrap_or_default().into(), wanted.into()));
        }
        self.grade_program(&program, &job.sandbox, &seed, &folder, notes)
    }

    /// Stores the card of the student of `job`, and returns their row.
    fn finish(
        &self,
        job: &Job,
        outcome: Outcome,
        notes: &[Note],
        checksum: Option<u32>,
    ) -> Result<Row> {
        let student = job.student.as_ref();
        let folder = self.folder_of(student);
        let card = match &outcome {
            Outcome::Graded(card) => card.text.clone(),
            Outcome::NoCard(status, why) => {
                folder.remove_cases()?;
                let (heading, notes) = (heading(self.command_line, &job.seed), note_lines(notes));
                let lines: Vec<_> = why.lines().map(escape).collect();
                format!(
                    "{heading}\n{notes}\n{}: {}\n",
                    status.title(),
                    lines.join("\n")
                )
            }
        };
        if student.is_some() {
            // The student gets this folder alone, so the paths on the card start in it.
            let card = card.replace(&*escape(&folder.path().join("").to_string_lossy()), "");
            folder.store_card(&Anonymizer::new(&[]).text(&card))?;
        }
        Ok(Row {
            student: student.map_or(self.command_line, |it| &it.name).to_owned(),
            id: student.and_then(|student| student.id.clone()),
            outcome,
            notes: notes.iter().map(ToString::to_string).collect(),
            checksum,
        })
    }
}

/// The outcome for a student whose grading ended with the error `why`. If the submission cannot be
/// to blame, that stays an error.
fn without_card(why: anyhow::Error) -> Result<Outcome> {
    let status = if let Some(BuildFailed(how)) = why.downcast_ref() {
        return Ok(Outcome::NoCard(Status::BuildFailed, how.clone()));
    } else if why.is::<CannotStart>() || why.is::<BadArchive>() {
        Status::CannotStart
    } else if why.is::<TooLarge>() {
        Status::TooLarge
    } else if why.is::<NoRoom>() {
        // The student's files are gone by now. If there is room again, they were what took it.
        files::check_room()?;
        Status::NotGraded
    } else {
        return Err(why);
    };
    Ok(Outcome::NoCard(status, why.to_string()))
}
