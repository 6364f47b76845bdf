//! The terminal, taken over and given back on every way out.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, DisableLineWrap, EnableLineWrap,
    EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};

use crate::cli::platform::DeferredSignals;

/// The terminal in raw mode, on its second screen. Dropping it restores both.
pub(super) struct Terminal {
    /// The lines that it shows, so that only those that change are sent again.
    shown: Vec<String>,
}

impl Terminal {
    /// Takes the terminal over.
    pub(super) fn take_over() -> io::Result<Self> {
        restore_on_signals()?;
        terminal::enable_raw_mode()?;
        let taken = Self { shown: Vec::new() };
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, Hide)?;
        Ok(taken)
    }

    /// The columns and the rows. A terminal that does not know gets the usual ones.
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

    /// Leaves raw mode during long `work`, so that Ctrl-C stops it and its progress can show.
    pub(super) fn lend(&mut self, work: impl FnOnce()) -> io::Result<()> {
        execute!(io::stdout(), MoveTo(0, 0), Clear(ClearType::CurrentLine))?;
        terminal::disable_raw_mode()?;
        work();
        self.forget();
        terminal::enable_raw_mode()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore(&mut io::stdout());
    }
}

/// Gives the terminal back. If it has gone, there is nothing to restore and nobody to tell.
fn restore(out: &mut impl Write) {
    let _ = execute!(out, Show, EnableLineWrap, LeaveAlternateScreen);
    let _ = terminal::disable_raw_mode();
}

/// Starts a thread that restores the terminal before a signal ends the process. The main thread
/// cannot be relied on for that: it may be generating, or waiting for a key.
fn restore_on_signals() -> io::Result<()> {
    let signals = DeferredSignals::begin()?;
    std::thread::Builder::new().spawn(move || {
        // On a terminal that has gone without a signal, the key reader would spin for ever.
        while !DeferredSignals::is_pending() && io::stdout().is_terminal() {
            std::thread::sleep(Duration::from_millis(50));
        }
        // The lock is held to the end, so that no frame follows.
        let mut out = io::stdout().lock();
        restore(&mut out);
        drop(signals);
        std::process::exit(1);
    })?;
    Ok(())
}
