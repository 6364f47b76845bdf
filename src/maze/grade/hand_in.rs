//! What the statement wants in the repository, besides a program that works.

use super::finding::Item;
use crate::card::HandIn;
use crate::limits::{Exit, Run};
use crate::text::{self, excerpt};

/// The targets that the Makefile must have.
const TARGETS: [&str; 5] = ["install", "run", "debug", "clean", "lint"];

/// The tools that the code must pass, each with its arguments. The statement wants type annotations
/// on every function. A module that this machine lacks is not the student's fault.
#[rustfmt::skip]
pub(crate) const LINTERS: [(&str, &[&str]); 2] = [
    ("flake8", &[".", "--jobs=1", "--extend-exclude=.*/*,venv,env,build"]),
    ("mypy", &[".", "--disallow-untyped-defs", "--ignore-missing-imports", "--exclude=^(venv|env|build)/", "--cache-dir=/dev/null"]),
];

/// What a repository lacks, given the `names` of the files at its top and the text of its `makefile`.
pub(crate) fn hand_in(names: &[String], makefile: Option<&str>) -> HandIn {
    let names: Vec<String> = names.iter().map(|name| name.to_lowercase()).collect();
    let has = |wanted: &str| names.iter().any(|name| name == wanted);
    let has_stem = |stem| {
        names
            .iter()
            .any(|name| name.split('.').next() == Some(stem))
    };
    let has_package = names.iter().any(|name| {
        // Building turns a name such as mazegen-ana into mazegen_ana.
        (name.starts_with("mazegen-") || name.starts_with("mazegen_"))
            && [".whl", ".tar.gz"]
                .iter()
                .any(|ending| name.ends_with(ending))
    });
    let targets = makefile.map(missing_targets).unwrap_or_default();
    let items = [
        (has_stem("readme"), Item::File("README.md")),
        (has_stem("license") || has_stem("licence"), Item::Licence),
        (has(".gitignore"), Item::File(".gitignore")),
        (has("config.txt"), Item::File("config.txt")),
        (makefile.is_some(), Item::File("Makefile")),
        (targets.is_empty(), Item::Targets(targets)),
        (has_package, Item::Package),
    ];
    let missing = items.into_iter().filter(|(is_there, _)| !is_there);
    HandIn {
        missing: missing.map(|(_, item)| item.into()).collect(),
        not_checked: Vec::new(),
    }
}

/// The required targets that `makefile` has no rule for.
fn missing_targets(makefile: &str) -> Vec<&'static str> {
    let mut missing = TARGETS.to_vec();
    for line in text::lines(makefile).map(|line| line.text) {
        // A colon also stands in commands, in comments and in assignments such as `run := 1`.
        if let Some((targets, rest)) = line.split_once(':')
            && !line.starts_with('\t')
            && !targets.contains(['#', '='])
            && !rest.starts_with('=')
        {
            missing.retain(|wanted| targets.split_whitespace().all(|target| target != *wanted));
        }
    }
    missing
}

/// Adds to `hand_in` what the `run` of `linter` found. There is no run if it is not installed.
pub(crate) fn record_lint(hand_in: &mut HandIn, linter: &'static str, run: Option<&Run>) {
    // A pyenv shim exits with 127 for a tool that only another Python has.
    let Some(run) = run.filter(|run| run.exit != Exit::Returned(127)) else {
        return hand_in.not_checked.push(Item::NoLinter(linter).into());
    };
    let printed = String::from_utf8_lossy(&run.stdout);
    let is_problem = |line: &&str| line.contains(".py:") && !line.contains(": note:");
    let problems: Vec<&str> = printed.lines().filter(is_problem).collect();
    match problems.first() {
        _ if run.exit == Exit::Returned(0) => {}
        Some(first) => {
            let (count, first) = (problems.len(), excerpt(first.trim_start_matches("./")));
            hand_in.missing.push(
                Item::Lint {
                    linter,
                    count,
                    first,
                }
                .into(),
            );
        }
        None => hand_in
            .not_checked
            .push(Item::LinterFailed(linter, run.exit).into()),
    }
}
