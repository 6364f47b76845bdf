//! The configs, and the reading of files and screens.

use super::attempt::screen_text;
use super::portuguese::TITLES;
use super::*;
use crate::card::Language;
use crate::limits::{Exit, Run, Usage};
use crate::maze::MazeGenerator;

fn cases(config: &str, pac_man: bool) -> Vec<Case> {
    let syllabus = Syllabus {
        seed: 1.into(),
        extra_keys: ExtraKeys::of(config),
        pac_man,
    };
    syllabus.cases()
}

#[test]
fn a_seed_fixes_the_configs() {
    let cases = cases("", true);
    let ends = |index: usize| cases[index].config.lines().collect::<Vec<_>>()[2..4].join(" ");
    assert_eq!(
        [1, 12].map(ends),
        ["ENTRY=20,12 EXIT=0,5", "ENTRY=27,6 EXIT=16,1"]
    );
}

#[test]
fn a_file_is_whole_only_with_all_of_its_path() {
    let file = MazeGenerator::new(5, 4)
        .seed(1)
        .generate()
        .unwrap()
        .to_hex();
    for length in 0..=file.len() {
        assert_eq!(
            is_whole(&file.as_bytes()[..length]),
            length + 1 >= file.len(),
            "{length}"
        );
    }
    assert!(is_whole(b"ff\r\n\r\n(0, 0)\r\n(1, 0)\r\nright\r\n"));
}

#[test]
fn a_screen_keeps_its_words_and_loses_its_codes_and_drawings() {
    let sent = "\x1b]0;title\x07\x1b(0lqqk\x1b(B\x1b[1;31mError\x1b[m:\x1b[3Cno\x1b[5;1H+-- E --+\r\nmenu\rmenu\x1b[é";
    assert_eq!(screen_text(sent.as_bytes()), "Error: no\nmenu\n");
}

#[test]
fn every_case_has_the_students_keys_and_a_seed_of_its_own() {
    let config =
        "# STYLE=old\r\nwidth=9\r\nEXIT_COLOUR = red\r\nUSE_SEED=True\r\nmy_seed = None\r\n[x]";
    let cases = cases(config, true);
    let seeds = cases.iter().map(|case| {
        let (before, seed) = case
            .config
            .split_once("EXIT_COLOUR = red\nUSE_SEED=True\nmy_seed = ")
            .unwrap();
        assert!(!before.contains("STYLE") && !before.contains("width"));
        seed.trim_end().parse().unwrap()
    });
    let seeds: std::collections::BTreeSet<u32> = seeds.collect();
    assert!(seeds.len() > 50);
}

#[test]
fn every_title_has_its_portuguese() {
    for Case { label, .. } in [cases("", true), cases("", false)].concat() {
        let is_known = |title: &str| TITLES.iter().any(|(english, _)| *english == title);
        assert!(is_known(label.part), "{}", label.part);
        // A size, a line of a config and a file's name are the same in every language.
        for title in [label.topic, &label.name] {
            let is_literal = title.starts_with(char::is_numeric) || title.contains(['=', '.']);
            assert!(is_known(title) || is_literal, "{title}");
        }
    }
}

#[test]
fn the_hand_in_lists_what_is_missing() {
    let cell = |names: &str, makefile| {
        let names: Vec<String> = names.split(' ').map(String::from).collect();
        hand_in(&names, makefile)
            .items(Language::English)
            .join("; ")
    };
    let all = "README.md LICENSE .gitignore config.txt mazegen-1.0.0-py3-none-any.whl";
    assert_eq!(
        cell(all, Some("install run :\r\ndebug: run\nclean:\nlint::\n")),
        ""
    );
    let makefile = ".PHONY: lint\ninstall:\n\trun: x\ndebug := 1\n# clean:\nlint-strict:\n";
    assert_eq!(
        cell(all, Some(makefile)),
        "Makefile targets (run, debug, clean, lint)"
    );
    assert_eq!(
        cell("mazegen.py mazegen-notes.txt", None),
        "README.md; a licence (LICENSE.md); .gitignore; config.txt; Makefile; \
         the package (mazegen-*.whl or mazegen-*.tar.gz)"
    );
}

#[test]
fn a_linter_that_did_not_run_is_not_held_against_the_student() {
    let run = |code, printed: &str| Run {
        exit: Exit::Returned(code),
        usage: Usage::default(),
        stdout: printed.into(),
        stderr: Vec::new(),
    };
    let mut hand_in = crate::card::HandIn::default();
    for run in [
        run(0, ""),
        run(1, "./a.py:1:1: F401 os\n./a.py:2:1: E302\n"),
        run(2, "oops"),
        run(127, ""),
    ] {
        record_lint(&mut hand_in, "flake8", Some(&run));
    }
    assert_eq!(
        hand_in.items(Language::English).join("; "),
        "a clean flake8 (2 problems, the first: a.py:1:1: F401 os)"
    );
    let reasons: Vec<String> = hand_in
        .not_checked
        .iter()
        .map(ToString::to_string)
        .collect();
    assert_eq!(reasons, ["flake8 exited with 2", "flake8 is not installed"]);
}
