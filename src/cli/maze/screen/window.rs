//! The part of a maze that the screen has room for.

use std::ops::Range;

use crate::cli::maze::paint::Zoom;
use crate::grid::Point;
use crate::maze::side::Side;

/// The rows that are not the maze's: the caption, the status and two of keys.
const OTHER_ROWS: usize = 4;

/// One axis of a window: its columns, or its rows.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Axis {
    /// How many the screen has for the maze.
    room: usize,
    /// How many the whole maze takes.
    needed: usize,
    /// The first that is in sight.
    first: usize,
}

impl Axis {
    /// Those in sight.
    pub(super) fn visible(self) -> Range<usize> {
        self.first..self.needed.min(self.first + self.room)
    }

    /// How many stay blank before the maze, to centre it.
    pub(super) fn margin(self) -> usize {
        self.room.saturating_sub(self.needed) / 2
    }

    /// Starts at `first`, or as near as the maze's end allows.
    fn start_at(&mut self, first: usize) {
        self.first = first.min(self.needed.saturating_sub(self.room));
    }

    /// Moves as little as it takes to have `place` at least `distance` from both ends.
    fn keep_inside(&mut self, place: usize, distance: usize) {
        let earliest = (place + distance + 1).saturating_sub(self.room);
        self.start_at(self.first.max(earliest).min(place.saturating_sub(distance)));
    }
}

/// A screen's worth of a maze.
#[derive(Debug)]
pub(super) struct Window {
    /// The maze's width and height.
    cells: (usize, usize),
    /// Whether the screen shows colours.
    pub(super) colour: bool,
    /// The columns and rows of the whole screen.
    pub(super) screen: (usize, usize),
    /// How large cells are drawn.
    pub(super) zoom: Zoom,
    /// The maze's columns.
    pub(super) columns: Axis,
    /// The maze's rows.
    pub(super) rows: Axis,
}

impl Window {
    /// The top left of a maze of so many `cells`.
    pub(super) fn new(cells: (usize, usize), screen: (usize, usize), colour: bool) -> Self {
        let mut window = Self {
            cells,
            colour,
            screen,
            zoom: Zoom::LETTERED,
            columns: Axis::default(),
            rows: Axis::default(),
        };
        window.resize(screen);
        window
    }

    /// Fits the maze to a screen of another size.
    pub(super) fn resize(&mut self, screen: (usize, usize)) {
        let room = (screen.0, screen.1.saturating_sub(OTHER_ROWS));
        self.screen = screen;
        self.zoom = Zoom::fitting(self.cells, room, self.colour);
        (self.columns.room, self.rows.room) = room;
        (self.columns.needed, self.rows.needed) = self.zoom.characters(self.cells);
        for axis in [&mut self.columns, &mut self.rows] {
            axis.start_at(axis.first);
        }
    }

    /// The rows that the screen has for the maze.
    pub(super) fn height(&self) -> usize {
        self.rows.room
    }

    /// The top left cell in sight, unless the whole maze is.
    pub(super) fn corner(&self) -> Option<Point> {
        let is_cut = [self.columns, self.rows]
            .iter()
            .any(|axis| axis.needed > axis.room);
        let x = self.zoom.across.stripe(self.columns.first).0;
        is_cut.then(|| Point::new(x, self.zoom.down.stripe(2 * self.rows.first).0))
    }

    /// Moves a few cells towards `side`.
    pub(super) fn scroll(&mut self, side: Side) {
        self.shift(
            side,
            4 * self.zoom.across.pitch(),
            2 * self.zoom.down.pitch(),
        );
    }

    /// Moves a whole window towards `side`.
    pub(super) fn page(&mut self, side: Side) {
        self.shift(side, self.columns.room, self.rows.room);
    }

    /// Moves by `columns` or by `rows`, whichever lead towards `side`.
    fn shift(&mut self, side: Side, columns: usize, rows: usize) {
        match side {
            Side::North => self.rows.start_at(self.rows.first.saturating_sub(rows)),
            Side::East => self.columns.start_at(self.columns.first + columns),
            Side::South => self.rows.start_at(self.rows.first + rows),
            Side::West => (self.columns).start_at(self.columns.first.saturating_sub(columns)),
        }
    }

    /// Puts `point` in the middle.
    pub(super) fn centre_on(&mut self, point: Point) {
        self.keep_inside(point, 2);
    }

    /// Moves only if `point` comes near an edge.
    pub(super) fn follow(&mut self, point: Point) {
        self.keep_inside(point, 4);
    }

    /// Keeps `point` away from each edge, by the window's size divided by `share`.
    fn keep_inside(&mut self, point: Point, share: usize) {
        let column = self.zoom.across.core_of(point.x);
        let row = self.zoom.down.core_of(point.y) / 2;
        for (axis, place) in [(&mut self.columns, column), (&mut self.rows, row)] {
            axis.keep_inside(place, axis.room.saturating_sub(1) / share);
        }
    }
}
