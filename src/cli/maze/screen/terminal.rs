//! Takes the terminal over, and restores it however the program ends.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use crossterm::cursor::{Hide, MoveTo};
use crossterm::style::Print;
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, DisableLineWrap, EndSynchronizedUpdate,
    EnterAlternateScreen,
};
use crossterm::{execute, queue};

use crate::cli::platform::TerminalGuard;

/// Ends a frame that was cut short, drops its colours, shows the cursor, wraps lines, and returns
/// to the first screen.
const RESET: &str = "\x1b[?2026l\x1b[m\x1b[?25h\x1b[?7h\x1b[?1049l";

/// The terminal in raw mode, on its second screen. Dropping it restores both.
pub(super) struct Terminal {
    /// The lines that it shows, so that only those that change are sent again.
    shown: Vec<String>,
    /// Restores it when a signal ends the process.
    _guard: TerminalGuard,
}

impl Terminal {
    /// Takes the terminal over.
    pub(super) fn take_over() -> io::Result<Self> {
        let taken = Self {
            shown: Vec::new(),
            _guard: TerminalGuard::begin(RESET)?,
        };
        exit_when_gone();
        enter().map(|()| taken)
    }

    /// The columns and the rows. If the terminal does not tell, they are the usual ones.
    pub(super) fn size() -> (usize, usize) {
        match terminal::size() {
            Ok((columns @ 1.., rows @ 1..)) => (columns.into(), rows.into()),
            _ => (80, 24),
        }
    }

    /// Shows `lines` from the top.
    pub(super) fn show(&mut self, lines: Vec<String>) -> io::Result<()> {
        let mut bytes = Vec::new();
        queue!(bytes, BeginSynchronizedUpdate)?;
        for (row, line) in (0..=u16::MAX).zip(&lines) {
            if self.shown.get(usize::from(row)) != Some(line) {
                queue!(bytes, MoveTo(0, row), Clear(ClearType::CurrentLine))?;
                bytes.extend_from_slice(line.as_bytes());
            }
        }
        queue!(bytes, EndSynchronizedUpdate)?;
        self.shown = lines;
        let mut out = io::stdout().lock();
        out.write_all(&bytes).and_then(|()| out.flush())
    }

    /// Makes the next frame replace every line.
    pub(super) fn forget(&mut self) {
        self.shown.clear();
    }

    /// Gives the terminal back during `work`, so that a shell can use it, or Ctrl-C stop the work.
    pub(super) fn lend(&mut self, work: impl FnOnce()) -> io::Result<()> {
        leave();
        work();
        self.forget();
        enter()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        leave();
    }
}

/// Switches to raw mode and the second screen.
fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, Hide)
}

/// Gives the terminal back. If it has gone, there is nothing to restore and nobody to tell.
fn leave() {
    let _ = execute!(io::stdout(), Print(RESET));
    let _ = terminal::disable_raw_mode();
}

/// Ends the process if the terminal is closed without a signal, since the key reader would then
/// loop for ever.
/// The view works without this watch, so a thread that cannot start is no error.
fn exit_when_gone() {
    let _ = std::thread::Builder::new().stack_size(1 << 17).spawn(|| {
        while io::stdout().is_terminal() {
            std::thread::sleep(Duration::from_millis(200));
        }
        std::process::exit(1);
    });
}
