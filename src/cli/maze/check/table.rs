//! Many files' reports, with a row for each: for a terminal, or for a spreadsheet.

use std::io::{self, Write};

use serde::Serialize;

use super::report::{BAD, GOOD};
use crate::cli::csv;
use crate::maze::check::{CheckReport, Mode};
use crate::table::align;
use crate::text::{counted, escape};

/// A report, with the name of its file.
#[derive(Serialize)]
pub(super) struct CheckedFile {
    /// The path, as it was given.
    pub(super) file: String,
    /// What the check found.
    #[serde(flatten)]
    pub(super) report: CheckReport,
}

/// The headings of the terminal's table.
const HEADINGS: [&str; 9] = [
    "file",
    "verdict",
    "size",
    "mode",
    "loops",
    "dead ends",
    "choke points",
    "path",
    "broken rules",
];

/// The columns of the CSV. Those that the JSON has too bear its names.
const COLUMNS: [&str; 16] = [
    "file",
    "valid",
    "width",
    "height",
    "mode",
    "closed_cells",
    "loops",
    "dead_ends",
    "choke_points",
    "path_length",
    "shortest_path_length",
    "bonus",
    "broken_rules",
    "first_fault",
    "slip",
    "warnings",
];

/// Writes the table, and how many files are valid.
pub(super) fn write(all: &[CheckedFile], out: &mut dyn Write) -> io::Result<()> {
    let mut rows = vec![HEADINGS.map(String::from).to_vec()];
    for each in all {
        let style = if each.report.valid { GOOD } else { BAD };
        let mut cells = cells(each);
        cells[1] = format!("{style}{}{style:#}", cells[1]);
        rows.push(cells.into());
    }
    let is_number = |column: usize| {
        matches!(
            HEADINGS[column],
            "loops" | "dead ends" | "choke points" | "path"
        )
    };
    for line in align(&rows, is_number) {
        writeln!(out, "{line}")?;
    }
    let valid = all.iter().filter(|each| each.report.valid).count();
    writeln!(out, "\n{valid} of {} valid", counted(all.len(), "file"))
}

/// One row of the terminal's table.
fn cells(CheckedFile { file, report }: &CheckedFile) -> [String; HEADINGS.len()] {
    let measures = &report.measures;
    let or_dash = |text: Option<String>| text.unwrap_or_else(|| "-".into());
    let figure = |figure: Option<usize>| or_dash(figure.map(|figure| figure.to_string()));
    let verdict = match (report.valid, report.bonus) {
        (true, true) => "valid+bonus",
        (true, false) => "valid",
        (false, _) if measures.width.is_none() => "unreadable",
        (false, _) => "invalid",
    };
    let is_perfect = measures.mode.map(|mode| mode == Mode::Perfect);
    [
        escape(file).into_owned(),
        verdict.into(),
        or_dash(
            (measures.width.zip(measures.height))
                .map(|(width, height)| format!("{width}x{height}")),
        ),
        or_dash(is_perfect.map(|perfect| if perfect { "perfect" } else { "Pac-Man" }.into())),
        figure(measures.loops),
        figure(measures.dead_ends),
        figure(measures.choke_points.filter(|_| is_perfect == Some(false))),
        figure(measures.path_length),
        broken_rules(report).join(", "),
    ]
}

/// The rows of the CSV, the header first.
pub(super) fn csv(all: &[CheckedFile]) -> impl Iterator<Item = Vec<String>> {
    let rows = all.iter().map(|CheckedFile { file, report }| {
        let fields = serde_json::to_value(report).unwrap_or_default();
        COLUMNS.map(|column| match column {
            "file" => csv::text(file),
            "broken_rules" => broken_rules(report).join(" "),
            "first_fault" => csv::text(&report.faults().next().unwrap_or_default()),
            "slip" => report
                .mistake
                .map(|hint| hint.to_string())
                .unwrap_or_default(),
            "warnings" => report
                .warnings
                .iter()
                .map(ToString::to_string)
                .collect::<Vec<_>>()
                .join(" | "),
            figure => bare(&fields[figure]),
        })
    });
    std::iter::once(COLUMNS.map(String::from))
        .chain(rows)
        .map(Vec::from)
}

/// The names that the JSON gives the broken rules.
fn broken_rules(report: &CheckReport) -> Vec<String> {
    let names = report.broken().map(|result| serde_json::json!(result.rule));
    names.map(|name| bare(&name)).collect()
}

/// A JSON value without quotes, or nothing for `null`.
fn bare(value: &serde_json::Value) -> String {
    match value {
        serde_json::Value::Null => String::new(),
        serde_json::Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
