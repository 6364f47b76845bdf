//! The prompt and the studies under a pseudo-terminal.

use std::os::unix::process::ExitStatusExt;

use nix::sys::signal::Signal;

use crate::common::Scratch;
use crate::common::terminal::{CTRL_C, Terminal};
use crate::save;

/// A game whose moves take long to prove: off the book, and with most cells free.
const HARD: &str = "f4 g3 h4 h3 g2 h1 h2 g1 f1 e2";

fn prompt(scratch: &Scratch, flags: &[&str]) -> Terminal {
    let mut terminal = Terminal::run(scratch, &[&["rastros"], flags].concat());
    terminal.wait_for(", player 1>");
    terminal
}

#[test]
fn every_pasted_line_is_obeyed_in_order() {
    for keys in [
        "\x1b[200~d4\r\n\r\ne4\r\nzz\r\ne3\r\ngr game\r\nQ\x1b[201~\r",
        "d4\re4\rzz\re3\rgr game\rQ\r",
    ] {
        let scratch = Scratch::new();
        let mut terminal = prompt(&scratch, &[]);
        assert_eq!(terminal.press(keys).end().code(), Some(0));
        assert_eq!(scratch.read("game"), save("d4 e4 e3"));
        assert!(
            terminal
                .screen()
                .contains("round 2, player 2> gr game\nSaved")
        );
    }
}

#[test]
fn lines_typed_while_it_thinks_are_kept() {
    let scratch = Scratch::new();
    scratch.write("game", save(HARD));
    let mut terminal = prompt(&scratch, &["game", "--time", "0.3"]);
    terminal.press("analyze\r").wait_for("analyze\n");
    assert_eq!(terminal.press("d3\rc4\rgr game\rQ\r").end().code(), Some(0));
    assert_eq!(scratch.read("game"), save(&format!("{HARD} d3 c4")));
}

#[test]
fn a_signal_leaves_the_terminal_as_it_was() {
    for signal in [Signal::SIGTERM, Signal::SIGHUP] {
        let scratch = Scratch::new();
        let mut terminal = prompt(&scratch, &[]);
        assert_eq!(terminal.signal(signal).end().signal(), Some(signal as i32));
        assert!(terminal.is_restored(), "{signal}");
    }
}

#[test]
fn ctrl_c_clears_the_spinner_and_ends_the_command_but_not_the_prompt() {
    let scratch = Scratch::new();
    scratch.write("game", save(HARD));
    let mut command = Terminal::run(&scratch, &["rastros", "analyze", "game", "--time", "600"]);
    let ended = command.wait_for("analyzing").press(CTRL_C).end();
    assert_eq!(ended.signal(), Some(Signal::SIGINT as i32));
    assert!(command.is_restored() && command.screen().trim().is_empty());

    let mut terminal = prompt(&scratch, &["--time", "600"]);
    terminal.press("ler game\ranalyze\r").wait_for("analyzing");
    terminal.press(CTRL_C).wait_for("Player 1 is to move.");
    assert!(!terminal.screen().contains("analyzing"));
    assert_eq!(terminal.press("Q\r").end().code(), Some(0));
}

#[test]
fn gr_asks_only_before_it_replaces_what_is_not_a_save() {
    let scratch = Scratch::new();
    scratch.write("notes", "my notes");
    scratch.write("old", save("d4"));
    let mut terminal = prompt(&scratch, &[]);
    terminal.press("gr old\r").wait_for("Saved to old.");
    terminal
        .press("\x1b[200~gr notes\ry\x1b[201~\r")
        .wait_for("Replace it? [y/N]");
    terminal.press("\r").wait_for("Not saved");
    assert_eq!(scratch.read("notes"), "my notes");
    terminal.press("gr notes\rY\r").wait_for("Saved to notes.");
    assert_eq!(
        [scratch.read("notes"), scratch.read("old")],
        [save(""), save("")]
    );
}
