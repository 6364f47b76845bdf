//! Holds back Ctrl-C and its like while there is something to clean up.

use std::mem::MaybeUninit;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};
use std::{io, ptr};

use nix::libc::{self, SIGHUP, SIGINT, SIGQUIT, SIGTERM, c_int};
use signal_hook::{flag, low_level};

/// The signals that ask a process to end.
const REQUESTS_TO_END: [c_int; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];

/// What the signal handlers share with us.
struct Flags {
    /// While this is set, a signal ends the process on the spot.
    obey_at_once: Arc<AtomicBool>,
    /// The signal that arrived, or 0.
    pending: Arc<AtomicUsize>,
}

/// Handlers cannot be taken away again, so they are installed once.
static FLAGS: LazyLock<io::Result<Flags>> = LazyLock::new(|| {
    let flags = Flags {
        obey_at_once: Arc::new(true.into()),
        pending: Arc::default(),
    };
    // What `nohup` set to be ignored must stay so.
    for signal in REQUESTS_TO_END
        .into_iter()
        .filter(|&signal| !is_ignored(signal))
    {
        let number = signal.unsigned_abs() as usize;
        flag::register_usize(signal, Arc::clone(&flags.pending), number)?;
        flag::register_conditional_default(signal, Arc::clone(&flags.obey_at_once))?;
    }
    Ok(flags)
});

/// While this exists, a request to end waits. Dropping it then ends the process by that signal.
pub(in crate::cli) struct DeferredSignals(&'static Flags);

impl DeferredSignals {
    /// Starts to hold signals back.
    pub(in crate::cli) fn begin() -> io::Result<Self> {
        let flags = FLAGS.as_ref().map_err(io::Error::kind)?;
        flags.obey_at_once.store(false, SeqCst);
        Ok(Self(flags))
    }

    /// Whether a request to end is waiting.
    pub(in crate::cli) fn is_pending(&self) -> bool {
        self.0.pending.load(SeqCst) != 0
    }
}

impl Drop for DeferredSignals {
    fn drop(&mut self) {
        self.0.obey_at_once.store(true, SeqCst);
        if let Ok(signal @ 1..) = c_int::try_from(self.0.pending.load(SeqCst)) {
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
