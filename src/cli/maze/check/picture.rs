//! `--export`: the maze with its faults marked, and what they are written under it.

use anyhow::Result;
use unicode_segmentation::UnicodeSegmentation;

use super::table::CheckedFile;
use crate::cli::export::Export;
use crate::cli::maze::export::{self, MazeFormat};
use crate::maze::draw::{png, vector};
use crate::maze::marked::MarkedMaze;
use crate::picture::{Fonts, Format};

/// What the marks mean.
const LEGEND: [&str; 3] = [
    "Purple bar: a wall missing, one-sided or crossed. Cross: where the file's path goes wrong.",
    "Dot: a dead end, a cell wrongly closed, or the start of a detour.",
    "Tint: cells cut off, an open block, or a shorter path.",
];

/// Writes `marked`, of which `checked` is the report.
pub(super) fn write(
    marked: &MarkedMaze,
    checked: &CheckedFile,
    export: &Export<MazeFormat>,
) -> Result<()> {
    export::check_size(export, marked.scene().size())?;
    let MazeFormat::Vector(format) = export.format else {
        return export.write(|out| png::write(&marked.scene(), out));
    };
    let CheckedFile { file, report } = checked;
    let mut notes = report
        .broken()
        .map(|result| match result.count - 1 {
            0 => result.faults[0].to_string(),
            more => format!("{} (and {more} more)", result.faults[0]),
        })
        .collect::<Vec<_>>();
    if let Some(hint) = report.mistake {
        notes.extend(
            format!("Hint: {hint}")
                .split_inclusive("; ")
                .map(String::from),
        );
    }
    if !report.valid {
        notes.push(String::new());
        notes.extend(LEGEND.map(String::from));
    }
    let verdict = if report.valid { "valid" } else { "invalid" };
    let caption = format!("{}: {verdict}", drawable(file, format));
    let notes = notes
        .iter()
        .map(|note| drawable(note, format))
        .collect::<Vec<_>>();
    export.write(|out| vector::write(marked.scene(), true, (&caption, &notes), format, out))
}

/// The start of `text`, with `?` for each letter that would stop a PDF.
fn drawable(text: &str, format: Format) -> String {
    const MAX_LEN: usize = 140;
    let fonts = Fonts::default();
    let has_font = |letter| format == Format::Svg || fonts.can_print(letter);
    let letters = text.graphemes(true).take(MAX_LEN);
    letters
        .map(|letter| if has_font(letter) { letter } else { "?" })
        .collect()
}
