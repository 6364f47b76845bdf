//! A class: a folder with a subfolder for each student, graded into one table.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::{Course, Graded, Submission};
use crate::card::heading;
use crate::cli::input::expand_home;
use crate::cli::process::{self, CannotStart, Program, workers};
use crate::cli::{csv, output, platform, progress, replace};
use crate::text::{counted, escape, excerpt, quote};

/// The job of a worker: a student's folder, unless it is ours, and the seed.
type Student = (Option<OsString>, String);

/// How grading a student ended.
#[derive(Serialize, Deserialize)]
pub(super) enum Outcome {
    Graded(Graded),
    BuildFailed(String),
    CannotStart(String),
}

impl Outcome {
    /// Its status, its marks and what to fix first, as a table has them.
    fn cells(&self, columns: usize) -> (&str, Vec<String>, Option<&str>) {
        let none = vec![String::new(); columns];
        match self {
            Self::Graded(card) => {
                let marks = card.marks.iter().map(usize::to_string).collect();
                ("graded", marks, card.fix_first.as_deref())
            }
            Self::BuildFailed(why) => ("build-failed", none, why.lines().next()),
            Self::CannotStart(why) => ("cannot-start", none, Some(why)),
        }
    }
}

impl Course<'_> {
    /// Grades every student and prints the table. Without `--class`, the one student is here.
    pub(super) fn run_class(&self) -> Result<()> {
        let (flags, mut folders) = (self.flags, vec![None]);
        if let Some(class) = &flags.class {
            let class = class.to_string_lossy();
            let mut paths = submissions(&expand_home(&class), &flags.folder, "--class")?;
            paths.retain(|path| path.is_dir());
            folders = paths.into_iter().map(Some).collect();
            ensure!(
                !folders.is_empty(),
                "{class} has no subfolder; give each student one"
            );
        }
        let name = |folder: &Option<PathBuf>| match folder.as_deref().and_then(Path::file_name) {
            Some(name) => name.to_string_lossy().into_owned(),
            None => self.command_line.to_owned(),
        };
        let seed = flags.seed.or_fresh().to_string();
        let bar = (!flags.quiet).then(|| progress::bar(folders.len() as u64));
        let bar = bar.unwrap_or_else(ProgressBar::hidden);
        let jobs = folders
            .iter()
            .map(|it| (it.clone().map(OsString::from), &seed));
        let mut outcomes = BTreeMap::new();
        workers::share_out(jobs, flags.jobs, |place, outcome| {
            outcomes.insert(place, outcome);
            bar.set_message(format!("{} of {}", outcomes.len(), folders.len()));
            bar.inc(1);
            Ok(())
        })?;
        drop(bar);
        let rows = folders.iter().map(name).zip(outcomes.values());
        if flags.json {
            let students: Result<Vec<_>> = rows.map(|row| self.json_row(row)).collect();
            return output::print_json(&json!({"seed": seed, "students": students?}));
        }
        let headings = [&["student", "status"], self.columns, &["fix_first"]].concat();
        let mut table = vec![headings.into_iter().map(String::from).collect::<Vec<_>>()];
        for (name, outcome) in rows {
            let (status, marks, fix) = outcome.cells(self.columns.len());
            let fix = fix.unwrap_or_default();
            let [name, fix] = if flags.csv {
                [&name, fix].map(csv::text)
            } else {
                // The advice after the slip is for the student.
                [name, excerpt(fix.split("; ").next().unwrap_or(fix))].map(|it| escape(&it).into())
            };
            table.push([vec![name, status.into()], marks, vec![fix]].concat());
        }
        if flags.csv {
            return csv::print(table);
        }
        let students = counted(folders.len(), "student");
        let cards = flags.folder.join("NAME").join("card.txt");
        let summary = format!(
            "{students}, seed {seed}. Each card is in {}.",
            cards.display()
        );
        output::print_plain(|out| writeln!(out, "{}\n{}", aligned(table), escape(&summary)))
    }

    /// A student in the JSON.
    fn json_row(&self, (name, outcome): (String, &Outcome)) -> Result<Value> {
        let (status, _, fix_first) = outcome.cells(self.columns.len());
        let card: Value = match outcome {
            Outcome::Graded(card) => serde_json::from_str(&card.json)?,
            _ => Value::Null,
        };
        Ok(json!({"student": name, "status": status, "fix_first": fix_first, "card": card}))
    }

    /// Builds and grades one student's program, and stores the card. An error is our own trouble.
    pub(super) fn grade_student(&self, (home, seed): Student) -> Result<Outcome> {
        let home = home.as_deref().map(Path::new);
        let folder = self
            .flags
            .folder
            .join(home.and_then(Path::file_name).unwrap_or_default());
        let graded = || {
            if let Some(why) = self.build(home)? {
                return Ok(Outcome::BuildFailed(why));
            }
            let program = match Program::parse(self.command_line, home) {
                Ok(program) => program,
                Err(why) => return Ok(Outcome::CannotStart(format!("{why:#}"))),
            };
            if let Some(script) = program.missing_script().map(quote) {
                return Ok(Outcome::CannotStart(format!("{script}: no such file")));
            }
            let submission = Submission {
                name: self.command_line,
                program,
                seed: &seed.as_str().into(),
                folder: &folder,
                is_watched: false,
            };
            (self.grade)(&submission).map(Outcome::Graded)
        };
        let outcome = match graded() {
            Err(why) if why.is::<CannotStart>() => {
                Outcome::CannotStart(why.root_cause().to_string())
            }
            outcome => outcome?,
        };
        if !matches!(outcome, Outcome::Graded(_)) {
            super::remove_cases(&folder)?;
        }
        if home.is_some() {
            store_card(&folder, &heading(self.command_line, &seed), &outcome)?;
        }
        Ok(outcome)
    }
}

