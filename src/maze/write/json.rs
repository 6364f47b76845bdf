//! A maze as JSON, for a game or a script to load.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::maze::floor_plan::FloorPlan;
use crate::maze::walls::Walls;
use crate::random::Seed;

/// The fields of one maze.
#[derive(Serialize)]
pub(crate) struct MazeJson<'a> {
    /// The columns.
    width: usize,
    /// The rows.
    height: usize,
    /// As `[x, y]`.
    entry: [usize; 2],
    /// As `[x, y]`.
    exit: [usize; 2],
    /// A compass letter for each step.
    path: String,
    /// Text even where it is a number, since JavaScript would round a long one.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
    /// The rows, each a list of its cells' hex digits as numbers.
    #[serde(serialize_with = "rows")]
    walls: &'a Walls,
}

impl<'a> MazeJson<'a> {
    /// The fields of `plan`, which `seed` made if it was generated.
    pub(crate) fn of(plan: &'a FloorPlan, seed: Option<&Seed>) -> Self {
        let (width, height) = plan.walls.size();
        Self {
            width,
            height,
            entry: [plan.entry.x, plan.entry.y],
            exit: [plan.exit.x, plan.exit.y],
            path: (plan.path.iter().map(|side| char::from(side.letter()))).collect(),
            seed: seed.map(ToString::to_string),
            walls: &plan.walls,
        }
    }

    /// Writes them on one line.
    pub(crate) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        serde_json::to_writer(&mut *out, self)?;
        writeln!(out)
    }
}

/// Serializes the digits one row at a time.
fn rows<S: Serializer>(walls: &Walls, out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(walls.rows().map(Vec::from_iter))
}
