//! Results on standard output, and messages on standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};

use crate::text;

/// The exit code for wrong arguments.
pub(super) const WRONG_ARGUMENTS: u8 = 2;

/// When a write first met a closed pipe.
static READER_LEFT: OnceLock<Instant> = OnceLock::new();

/// Prints what `content` writes, byte for byte.
pub(super) fn print_plain(content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    send(io::stdout().lock(), content)
}

/// Prints what `content` writes, without its colours where they are not wanted.
pub(super) fn print_styled(content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    send(anstream::stdout().lock(), content)
}

/// Prints `value` as indented JSON.
pub(super) fn print_json(value: &impl serde::Serialize) -> Result<()> {
    print_plain(|out| {
        serde_json::to_writer_pretty(&mut *out, value)?;
        writeln!(out)
    })
}

/// Writes through a buffer and flushes it, so that a full disk is noticed.
fn send(stream: impl Write, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, stream);
    content(&mut out)
        .and_then(|()| out.flush())
        .or_else(forgive_closed_pipe)
        .context("cannot write to standard output")
}

/// A reader that leaves, as `head` does, ends the printing and not the work.
pub(super) fn forgive_closed_pipe(error: io::Error) -> io::Result<()> {
    if error.kind() != io::ErrorKind::BrokenPipe {
        return Err(error);
    }
    READER_LEFT.get_or_init(Instant::now);
    Ok(())
}

/// How long ago the reader of our output left, if it has.
pub(super) fn unread_for() -> Option<Duration> {
    READER_LEFT.get().map(Instant::elapsed)
}

/// The error for flags that are wrong only together. It ends with the exit code of any wrong argument.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct WrongArguments(String);

/// [`WrongArguments`] that says `problem`.
pub(super) fn wrong_arguments(problem: impl Into<String>) -> anyhow::Error {
    WrongArguments(problem.into()).into()
}

/// Tells the user something that is not part of the result.
pub(super) fn note(message: impl Display) {
    tell(Style::new(), "", message);
}

/// Warns of something that does not stop the command.
pub(super) fn warn(message: impl Display) {
    tell(AnsiColor::Yellow.on_default().bold(), "warning: ", message);
}

/// Says why a command failed or was refused.
pub(super) fn error(message: impl Display) {
    tell(AnsiColor::Red.on_default().bold(), "error: ", message);
}

/// Writes to standard error, with control characters escaped: messages repeat users' text.
fn tell(style: Style, label: &str, message: impl Display) {
    let message = message.to_string();
    let lines: Vec<_> = message.split('\n').map(text::escape).collect();
    // When standard error fails too, there is nowhere left to say so.
    let _ = writeln!(
        anstream::stderr(),
        "{style}{label}{style:#}{}",
        lines.join("\n")
    );
}
