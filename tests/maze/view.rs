//! The full-screen view in other terminals, and under a shell's job control.

use std::process::Command;

use crate::common::TOOL;
use crate::common::terminal::Terminal;
use crate::{CONFIG, with_config};

#[test]
fn ctrl_z_gives_the_terminal_to_the_shell_until_fg() {
    let scratch = with_config(CONFIG);
    let script = r#"set -m; "$0" maze config.txt; echo stopped; read line; fg"#;
    let mut shell = Command::new("sh");
    let mut terminal = Terminal::start(
        shell
            .args(["-c", script, TOOL])
            .current_dir(scratch.path("")),
    );
    terminal
        .wait_for("4 quit")
        .press("\x1a")
        .wait_for("stopped");
    assert!(terminal.is_restored());
    terminal.press("\r").wait_for("4 quit");
    assert!(!terminal.is_restored());
    terminal.press("2").wait_for("show path");
    assert_eq!(terminal.press("q").end().code(), Some(0));
    assert!(terminal.is_restored());
}

#[test]
fn a_terminal_gets_only_the_colours_that_it_has() {
    let scratch = with_config(CONFIG);
    for (name, path_colour) in [("linux", "\x1b[35m"), ("xterm-256color", "\x1b[38;5;163m")] {
        let output = Command::new(TOOL)
            .args(["maze", "config.txt"])
            .current_dir(scratch.path(""))
            .envs([("TERM", name), ("CLICOLOR_FORCE", "1")])
            .env_remove("NO_COLOR")
            .env_remove("COLORTERM")
            .output();
        let drawing = String::from_utf8(output.unwrap().stdout).unwrap();
        assert!(drawing.contains(path_colour), "{drawing}");
        assert_eq!(drawing.contains("8;5;"), name != "linux");
    }
}
