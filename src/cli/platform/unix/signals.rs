//! Holds back Ctrl-C and its like while there is something to clean up.

use std::mem::MaybeUninit;
use std::sync::LazyLock;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::{io, ptr};

use nix::libc::{self, SIGHUP, SIGINT, SIGQUIT, SIGTERM, c_int};
use signal_hook::{flag, low_level};

/// The signals that ask a process to end.
const REQUESTS_TO_END: [c_int; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];

/// While this is set, a signal ends the process on the spot.
static OBEY_AT_ONCE: AtomicBool = AtomicBool::new(true);
/// The signal that is being held back, or 0.
static PENDING: AtomicUsize = AtomicUsize::new(0);

/// Handlers cannot be taken away again, so they are installed once.
static HANDLERS: LazyLock<io::Result<()>> = LazyLock::new(|| {
    // What `nohup` set to be ignored must stay so.
    for signal in REQUESTS_TO_END
        .into_iter()
        .filter(|&signal| !is_ignored(signal))
    {
        flag::register_usize(signal, &PENDING, signal.unsigned_abs() as usize)?;
        flag::register_conditional_default(signal, &OBEY_AT_ONCE)?;
    }
    Ok(())
});

/// While this exists, a request to end waits. Dropping it then ends the process by that signal.
pub(in crate::cli) struct DeferredSignals {
    /// The signal that only stops the work in hand, if there is one.
    forgiven: Option<c_int>,
}

impl DeferredSignals {
    /// Starts to hold signals back.
    pub(in crate::cli) fn begin() -> io::Result<Self> {
        HANDLERS.as_ref().map_err(io::Error::kind)?;
        OBEY_AT_ONCE.store(false, SeqCst);
        Ok(Self { forgiven: None })
    }

    /// Lets the process live on after Ctrl-C.
    pub(in crate::cli) const fn forgiving_ctrl_c(mut self) -> Self {
        self.forgiven = Some(SIGINT);
        self
    }

    /// Whether a request to end is waiting.
    pub(in crate::cli) fn is_pending() -> bool {
        PENDING.load(SeqCst) != 0
    }
}

impl Drop for DeferredSignals {
    fn drop(&mut self) {
        OBEY_AT_ONCE.store(true, SeqCst);
        if let Ok(signal @ 1..) = c_int::try_from(PENDING.swap(0, SeqCst))
            && Some(signal) != self.forgiven
        {
            // For these signals it does not return.
            let _ = low_level::emulate_default_handler(signal);
        }
    }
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
