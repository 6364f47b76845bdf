//! The terminal, taken over and given back on every way out.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, DisableLineWrap, EnableLineWrap,
    EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};

/// The signals that ask a program to end: hang-up, interrupt, quit and terminate. POSIX fixes
/// their numbers, and a system that lacks one refuses to register it.
const ENDING_SIGNALS: [u8; 4] = [1, 2, 3, 15];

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

/// Starts a thread that restores the terminal before a signal ends the process.
fn restore_on_signals() -> io::Result<()> {
    let caught = Arc::new(AtomicUsize::new(0));
    for signal in ENDING_SIGNALS {
        let _ =
            signal_hook::flag::register_usize(signal.into(), Arc::clone(&caught), signal.into());
    }
    std::thread::Builder::new().spawn(move || {
        loop {
            std::thread::sleep(Duration::from_millis(50));
            if let Ok(signal @ 1..) = i32::try_from(caught.load(Ordering::Relaxed)) {
                // The lock is held to the end, so that no frame follows.
                let mut out = io::stdout().lock();
                restore(&mut out);
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        }
    })?;
    Ok(())
}
