//! The table of a class: for the terminal, as CSV, and as JSON.

use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::course::Graded;
use crate::cli::{csv, output};
use crate::table;
use crate::text::{counted, escape, excerpt};

/// Why a student has no card.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Status {
    BuildFailed,
    CannotStart,
    TooLarge,
    /// The program wrecked its surroundings, so that grading could not go on.
    NotGraded,
}

impl Status {
    /// What the column `status` calls it.
    const fn name(self) -> &'static str {
        match self {
            Self::BuildFailed => "build-failed",
            Self::CannotStart => "cannot-start",
            Self::TooLarge => "too-large",
            Self::NotGraded => "not-graded",
        }
    }

    /// What the student reads before the reason.
    pub(super) const fn title(self) -> &'static str {
        match self {
            Self::BuildFailed => "The build failed",
            Self::CannotStart => "It cannot start",
            Self::TooLarge => "It is too large",
            Self::NotGraded => "It could not be graded",
        }
    }
}

/// How grading a student ended.
#[derive(Serialize, Deserialize)]
pub(super) enum Outcome {
    Graded(Graded),
    /// With the reason, of which the table shows the first line.
    NoCard(Status, String),
}

/// All that the table knows of one student.
#[derive(Serialize, Deserialize)]
pub(super) struct Row {
    pub(super) student: String,
    pub(super) id: Option<String>,
    pub(super) outcome: Outcome,
    /// How the program was found and run.
    pub(super) notes: Vec<String>,
    /// It is the same for identical programs.
    pub(super) checksum: Option<u32>,
}

impl Row {
    /// The student's card, if there is one.
    const fn card(&self) -> Option<&Graded> {
        match &self.outcome {
            Outcome::Graded(card) => Some(card),
            Outcome::NoCard(..) => None,
        }
    }

    /// The column `status`.
    const fn status(&self) -> &'static str {
        match self.outcome {
            Outcome::Graded(_) => "graded",
            Outcome::NoCard(status, _) => status.name(),
        }
    }

    /// The column `fix_first`: the first mistake, or why there is no card.
    fn fix_first(&self) -> Option<&str> {
        match &self.outcome {
            Outcome::Graded(card) => card.fix_first.as_deref(),
            Outcome::NoCard(_, why) => why.lines().next(),
        }
    }

    /// The column `mark`. It is empty if there is no card.
    fn mark(&self) -> String {
        self.card()
            .map(|card| percentage(card.score))
            .unwrap_or_default()
    }

    /// The course's own columns, of which there are `count`.
    fn marks(&self, count: usize) -> Vec<String> {
        match self.card() {
            Some(card) => card.marks.iter().map(usize::to_string).collect(),
            None => vec![String::new(); count],
        }
    }
}

/// The share of its cases that a program passed, from 0 to 100, with one decimal unless that is 0.
fn percentage([passed, cases]: [usize; 2]) -> String {
    let tenths = (1000 * passed + cases / 2) / cases.max(1);
    match (tenths / 10, tenths % 10) {
        (whole, 0) => whole.to_string(),
        (whole, tenth) => format!("{whole}.{tenth}"),
    }
}

/// The results of a class.
pub(super) struct Table<'a> {
    /// The names of the course's own columns.
    pub(super) columns: &'a [&'a str],
    pub(super) rows: Vec<Row>,
    pub(super) seed: &'a str,
}

impl Table<'_> {
    /// The other students who handed in the same program as `row`.
    fn same_as(&self, row: &Row) -> Vec<&str> {
        let others = self.rows.iter().filter(|other| !std::ptr::eq(*other, row));
        let same = others.filter(|other| row.checksum.is_some() && other.checksum == row.checksum);
        same.map(|other| other.student.as_str()).collect()
    }

    /// Prints it as JSON, with each student's whole card.
    pub(super) fn print_json(&self) -> Result<()> {
        let mut students = Vec::new();
        for row in &self.rows {
            let card = row
                .card()
                .map(|card| serde_json::from_str::<Value>(&card.json));
            students.push(json!({
                "student": row.student,
                "id": row.id,
                "status": row.status(),
                "mark": row.mark().parse::<serde_json::Number>().ok(),
                "fix_first": row.fix_first(),
                "notes": row.notes,
                "same_as": self.same_as(row),
                "card": card.transpose()?,
            }));
        }
        output::print_json(&json!({"seed": self.seed, "students": students}))
    }

    /// Prints it for a spreadsheet.
    pub(super) fn print_csv(&self) -> Result<()> {
        let last = ["fix_first", "id", "mark", "notes", "same_as"];
        let headings = [&["student", "status"], self.columns, &last].concat();
        let mut lines = vec![headings.into_iter().map(String::from).collect()];
        for row in &self.rows {
            let mut cells = vec![csv::text(&row.student), row.status().into()];
            cells.extend(row.marks(self.columns.len()));
            cells.extend([
                csv::text(row.fix_first().unwrap_or_default()),
                // An id is only digits, and a gradebook must find it unchanged.
                row.id.clone().unwrap_or_default(),
                row.mark(),
                csv::text(&row.notes.join("; ")),
                csv::text(&self.same_as(row).join("; ")),
            ]);
            lines.push(cells);
        }
        csv::print(lines)
    }

    /// Prints it for the terminal, with the notes below it. `cards` says where the cards are.
    pub(super) fn print(&self, cards: &Path) -> Result<()> {
        let headings = [
            &["student", "id", "status", "mark"],
            self.columns,
            &["fix_first"],
        ]
        .concat();
        let in_words = |name: &str| name[..1].to_uppercase() + &name[1..].replace('_', " ");
        let mut table: Vec<Vec<String>> = vec![headings.into_iter().map(in_words).collect()];
        let mut remarks = Vec::new();
        for row in &self.rows {
            let id = row.id.clone().unwrap_or_default();
            let mut cells = vec![
                escape(&row.student).into(),
                id,
                row.status().into(),
                row.mark(),
            ];
            cells.extend(row.marks(self.columns.len()));
            // The advice after the semicolon is for the student.
            let mistake = row.fix_first().and_then(|it| it.split("; ").next());
            cells.push(escape(&excerpt(mistake.unwrap_or_default())).into());
            table.push(cells);

            let (mut notes, same) = (row.notes.clone(), self.same_as(row));
            if !same.is_empty() {
                notes.push(format!("the same program as {}", same.join(", ")));
            }
            if !notes.is_empty() {
                remarks.push(format!("{}: {}.", row.student, notes.join("; ")));
            }
        }
        if self.rows.iter().all(|row| row.id.is_none()) {
            for cells in &mut table {
                cells.remove(1);
            }
        }
        let last = table[0].len() - 1;
        let numbers = last - self.columns.len() - 1..last;
        let mut lines = table::align(&table, |column| numbers.contains(&column));
        if !remarks.is_empty() {
            lines.push(String::new());
            lines.extend(remarks.iter().map(|remark| escape(remark).into()));
        }
        let (students, seed) = (counted(self.rows.len(), "student"), self.seed);
        let summary = format!(
            "{students}, seed {seed}. Each card is in {}.",
            cards.display()
        );
        output::print_plain(|out| writeln!(out, "{}\n\n{}", lines.join("\n"), escape(&summary)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_has_one_decimal_unless_that_is_zero() {
        let marks = [[51, 51], [31, 51], [0, 53], [1, 2], [2, 3], [0, 0]].map(percentage);
        assert_eq!(marks, ["100", "60.8", "0", "50", "66.7", "0"]);
    }
}
