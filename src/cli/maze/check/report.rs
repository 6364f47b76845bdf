//! One file's report: each rule that applied, the figures, and the verdict.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::cli::maze::viewer;
use crate::maze::check::Expected;
use crate::maze::check::{CheckReport, Criteria, Mode, Rule, Status};
use crate::text::counted;

/// The style of what holds.
pub(super) const GOOD: Style = AnsiColor::Green.on_default();
/// The style of what is broken.
pub(super) const BAD: Style = AnsiColor::Red.on_default().bold();

/// Writes `report`, which was made under `criteria`.
pub(super) fn write(
    report: &CheckReport,
    criteria: &Criteria,
    out: &mut dyn Write,
) -> io::Result<()> {
    for result in &report.rules {
        let title = title(result.rule, criteria);
        match result.status {
            Status::Passed => writeln!(out, "{GOOD}ok{GOOD:#}    {title}")?,
            Status::Failed => writeln!(out, "{BAD}FAIL{BAD:#}  {title}")?,
            Status::Skipped => {}
        }
        for fault in &result.faults {
            writeln!(out, "        {fault}")?;
        }
        if let more @ 1.. = result.count - result.faults.len() {
            writeln!(out, "        and {more} more")?;
        }
    }
    if let Some(hint) = report.mistake {
        const HINT: Style = AnsiColor::Cyan.on_default().bold();
        writeln!(out, "\n{HINT}hint{HINT:#}: {hint}")?;
    }

    writeln!(out)?;
    let measures = &report.measures;
    if let Some((width, height)) = measures.width.zip(measures.height) {
        writeln!(out, "size: {width}x{height}")?;
    }
    let is_perfect = measures.mode == Some(Mode::Perfect);
    for (label, figure) in [
        ("loops", measures.loops),
        ("dead ends", measures.dead_ends),
        // Nearly every cell of a perfect maze is one, and nobody is chased there.
        (
            "choke points",
            measures.choke_points.filter(|_| !is_perfect),
        ),
        ("path length", measures.path_length),
    ] {
        figure.map_or(Ok(()), |figure| writeln!(out, "{label}: {figure}"))?;
    }
    if !report.valid {
        let broken = counted(report.broken().count(), "rule");
        return writeln!(out, "{BAD}invalid{BAD:#}: {broken} broken");
    }
    let bonus = if report.bonus {
        ", with the bonus for no dead ends"
    } else {
        ""
    };
    writeln!(
        out,
        "{GOOD}valid{GOOD:#}: a {}{bonus}",
        viewer::kind(is_perfect)
    )
}

/// What a rule asks for.
fn title(rule: Rule, criteria: &Criteria) -> String {
    let so_many = |count, noun| match count {
        2 => format!("two {noun}s"),
        _ => counted(count, noun),
    };
    match rule {
        Rule::Format => "format".into(),
        Rule::Border => "closed border".into(),
        Rule::WallAgreement => "neighbours agree on walls".into(),
        Rule::Connection => "all cells connected".into(),
        Rule::OpenBlocks => "no open 3x3 block".into(),
        Rule::EntryAndExit => "entry and exit".into(),
        Rule::Path => "path valid and shortest".into(),
        Rule::CornersAndCentre => "Pac-Man: corners and centre open".into(),
        Rule::Loops => format!("Pac-Man: at least {}", so_many(criteria.min_loops, "loop")),
        Rule::DeadEnds if criteria.max_dead_ends == 0 => "Pac-Man: no dead end".into(),
        Rule::DeadEnds => format!(
            "Pac-Man: at most {}",
            so_many(criteria.max_dead_ends, "dead end")
        ),
        Rule::Config if criteria.expected.is_some_and(has_every_key) => {
            "size, entry, exit and mode match the config".into()
        }
        Rule::Config => "the config's keys match".into(),
        Rule::Pattern => "closed cells for the 42".into(),
    }
}

/// Whether the config has all that can be compared.
fn has_every_key(expected: Expected) -> bool {
    expected.keys().iter().all(|&(_, is_there)| is_there)
}
