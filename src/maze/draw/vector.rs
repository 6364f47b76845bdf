//! SVG and PDF: walls as lines, with one cell as the unit.

use std::io::{self, Write};

use super::scene::{Ink, Marks, Scene, on_paper};
use crate::grid::Point;
use crate::maze::floor_plan::FloorPlan;
use crate::maze::side::Side;
use crate::picture::{Canvas, Cap, Coord, Fonts, Format, Pen, Picture, TextStyle};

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
    let (width, height) = plan.walls.size();
    let (right, bottom) = corner(Point::new(width, height));
    let fonts = Fonts::default();
    let size = (right.max(bottom) / 55.0).min((right - MARGIN) / fonts.width(caption));
    let picture = Picture {
        title: caption,
        size: (right + MARGIN, bottom + MARGIN + 2.0 * size),
        pixels_per_unit: (2000.0 / right.max(bottom)).clamp(FEWEST_PIXELS.into(), 32.0),
        fonts: &fonts,
    };
    picture.write(format, out, |canvas| {
        draw_pattern(plan, canvas)?;
        draw_walls(plan, canvas)?;
        if solution {
            draw_path(plan, canvas)?;
        }
        draw_ends(plan, canvas)?;
        let style = TextStyle::new(size).left().coloured(on_paper(Ink::Wall));
        canvas.text(style, (MARGIN, bottom + 0.2 + 1.3 * size), caption)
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

/// Fills the closed cells.
fn draw_pattern(plan: &FloorPlan, canvas: &mut Canvas) -> io::Result<()> {
    let walls = &plan.walls;
    let solid = walls.cells().filter(|&cell| walls.is_solid(cell));
    solid
        .map(|cell| walls.point(cell))
        .filter(|&point| walls.contains(point))
        .try_for_each(|point| canvas.fill_box(on_paper(Ink::Pattern), corner(point), (1.0, 1.0)))
}

/// Draws each straight run of walls as one line, and none inside the 42.
fn draw_walls(plan: &FloorPlan, canvas: &mut Canvas) -> io::Result<()> {
    let pen = Pen {
        width: 0.12,
        colour: on_paper(Ink::Wall),
        cap: Cap::Square,
    };
    let bare = Marks::default();
    let scene = Scene::of(plan, &bare);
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
fn draw_ends(plan: &FloorPlan, canvas: &mut Canvas) -> io::Result<()> {
    canvas.disc(on_paper(Ink::Entry), middle(plan.entry), 0.33)?;
    let (x, y) = middle(plan.exit);
    canvas.fill_box(on_paper(Ink::Exit), (x - 0.3, y - 0.3), (0.6, 0.6))
}
