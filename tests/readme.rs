//! The commands that the README and the docs show, against the output shown with them.
#![cfg(unix)]

mod common;

use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use common::{Scratch, TOOL};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A line that stands for any lines left out of a command's output.
const GAP: &str = "[...]\n";

fn page(name: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(name)).unwrap()
}

/// The names of the pages in a folder.
fn pages_in(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(Path::new(ROOT).join(folder)).unwrap();
    let paths = entries.map(|entry| Path::new(folder).join(entry.unwrap().file_name()));
    let pages = paths.filter(|path| path.extension().is_some_and(|it| it == "md"));
    pages.map(|path| path.display().to_string()).collect()
}

/// The page's code blocks: what follows the opening fence, and what the block holds.
fn fenced(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let blocks = page.split("```").skip(1).step_by(2);
    blocks.filter_map(|block| block.split_once('\n'))
}

/// What the page's code blocks in `language` hold.
fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let chosen = fenced(page).filter(|&(label, _)| label == language);
    chosen.map(|(_, text)| text).collect()
}

/// Whether `printed` is `shown`, with any lines in the place of each gap.
fn is_shown(printed: &str, shown: &str) -> bool {
    let Some((before, after)) = shown.split_once(GAP) else {
        return printed == shown;
    };
    printed.strip_prefix(before).is_some_and(|rest| {
        let mut line_ends = rest.match_indices('\n');
        line_ends.any(|(end, _)| is_shown(&rest[end + 1..], after))
    })
}

/// Runs the page's `console` blocks in order in one folder, which holds each block that has a file
/// name after its language. A command must fail if it is shown with an error, and only then.
fn run_examples(name: &str) {
    let (scratch, text) = (Scratch::new(), page(name));
    scratch.write("config.txt", page("config.txt"));
    symlink(Path::new(ROOT).join("fixtures"), scratch.path("fixtures")).unwrap();
    for (label, content) in fenced(&text) {
        if let Some((_, file)) = label.split_once(' ') {
            scratch.write(file, content);
        }
    }
    let programs = Path::new(TOOL).parent().unwrap().display();
    let path = format!("{programs}:{}", env::var("PATH").unwrap());
    let transcript = format!("\n{}", blocks(&text, "console").concat()).replace("\\\n", "");
    let examples: Vec<_> = transcript.trim_end().split("\n$ ").skip(1).collect();
    assert!(!examples.is_empty(), "{name}");
    for example in examples {
        let example = format!("{example}\n");
        let (command, shown) = example.split_once('\n').unwrap();
        let run = Command::new("sh")
            .current_dir(scratch.path(""))
            .env("PATH", &path)
            .env("LANGUAGE", "en")
            .args(["-c", &format!("exec 2>&1; {command}")])
            .output()
            .unwrap();
        let printed = String::from_utf8(run.stdout).unwrap();
        assert!(is_shown(&printed, shown), "{name}: {command}\n{printed}");
        let fails = shown.lines().any(|line| line.starts_with("error: "));
        assert_eq!(run.status.code(), Some(fails.into()), "{name}: {command}");
    }
}

#[test]
fn the_commands_print_what_is_shown() {
    for name in [
        "README.md",
        "docs/reading.md",
        "docs/wordsearch.md",
        "docs/rastros.md",
        "docs/drawings.md",
        "docs/covers.md",
    ] {
        run_examples(name);
    }
}

#[test]
fn each_guide_can_be_followed_from_start_to_end() {
    for name in pages_in("docs/guides") {
        // A class is marked only where its programs can be confined.
        if cfg!(target_os = "linux") || !name.ends_with("marking.md") {
            run_examples(&name);
        }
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

/// The anchors that GitHub gives to the headings of a page.
fn anchors(page: &str) -> Vec<String> {
    let prose = page.split("```").step_by(2).flat_map(str::lines);
    let headings = prose.filter_map(|line| Some(line.strip_prefix('#')?.split_once(' ')?.1));
    let is_dropped = |letter: char| !letter.is_alphanumeric() && !" -_".contains(letter);
    headings
        .map(|heading| heading.to_lowercase().replace(is_dropped, ""))
        .map(|heading| heading.replace(' ', "-"))
        .collect()
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    let folders = ["", "docs", "docs/guides", "docs/internals"];
    let mut broken = Vec::new();
    for name in folders.into_iter().flat_map(pages_in) {
        let path = Path::new(ROOT).join(&name);
        for rest in page(&name).split("](").skip(1) {
            let link = rest.split(')').next().unwrap();
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => path.clone(),
                _ => path.with_file_name(file),
            };
            let has_heading = |text: String| anchors(&text).iter().any(|it| it == heading);
            let is_there = match heading {
                "" => target.exists(),
                _ => fs::read_to_string(target).is_ok_and(has_heading),
            };
            if !is_there && !link.contains("://") {
                broken.push(format!("{name}: {link}"));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
