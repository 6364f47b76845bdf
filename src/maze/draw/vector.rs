//! A maze as lines on a canvas, with one cell as the unit, and as an SVG or a PDF with a caption.

use std::f64::consts::FRAC_PI_2;
use std::io::{self, Write};

use super::geometry::Square;
use super::marker::{self, Marker};
use super::scene::{Ink, Scene, on_paper};
use crate::export::Picture;
use crate::grid::Point;
use crate::maze::floor_plan::FloorPlan;
use crate::maze::side::Side;
use crate::maze::walls::Cells;
use crate::picture::{Canvas, Cap, Colour, Coord, Fonts, Format, Pen, TextStyle, polar};

/// The most cells in an SVG or a PDF. Viewers give up on files with many more lines than that.
pub(crate) const MAX_CELLS: usize = 4_000_000;

/// The fewest pixels that an SVG gives a cell. With fewer, its walls would blur into grey.
pub(crate) const MIN_PIXELS: u8 = 4;

/// The pixels that a cell gets in a picture of this size, so that the whole about fills a screen.
pub(super) fn pixels_per_unit((width, height): (f64, f64)) -> f64 {
    (2000.0 / width.max(height)).clamp(MIN_PIXELS.into(), 32.0)
}

/// `scene` as the SVG that [`write()`] makes, unless it is too large for that format.
pub(crate) fn svg(scene: Scene, solution: bool, caption: &str) -> Option<String> {
    let ((width, height), mut bytes) = (scene.size(), Vec::new());
    if width * height > MAX_CELLS {
        return None;
    }
    write(scene, solution, (caption, &[]), Format::Svg, &mut bytes).ok()?;
    String::from_utf8(bytes).ok()
}

