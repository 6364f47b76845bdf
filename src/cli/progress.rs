//! Progress on standard error, shown only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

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
    bar.with_style(style.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear)
}
