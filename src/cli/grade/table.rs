//! The table of a class: for the terminal, as CSV, and as JSON.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::course::Graded;
use super::finding::{Remark, Status};
use crate::card::Language;
use crate::cli::{csv, output};
use crate::table;
use crate::text::{escape, excerpt};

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
    /// What is missing from the hand-in.
    pub(super) hand_in: Vec<String>,
    /// What could not be checked of it.
    pub(super) not_checked: Vec<String>,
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

    /// The student's card, if there is one with marks on it.
    fn marked_card(&self) -> Option<&Graded> {
        self.card().filter(|card| !card.needs_setup)
    }

    /// The column `status`.
    const fn status(&self) -> &'static str {
        match &self.outcome {
            Outcome::Graded(card) if card.needs_setup => Status::NeedsSetup.name(),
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
        self.marked_card()
            .map(|card| percentage(card.score))
            .unwrap_or_default()
    }

    /// The course's own columns, of which there are `count`.
    fn marks(&self, count: usize) -> Vec<String> {
        match self.marked_card() {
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
    /// Whether the course wants more handed in than the program.
    pub(super) has_hand_in: bool,
    pub(super) language: Language,
}

impl Table<'_> {
    /// The other students who handed in the same program as `row`.
    fn same_as(&self, row: &Row) -> Vec<&str> {
        let others = self.rows.iter().filter(|other| !std::ptr::eq(*other, row));
        let same = others.filter(|other| row.checksum.is_some() && other.checksum == row.checksum);
        same.map(|other| other.student.as_str()).collect()
    }

    /// Says once what could not be checked, since an empty `hand_in` would suggest that all is well.
    pub(super) fn warn_of_unchecked(&self) {
        let items: BTreeSet<&String> = self.rows.iter().flat_map(|row| &row.not_checked).collect();
        for item in items {
            output::warn(self.language.word(&Remark::NotChecked(item.clone())));
        }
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
                "hand_in": row.hand_in,
                "card": card.transpose()?,
            }));
        }
        output::print_json(&json!({"seed": self.seed, "students": students}))
    }

    /// Prints it for a spreadsheet.
    pub(super) fn print_csv(&self) -> Result<()> {
        let last = ["fix_first", "id", "mark", "notes", "same_as"];
        let mut headings = [&["student", "status"], self.columns, &last].concat();
        headings.extend(self.has_hand_in.then_some("hand_in"));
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
            cells.extend(self.has_hand_in.then(|| csv::text(&row.hand_in.join("; "))));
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
                let others = same.into_iter().map(String::from).collect();
                notes.push(self.language.word(&Remark::SameAs(others)));
            }
            if !row.hand_in.is_empty() {
                notes.push(self.language.word(&Remark::Missing(row.hand_in.join("; "))));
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
        let summary = self.language.word(&Remark::Summary {
            students: self.rows.len(),
            seed: self.seed.to_owned(),
            cards: cards.display().to_string(),
        });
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