/// Writes `scene`, with its path if `solution` is set, and `caption` and then `notes` under it.
pub(crate) fn write(
    scene: Scene,
    solution: bool,
    (caption, notes): (&str, &[String]),
    format: Format,
    out: &mut dyn Write,
) -> io::Result<()> {
    let drawing = Drawing::of(scene);
    let (right, bottom) = drawing.far_corner();
    let fonts = Fonts::default();
    let lines = std::iter::once(caption).chain(notes.iter().map(String::as_str));
    let longest = lines
        .clone()
        .map(|line| fonts.width(line))
        .fold(0.0, f64::max);
    // A caption alone shrinks to fit under the maze. Notes must stay readable, so they widen the
    // picture instead.
    let size = match right.max(bottom) / 55.0 {
        size if notes.is_empty() => size.min((right - MARGIN) / longest),
        size => size.max(0.35),
    };
    let line_top = |line: usize| bottom + 1.5 * size * line as f64;
    let picture = Picture {
        title: caption,
        size: (
            right.max(MARGIN + size * longest) + MARGIN,
            line_top(notes.len()) + MARGIN + 2.0 * size,
        ),
        pixels_per_unit: pixels_per_unit((right, bottom)),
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

/// The thickness of a wall, which still shows when a cell is two millimetres wide.
pub(super) const WALL_WIDTH: f64 = 0.12;
/// The pen of the path, which must stand out from the walls in grey too.
pub(super) const PATH_PEN: Pen = Pen::round(on_paper(Ink::Trail), 0.26);

/// The angle that leads out through `side`.
fn outwards(side: Side) -> f64 {
    f64::from(side as u8 + 3) * FRAC_PI_2
}

/// The blank rim of the picture.
const MARGIN: f64 = 0.5;

/// A maze's lines, and where they lie in its picture.
struct Drawing<'a> {
    /// The maze.
    plan: &'a FloorPlan,
    /// What is marked on it.
    scene: Scene<'a>,
    /// The sides of the entry and of the exit that are gaps, with an arrow outside.
    gaps: [Option<Side>; 2],
    /// The length of an arrow, and so the room for one all round. It is 0 if there are no gaps.
    arrow: f64,
}

impl<'a> Drawing<'a> {
    /// The drawing of `scene`.
    fn of(scene: Scene<'a>) -> Self {
        let (plan, gaps) = (scene.plan, scene.gaps.unwrap_or_default());
        let (width, height) = scene.size();
        let arrow = gaps[0]
            .or(gaps[1])
            .map_or(0.0, |_| marker::usual_side(width.max(height) as f64, false));
        Self {
            plan,
            scene,
            gaps,
            arrow,
        }
    }

    /// The bottom right corner, without the margin beyond it.
    fn far_corner(&self) -> Coord {
        let (right, bottom) = self.corner(self.plan.walls.size().into());
        (right + self.arrow, bottom + self.arrow)
    }

    /// Draws the maze, with its path if `solution` is set.
    fn draw(&self, canvas: &mut Canvas, solution: bool) -> io::Result<()> {
        self.draw_floors(canvas)?;
        self.draw_walls(canvas)?;
        if solution {
            self.draw_path(canvas)?;
        }
        self.draw_ends(canvas)?;
        self.draw_faults(canvas)
    }

    /// The top left corner of the cell at `point`.
    fn corner(&self, Point { x, y }: Point) -> Coord {
        (
            MARGIN + self.arrow + x as f64,
            MARGIN + self.arrow + y as f64,
        )
    }

    /// The middle of the cell at `point`.
    fn middle(&self, point: Point) -> Coord {
        let (x, y) = self.corner(point);
        (x + 0.5, y + 0.5)
    }

    /// Fills the closed cells and the shaded ones.
    fn draw_floors(&self, canvas: &mut Canvas) -> io::Result<()> {
        for point in self.plan.walls.points() {
            let ink = self.scene.floor(self.plan.walls.cell(point));
            if ink != Ink::Floor {
                canvas.fill_box(on_paper(ink), self.corner(point), (1.0, 1.0))?;
            }
        }
        Ok(())
    }

    /// Draws each straight run of walls as one line, and none inside the 42.
    fn draw_walls(&self, canvas: &mut Canvas) -> io::Result<()> {
        let pen = Pen {
            width: WALL_WIDTH,
            // Pure black needs one plate at a print shop.
            colour: if self.plan.is_puzzle {
                Colour::BLACK
            } else {
                on_paper(Ink::Wall)
            },
            cap: Cap::Square,
        };
        let (width, height) = self.scene.size();
        for (side, lines, length) in [(Side::North, height, width), (Side::West, width, height)] {
            for line in 0..=lines {
                let point = |along| match side {
                    Side::North => Point::new(along, line),
                    _ => Point::new(line, along),
                };
                let has_wall = |along| self.scene.barrier(point(along), side) == Some(Ink::Wall);
                let mut along = 0;
                while let Some(start) = (along..length).find(|&along| has_wall(along)) {
                    along = (start..length)
                        .find(|&along| !has_wall(along))
                        .unwrap_or(length);
                    canvas.line(pen, self.corner(point(start)), self.corner(point(along)))?;
                }
            }
        }
        Ok(())
    }

    /// Draws the path through its turning points.
    fn draw_path(&self, canvas: &mut Canvas) -> io::Result<()> {
        let straights = self.plan.path.chunk_by(|one, next| one == next);
        let turns = straights.scan(self.plan.entry, |point, straight| {
            *point = point.moved(
                straight[0].direction(),
                straight.len(),
                self.plan.walls.size(),
            )?;
            Some(*point)
        });
        let ends = [self.plan.entry, self.plan.exit];
        let [entry_gap, exit_gap] = [0, 1].map(|end| {
            self.gaps[end].map(|side| polar(self.middle(ends[end]), 0.5, outwards(side)))
        });
        let inside = std::iter::once(self.plan.entry)
            .chain(turns)
            .map(|point| self.middle(point));
        let exit_gap =
            exit_gap.filter(|_| inside.clone().last() == Some(self.middle(self.plan.exit)));
        canvas.polyline(
            PATH_PEN,
            entry_gap.into_iter().chain(inside).chain(exit_gap),
        )
    }

    /// Marks each end that is shown.
    fn draw_ends(&self, canvas: &mut Canvas) -> io::Result<()> {
        for (end, (point, gap)) in self.scene.ends().into_iter().zip(self.gaps).enumerate() {
            let Some(middle) = point.map(|point| self.middle(point)) else {
                continue;
            };
            let angle = gap.map(outwards);
            let outside = |angle| (polar(middle, 0.7 + self.arrow / 2.0, angle), self.arrow);
            let (centre, side) = angle.map_or((middle, 0.66), outside);
            let marker = Marker {
                is_entry: end == 0,
                room: Square { centre, side },
                outwards: angle,
            };
            marker.draw(canvas, None)?;
        }
        Ok(())
    }

    /// Draws a bar on each faulty side, a dot in each faulty cell, and a cross on the misstep.
    fn draw_faults(&self, canvas: &mut Canvas) -> io::Result<()> {
        let colour = on_paper(Ink::Fault);
        let pen = |width| Pen::round(colour, width);
        let (width, height) = self.scene.size();
        for point @ Point { x, y } in
            (0..=height).flat_map(|y| (0..=width).map(move |x| Point::new(x, y)))
        {
            for (side, end) in [(Side::North, (x + 1, y)), (Side::West, (x, y + 1))] {
                if self.scene.is_faulty_side(point, side) {
                    canvas.line(pen(0.26), self.corner(point), self.corner(end.into()))?;
                }
            }
            if self.scene.is_faulty(self.plan.walls.cell(point)) {
                canvas.disc(colour, self.middle(point), 0.2)?;
            }
        }
        if let Some((x, y)) = self.plan.misstep.map(|misstep| self.middle(misstep.point)) {
            for slope in [0.25, -0.25] {
                canvas.line(pen(0.16), (x - 0.25, y - slope), (x + 0.25, y + slope))?;
            }
        }
        Ok(())
    }
}
