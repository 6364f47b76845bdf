//! The completions in real shells, and the manual pages in mandoc. CI installs those programs and
//! runs `cargo test --test shells -- --ignored`.
#![cfg(unix)]

mod common;

use std::process::Command;

use common::Scratch;
use common::terminal::Terminal;

/// What is typed before Tab, and what must then be on offer.
const CASES: [(&str, &[&str]); 11] = [
    ("tool ras", &["rastros-bot"]),
    ("tool maze c", &["check", "config.txt"]),
    ("tool maze conf", &["config.txt"]),
    ("tool maze config.txt --qu", &["--quiet"]),
    ("tool maze config.txt --algorithm ", &["wilson", "kruskal"]),
    ("tool maze --seed 1 conf", &["config.txt"]),
    ("tool maze check --config config.txt wor", &["words.txt"]),
    ("tool wordsearch wor", &["words.txt"]),
    ("tool wordsearch generate words.txt --level ", &["3", "5"]),
    ("tool rastros jo", &["jog01"]),
    ("tool rastros analyze jo", &["jog01"]),
];

/// A folder with some files to complete, and the completions for `shell` in `script`.
fn folder_for(shell: &str) -> Scratch {
    let scratch = Scratch::new();
    for name in ["config.txt", "words.txt", "jog01"] {
        scratch.write(name, "");
    }
    scratch.write(
        "script",
        scratch.run(&["completions", shell]).succeeded().stdout,
    );
    scratch
}

/// Types each case into a new interactive shell, once it has run `setup`.
fn press_tab_in(shell: &str, flags: &[&str], setup: &str) {
    let scratch = folder_for(shell);
    for (typed, offers) in CASES {
        let mut command = Command::new(shell);
        command.args(flags).current_dir(scratch.path(""));
        let mut terminal = Terminal::start(command.env("HOME", scratch.path("")));
        terminal.press(&format!("{setup}; source ./script; PS1=ready$((1+1))\r"));
        terminal.wait_for("ready2").press(&format!("{typed}\t\t"));
        for offer in offers {
            terminal.wait_for(offer);
        }
    }
}

#[test]
#[ignore = "needs bash"]
fn bash_completes_commands_flags_values_and_files() {
    press_tab_in("bash", &["--norc"], "bind 'set show-all-if-ambiguous on'");
}

#[test]
#[ignore = "needs zsh"]
fn zsh_completes_commands_flags_values_and_files() {
    press_tab_in("zsh", &["-f"], "autoload compinit; compinit -u");
}

#[test]
#[ignore = "needs fish"]
fn fish_completes_commands_flags_values_and_files() {
    let scratch = folder_for("fish");
    for (typed, offers) in CASES {
        let run = Command::new("fish")
            .args([
                "--no-config",
                "-c",
                &format!("source script; complete -C '{typed}'"),
            ])
            .current_dir(scratch.path(""))
            .output()
            .unwrap();
        let offered = String::from_utf8(run.stdout).unwrap();
        assert!(
            offers.iter().all(|offer| offered.contains(offer)),
            "{typed}: {offered}"
        );
    }
}

#[test]
#[ignore = "needs mandoc"]
fn mandoc_finds_no_fault_in_the_manual() {
    let scratch = Scratch::new();
    scratch.run(&["manual", "."]).succeeded();
    let lint = Command::new("sh")
        .args(["-c", "mandoc -T lint *.1"])
        .current_dir(scratch.path(""))
        .output()
        .unwrap();
    assert!(
        lint.status.success(),
        "{}",
        String::from_utf8_lossy(&lint.stdout)
    );
}
