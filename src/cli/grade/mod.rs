//! What the `grade` commands share: their flags, grading one program, and grading a class.
//!
//! A class goes through these steps. `roll` lists the students. For each one, `find` unpacks what
//! was handed in and finds the program in it, `course` grades that, and `folder` keeps the card.
//! `table` then prints a row for each. `class` leads from each step to the next.

mod class;
mod course;
mod find;
mod finding;
mod flags;
mod folder;
mod portuguese;
mod roll;
mod table;
mod unpack;

use std::process::ExitCode;

use anyhow::Result;

use super::process::workers;
pub(super) use course::{CARD_COLUMNS, Course, Graded, Submission, read_text};
pub(super) use flags::{DEFAULT_BUILD_WALL, GradeFlags};
pub(super) use folder::Kind;
pub(super) use roll::{handed_in, is_archive};

impl Course<'_> {
    /// Prints a card or a table. The marks do not change the exit code.
    pub(super) fn run(&self) -> Result<ExitCode> {
        if let Some(ending) = workers::serve(|job| self.grade_student(&job)) {
            return ending;
        }
        if self.flags.class.is_some() || self.flags.csv {
            self.run_class()?;
        } else {
            self.run_alone()?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
