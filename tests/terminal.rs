//! The Rastros prompt and the maze view under a real pseudo-terminal.
#![cfg(unix)]

mod common;

use std::os::unix::process::ExitStatusExt;

use common::Scratch;
use common::terminal::{CTRL_C, DOWN, Terminal, UP};
use nix::sys::signal::Signal;

const CONFIG: &str =
    "WIDTH=20\nHEIGHT=15\nENTRY=0,0\nEXIT=19,14\nOUTPUT_FILE=maze.txt\nPERFECT=False\nSEED=42\n";

fn maze_view(scratch: &Scratch) -> Terminal {
    scratch.write("config.txt", CONFIG);
    let mut terminal = Terminal::run(scratch, &["maze", "config.txt"]);
    terminal.wait_for("4 quit");
    assert!(!terminal.is_restored());
    terminal
}

fn prompt(scratch: &Scratch, flags: &[&str]) -> Terminal {
    let mut terminal = Terminal::run(scratch, &[&["rastros"], flags].concat());
    terminal.wait_for("round 1, player 1>");
    terminal
}

#[test]
fn the_maze_view_obeys_keys_and_gives_the_terminal_back() {
    let scratch = Scratch::new();
    let mut terminal = maze_view(&scratch);
    let first = scratch.read("maze.txt");
    terminal.press("2").wait_for("hide path");
    terminal.press(DOWN).wait_for("You are at 0,1 after 1 step");
    terminal.press("a").wait_until_gone("backtracker");
    assert_eq!(terminal.press("q").end().code(), Some(0));
    assert_ne!(scratch.read("maze.txt"), first);
    assert!(terminal.is_restored() && terminal.screen().contains("seed 42"));
}

#[test]
fn ctrl_c_ends_the_maze_view() {
    let scratch = Scratch::new();
    let mut terminal = maze_view(&scratch);
    assert_eq!(terminal.press(CTRL_C).end().code(), Some(130));
    assert!(terminal.is_restored());
}

#[test]
fn a_signal_ends_the_maze_view_with_the_terminal_restored() {
    for signal in [Signal::SIGTERM, Signal::SIGHUP, Signal::SIGINT] {
        let scratch = Scratch::new();
        let mut terminal = maze_view(&scratch);
        assert_eq!(terminal.signal(signal).end().signal(), Some(signal as i32));
        assert!(terminal.is_restored(), "{signal}");
    }
}

#[test]
fn the_prompt_edits_lines_and_recalls_them() {
    let scratch = Scratch::new();
    let mut terminal = prompt(&scratch, &[]);
    terminal.press("d9\x7f4\r").wait_for("round 1, player 2>");
    terminal.press(UP).wait_for("round 1, player 2> d4");
    terminal.press("\x15gr game\r").wait_for("aved");
    assert_eq!(terminal.press("Q\r").end().code(), Some(0));
    assert!(scratch.read("game").ends_with("01: d4\n") && terminal.is_restored());
}

#[test]
fn ctrl_c_at_the_prompt_drops_the_line_and_keeps_the_game() {
    let scratch = Scratch::new();
    let mut terminal = prompt(&scratch, &[]);
    terminal.press("d4\r").wait_for("round 1, player 2>");
    terminal.press("e4").wait_for("player 2> e4");
    terminal.press(CTRL_C).wait_for("Ctrl-D to quit.\nround 1");
    terminal.press("c3\r").wait_for("round 2, player 1>");
    assert_eq!(terminal.press("\x04").end().code(), Some(0));
    assert!(terminal.is_restored());
}
