//! The commands that the README and the docs show, against the output shown with them.
#![cfg(unix)]

mod common;

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use common::{Scratch, TOOL};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn page(name: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(name)).unwrap()
}

/// What the page's code blocks in `language` hold.
fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .collect()
}

/// Runs the page's `console` blocks in order in one folder, and returns how many commands ran.
fn run_examples(name: &str) -> usize {
    let scratch = Scratch::new();
    scratch.write("config.txt", page("config.txt"));
    symlink(Path::new(ROOT).join("fixtures"), scratch.path("fixtures")).unwrap();
    let transcript = format!("\n{}", blocks(&page(name), "console").concat());
    let examples: Vec<_> = transcript.trim_end().split("\n$ ").skip(1).collect();
    for example in &examples {
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        let run = Command::new("sh")
            .current_dir(scratch.path(""))
            .args(["-c", &format!("tool() {{ \"$0\" \"$@\"; }}; {command}")])
            .arg(TOOL)
            .output()
            .unwrap();
        assert!(run.status.success(), "{name}: {command}: {run:?}");
        let printed = String::from_utf8(run.stdout).unwrap();
        assert_eq!(printed.trim_end(), shown, "{name}: {command}");
    }
    examples.len()
}

#[test]
fn the_commands_print_what_is_shown() {
    for name in ["README.md", "docs/wordsearch.md", "docs/rastros.md"] {
        assert!(run_examples(name) > 0, "{name}");
    }
}

#[test]
fn the_configs_shown_make_a_maze_without_a_warning() {
    for (name, language) in [
        ("README.md", "ini"),
        ("docs/maze.md", "ini"),
        ("docs/maze.md", "toml"),
    ] {
        let (scratch, config) = (Scratch::new(), format!("config.{language}"));
        scratch.write(&config, blocks(&page(name), language)[0]);
        let run = scratch.run(&["maze", &config, "--quiet", "--seed", "1"]);
        assert_eq!(run.succeeded().stderr, "", "{name}");
        scratch.run(&["maze", "check", "maze.txt"]).succeeded();
    }
}

#[test]
fn every_link_leads_to_a_file() {
    let docs = fs::read_dir(Path::new(ROOT).join("docs")).unwrap();
    let pages = docs.map(|entry| entry.unwrap().path());
    for path in pages.chain([Path::new(ROOT).join("README.md")]) {
        let Ok(text) = fs::read_to_string(&path) else {
            continue;
        };
        for link in text.split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            let is_there = target.is_empty() || path.with_file_name(target).exists();
            assert!(is_there || target.contains("://"), "{path:?}: {target}");
        }
    }
}