/// Writes `outcome` as `card.txt` in `folder`, to be handed to the student.
fn store_card(folder: &Path, heading: &str, outcome: &Outcome) -> Result<()> {
    let path = folder.join("card.txt");
    let start = process::read_start(&path, 15);
    ensure!(
        start.is_none_or(|start| start == b"Report card for "),
        "{} is in the way, and is not ours; move it or set another --folder",
        path.display()
    );
    let explain = |what, why: &str| {
        let lines: Vec<_> = why.lines().map(escape).collect();
        format!("{heading}\n\n{what}: {}\n", lines.join("\n"))
    };
    let text = match outcome {
        Outcome::Graded(card) => card.text.clone(),
        Outcome::BuildFailed(why) => explain("The build failed", why),
        Outcome::CannotStart(why) => explain("It cannot start", why),
    };
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    replace::write(&path, |out| out.write_all(text.as_bytes()))
}

/// `table` in columns, with its headings in words and its marks to the right.
fn aligned(mut table: Vec<Vec<String>>) -> String {
    for heading in &mut table[0] {
        *heading = heading[..1].to_uppercase() + &heading[1..].replace('_', " ");
    }
    let (mut lines, last) = (vec![String::new(); table.len()], table[0].len() - 1);
    for column in 0..=last {
        let width = table
            .iter()
            .map(|row| row[column].width())
            .max()
            .unwrap_or(0);
        for (line, row) in lines.iter_mut().zip(&table) {
            let (cell, padding) = (&row[column], " ".repeat(width - row[column].width()));
            let is_mark = (2..last).contains(&column);
            line.extend(if is_mark {
                [&padding, cell, "  "]
            } else {
                [cell, &padding, "  "]
            });
        }
    }
    lines
        .iter()
        .flat_map(|line| [line.trim_end(), "\n"])
        .collect()
}

/// What was handed in to the folder `class`, by name, but for hidden files and our own `results`.
/// `setting` is where the user named it.
pub(crate) fn submissions(class: &Path, results: &Path, setting: &str) -> Result<Vec<PathBuf>> {
    let context = || format!("cannot read the folder {} of {setting}", class.display());
    let mut paths = Vec::new();
    for entry in fs::read_dir(class).with_context(context)? {
        let entry = entry.with_context(context)?;
        let (name, path) = (entry.file_name(), entry.path());
        // Unpacking an archive from a Mac leaves this folder.
        let is_hidden = name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX";
        if !is_hidden && !platform::is_same_file(&path, results) {
            paths.push(path);
        }
    }
    paths.sort();
    for path in &paths {
        warn_of_archive(path);
    }
    Ok(paths)
}

/// Warns if `path` is an archive that has not been unpacked into a folder of its name.
fn warn_of_archive(path: &Path) {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let endings = [
        ".zip", ".tar", ".tar.gz", ".tgz", ".tar.xz", ".tar.bz2", ".rar", ".7z",
    ];
    let ending = endings
        .iter()
        .find(|it| name.to_ascii_lowercase().ends_with(*it));
    if let Some(stem) = ending.map(|ending| &name[..name.len() - ending.len()])
        && path.is_file()
        && !path.with_file_name(stem).is_dir()
    {
        output::warn(format_args!(
            "{} is an unopened archive; unpack it into a folder of its own",
            path.display()
        ));
    }
}
