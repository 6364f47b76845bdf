//! Progress on standard error, shown only on a terminal.

use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle, WeakProgressBar};

/// A bar for `total` steps, which clears itself when dropped.
pub(super) fn bar(total: u64) -> ProgressBar {
    styled(
        ProgressBar::new(total),
        "{msg} [{wide_bar}] {percent}% {elapsed}",
    )
}

/// A spinner for work of unknown length, which clears itself when dropped.
pub(super) fn spinner() -> ProgressBar {
    styled(ProgressBar::new_spinner(), "{spinner} {elapsed} {wide_msg}")
}

/// Gives `bar` the look that all commands share.
fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates above are valid");
    let bar = bar
        .with_style(style.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        keep_ticking(bar.downgrade());
    }
    bar
}

/// Keeps `bar` moving while the work is too busy to. indicatif's own ticker panics when no thread
/// can start; then this bar just stands still.
fn keep_ticking(bar: WeakProgressBar) {
    let _ = thread::Builder::new().stack_size(1 << 17).spawn(move || {
        loop {
            thread::sleep(Duration::from_millis(100));
            match bar.upgrade() {
                Some(bar) if !bar.is_finished() => bar.tick(),
                _ => break,
            }
        }
    });
}
