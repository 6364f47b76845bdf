//! A loose form of the lab's layout: rows of single letters come first, and then a lone number.

use super::proposal::{Page, Proposal, Support};
use crate::wordsearch::read::guess::line::{Kind, TextLine};

/// The rows above the number, slips and all, so that the slips get named.
pub(super) fn propose(page: &Page<'_>) -> Vec<Proposal> {
    let mut lines = page.lines.iter();
    let end = lines.position(|line| !line.has_only_singles() && line.kind != Kind::Damaged);
    end.filter(|&end| matches!(page.lines[end].kind, Kind::Number(_)))
        .filter(|&end| page.lines[..end].iter().any(TextLine::has_only_singles))
        .map(|end| Proposal {
            rows: 0..end,
            support: Support::Counted,
            is_credible: true,
            warnings: Ok(Vec::new()),
        })
        .into_iter()
        .collect()
}
