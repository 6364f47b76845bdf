//! SVG and PDF: one drawing, with a caption under it.

use std::io::{self, Write};

use super::drawing::{Drawing, MARGIN};
use super::scene::{Ink, Marks, Scene, on_paper};
use crate::maze::floor_plan::FloorPlan;
use crate::picture::{Fonts, Format, Picture, TextStyle, length};

/// The most cells. Viewers give up on many more lines than these make.
pub(crate) const MOST_CELLS: usize = 4_000_000;

/// The fewest pixels that an SVG gives a cell. With fewer, its walls would blur into grey.
pub(crate) const FEWEST_PIXELS: u8 = 4;

/// Writes `plan` with `caption` under it, and with its path if `solution` is set.
pub(crate) fn write(
    plan: &FloorPlan,
    solution: bool,
    caption: &str,
    format: Format,
    out: &mut dyn Write,
) -> io::Result<()> {
    let bare = Marks::default();
    write_scene(
        plan,
        &Scene::of(plan, &bare),
        solution,
        (caption, &[]),
        format,
        out,
    )
}

/// Like [`write()`], with the faults that `scene` marks on `plan`, and `notes` under the caption.
pub(crate) fn write_scene(
    plan: &FloorPlan,
    scene: &Scene,
    solution: bool,
    (caption, notes): (&str, &[String]),
    format: Format,
    out: &mut dyn Write,
) -> io::Result<()> {
    let drawing = Drawing::of(plan, *scene);
    let (right, bottom) = drawing.far_corner();
    let fonts = Fonts::default();
    let lines = std::iter::once(caption).chain(notes.iter().map(String::as_str));
    let longest = lines
        .clone()
        .map(|line| fonts.width(line))
        .fold(0.0, f64::max);
    // A caption shrinks to the maze's width, but notes must be read, and widen the picture.
    let size = match right.max(bottom) / 55.0 {
        size if notes.is_empty() => size.min((right - MARGIN) / longest),
        size => size.max(0.35),
    };
    let line_top = |line: usize| bottom + 1.5 * size * length(line);
    let picture = Picture {
        title: caption,
        size: (
            right.max(MARGIN + size * longest) + MARGIN,
            line_top(notes.len()) + MARGIN + 2.0 * size,
        ),
        pixels_per_unit: (2000.0 / right.max(bottom)).clamp(FEWEST_PIXELS.into(), 32.0),
        fonts: &fonts,
    };
    picture.write(format, out, |canvas| {
        drawing.draw(canvas, solution)?;
        let style = TextStyle::new(size).left().coloured(on_paper(Ink::Wall));
        (lines.clone().enumerate()).try_for_each(|(line, text)| {
            canvas.text(style, (MARGIN, line_top(line) + 0.2 + 1.3 * size), text)
        })
    })
}
