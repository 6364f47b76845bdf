//! SVG and PDF: walls as lines, with one cell as the unit.

use std::io::{self, Write};

use super::scene::{Ink, Marks, Scene, on_paper};
use crate::grid::Point;
use crate::maze::floor_plan::FloorPlan;
use crate::maze::side::Side;
use crate::picture::{Canvas, Cap, Coord, Fonts, Format, Pen, Picture, TextStyle, length};

/// The most cells. Viewers give up on many more lines than these make.
pub(crate) const MOST_CELLS: usize = 4_000_000;

/// The blank rim of the picture.
const MARGIN: f64 = 0.5;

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
pub(in crate::maze) fn write_scene(
    plan: &FloorPlan,
    scene: &Scene,
    solution: bool,
    (caption, notes): (&str, &[String]),
    format: Format,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (right, bottom) = corner(scene.size().into());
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
        draw_floors(plan, scene, canvas)?;
        draw_walls(scene, canvas)?;
        if solution {
            draw_path(plan, canvas)?;
        }
        draw_ends(scene, canvas)?;
        draw_faults(plan, scene, canvas)?;
        let style = TextStyle::new(size).left().coloured(on_paper(Ink::Wall));
        (lines.clone().enumerate()).try_for_each(|(line, text)| {
            canvas.text(style, (MARGIN, line_top(line) + 0.2 + 1.3 * size), text)
        })
    })
}

/// The top left corner of the cell at `point`.
#[expect(clippy::cast_precision_loss, reason = "no side comes near 2^52 cells")]
fn corner(point: Point) -> Coord {
    (MARGIN + point.x as f64, MARGIN + point.y as f64)
}

/// The middle of the cell at `point`.
fn middle(point: Point) -> Coord {
    let (x, y) = corner(point);
    (x + 0.5, y + 0.5)
}

/// Fills the closed cells and the shaded ones.
fn draw_floors(plan: &FloorPlan, scene: &Scene, canvas: &mut Canvas) -> io::Result<()> {
    let walls = &plan.walls;
    for cell in walls.cells() {
        let (ink, point) = (scene.floor(cell), walls.point(cell));
        if ink != Ink::Floor && walls.contains(point) {
            canvas.fill_box(on_paper(ink), corner(point), (1.0, 1.0))?;
        }
    }
    Ok(())
}

/// Draws each straight run of walls as one line, and none inside the 42.
fn draw_walls(scene: &Scene, canvas: &mut Canvas) -> io::Result<()> {
    let pen = Pen {
        width: 0.12,
        colour: on_paper(Ink::Wall),
        cap: Cap::Square,
    };
    let (width, height) = scene.size();
    for (side, lines, length) in [(Side::North, height, width), (Side::West, width, height)] {
        for line in 0..=lines {
            let point = |along| match side {
                Side::North => Point::new(along, line),
                _ => Point::new(line, along),
            };
            let has_wall = |along| scene.barrier(point(along), side) == Some(Ink::Wall);
            let mut along = 0;
            while let Some(start) = (along..length).find(|&along| has_wall(along)) {
                along = (start..length)
                    .find(|&along| !has_wall(along))
                    .unwrap_or(length);
                canvas.line(pen, corner(point(start)), corner(point(along)))?;
            }
        }
    }
    Ok(())
}

/// Draws the path through its turning points.
fn draw_path(plan: &FloorPlan, canvas: &mut Canvas) -> io::Result<()> {
    let pen = Pen {
        width: 0.26,
        colour: on_paper(Ink::Trail),
        cap: Cap::Round,
    };
    let straights = plan.path.chunk_by(|one, next| one == next);
    let turns = straights.scan(plan.entry, |point, straight| {
        *point = point.moved(straight[0].direction(), straight.len(), plan.walls.size())?;
        Some(*point)
    });
    canvas.polyline(pen, std::iter::once(plan.entry).chain(turns).map(middle))
}

/// Marks the entry with a disc and the exit with a square, which a grey print still tells apart.
fn draw_ends(scene: &Scene, canvas: &mut Canvas) -> io::Result<()> {
    let [entry, exit] = scene.ends().map(|end| end.map(middle));
    entry.map_or(Ok(()), |entry| {
        canvas.disc(on_paper(Ink::Entry), entry, 0.33)
    })?;
    exit.map_or(Ok(()), |(x, y)| {
        canvas.fill_box(on_paper(Ink::Exit), (x - 0.3, y - 0.3), (0.6, 0.6))
    })
}

/// Draws a bar on each faulty side, a dot in each faulty cell, and a cross on the misstep.
fn draw_faults(plan: &FloorPlan, scene: &Scene, canvas: &mut Canvas) -> io::Result<()> {
    let (colour, cap) = (on_paper(Ink::Fault), Cap::Round);
    let pen = |width| Pen { width, colour, cap };
    let (width, height) = scene.size();
    for point @ Point { x, y } in
        (0..=height).flat_map(|y| (0..=width).map(move |x| Point::new(x, y)))
    {
        for (side, end) in [(Side::North, (x + 1, y)), (Side::West, (x, y + 1))] {
            if scene.is_faulty_side(point, side) {
                canvas.line(pen(0.26), corner(point), corner(end.into()))?;
            }
        }
        if scene.is_faulty(plan.walls.cell(point)) {
            canvas.disc(colour, middle(point), 0.2)?;
        }
    }
    if let Some((x, y)) = scene.misstep.map(|misstep| middle(misstep.point)) {
        for slope in [0.25, -0.25] {
            canvas.line(pen(0.16), (x - 0.25, y - slope), (x + 0.25, y + slope))?;
        }
    }
    Ok(())
}
