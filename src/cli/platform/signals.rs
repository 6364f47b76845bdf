//! Signals that end the process, such as Ctrl-C.
//!
//! We hold such a signal back while there is something to clean up. When we then obey it, we first
//! put the terminal back as we found it.

use std::io;
use std::mem::MaybeUninit;
use std::ptr;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicUsize};
use std::sync::{LazyLock, OnceLock};

use nix::libc::{self, SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ, c_int};
use nix::sys::signal::{Signal, killpg};
use nix::sys::termios::{LocalFlags, SetArg, Termios, tcgetattr, tcsetattr};
use nix::unistd::{getpgrp, tcgetpgrp};
use signal_hook::low_level;

/// The signals that ask a process to end.
const REQUESTS_TO_END: [c_int; 6] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGXFSZ];

/// How many [`DeferredSignals`] exist.
static HOLDERS: AtomicUsize = AtomicUsize::new(0);
/// The signal that is being held back, or 0.
static PENDING: AtomicI32 = AtomicI32::new(0);

/// The terminal's first settings, and the escape codes that undo what we do to its screen.
static TERMINAL: OnceLock<(libc::termios, &[u8])> = OnceLock::new();
/// Whether a [`TerminalGuard`] exists.
static IS_TERMINAL_TAKEN: AtomicBool = AtomicBool::new(false);

/// Installs the signal handlers on first use. They cannot be removed, so they stay for good.
static HANDLERS: LazyLock<io::Result<()>> = LazyLock::new(|| {
    // A signal that we were told to ignore, as by `nohup`, must stay ignored.
    for signal in REQUESTS_TO_END {
        if !is_ignored(signal) {
            // SAFETY: `receive` uses only atomics and calls that are safe in a signal handler.
            unsafe { low_level::register(signal, move || receive(signal)) }?;
        }
    }
    Ok(())
});

/// While one of these exists, a request to end waits. Dropping the last one then ends the process
/// by that signal.
pub(crate) struct DeferredSignals {
    /// Whether Ctrl-C stops only the work in hand.
    survives_ctrl_c: bool,
    /// The terminal's settings, if its echo has been turned off.
    echoing: Option<Termios>,
}

impl DeferredSignals {
    /// Starts to hold signals back.
    pub(crate) fn begin() -> io::Result<Self> {
        HANDLERS.as_ref().map_err(io::Error::kind)?;
        HOLDERS.fetch_add(1, SeqCst);
        Ok(Self {
            survives_ctrl_c: false,
            echoing: None,
        })
    }

    /// Lets the process live on after Ctrl-C.
    pub(crate) const fn forgiving_ctrl_c(mut self) -> Self {
        self.survives_ctrl_c = true;
        self
    }

    /// Keeps typed keys off the screen meanwhile. An echoed `^C` would push the cursor off a
    /// spinner's line, which could then not be cleared.
    pub(crate) fn without_echo(mut self) -> Self {
        self.echoing = tcgetattr(io::stdin()).ok();
        if let Some(mut settings) = self.echoing.clone() {
            settings.local_flags.remove(LocalFlags::ECHO);
            set_terminal(&settings);
        }
        self
    }

    /// Whether a request to end is waiting.
    pub(crate) fn is_pending() -> bool {
        PENDING.load(SeqCst) != 0
    }
}

impl Drop for DeferredSignals {
    fn drop(&mut self) {
        if let Some(settings) = &self.echoing {
            set_terminal(settings);
        }
        if self.survives_ctrl_c {
            let _ = PENDING.compare_exchange(SIGINT, 0, SeqCst, SeqCst);
        }
        HOLDERS.fetch_sub(1, SeqCst);
        obey_unless_deferred();
    }
}

/// While this exists, a signal that ends the process restores the terminal first.
pub(crate) struct TerminalGuard;

impl TerminalGuard {
    /// Remembers the settings of standard input. `reset` is the escape codes to send as well.
    pub(crate) fn begin(reset: &'static str) -> io::Result<Self> {
        HANDLERS.as_ref().map_err(io::Error::kind)?;
        let settings = tcgetattr(io::stdin())?;
        TERMINAL.get_or_init(|| (settings.into(), reset.as_bytes()));
        IS_TERMINAL_TAKEN.store(true, SeqCst);
        Ok(Self)
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        IS_TERMINAL_TAKEN.store(false, SeqCst);
    }
}

/// Gives the terminal `settings`, unless we run in the background. The system suspends a background
/// process that changes its terminal.
fn set_terminal(settings: &Termios) {
    if tcgetpgrp(io::stdin()) == Ok(getpgrp()) {
        // It fails only when the terminal has gone.
        let _ = tcsetattr(io::stdin(), SetArg::TCSANOW, settings);
    }
}

/// Stops our whole job, as Ctrl-Z does outside raw mode, and returns when it is continued.
pub(crate) fn suspend() {
    // A group may always signal itself.
    let _ = killpg(getpgrp(), Signal::SIGTSTP);
}

/// The signal handler.
fn receive(signal: c_int) {
    // We may live on after Ctrl-C, so it must not replace a waiting signal that has to end us.
    if signal != SIGINT || !DeferredSignals::is_pending() {
        PENDING.store(signal, SeqCst);
    }
    obey_unless_deferred();
}

/// Ends the process by the pending signal, if there is one and nothing holds it back.
fn obey_unless_deferred() {
    let signal = PENDING.load(SeqCst);
    if signal == 0 || HOLDERS.load(SeqCst) > 0 {
        return;
    }
    if let Some((settings, reset)) = TERMINAL.get()
        && IS_TERMINAL_TAKEN.load(SeqCst)
    {
        // SAFETY: both only read what they are given. If the terminal has gone, they just fail.
        unsafe {
            libc::tcsetattr(libc::STDIN_FILENO, libc::TCSANOW, settings);
            libc::write(libc::STDOUT_FILENO, reset.as_ptr().cast(), reset.len());
        }
    }
    // For these signals it does not return.
    let _ = low_level::emulate_default_handler(signal);
}

/// Whether we were started with `signal` ignored.
fn is_ignored(signal: c_int) -> bool {
    let mut action = MaybeUninit::<libc::sigaction>::zeroed();
    // SAFETY: with no new action the call only fills `action`, for which zeros are valid too.
    unsafe {
        libc::sigaction(signal, ptr::null(), action.as_mut_ptr());
        action.assume_init().sa_sigaction == libc::SIG_IGN
    }
}
