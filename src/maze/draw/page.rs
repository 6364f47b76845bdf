//! A generated maze in a booklet's page, or in a notebook.

use std::io::{self, Write};

use super::scene::{Marks, Scene};
use super::vector::{self, Drawing};
use crate::maze::maze::Maze;
use crate::maze::write::MazeJson;
use crate::picture::{Canvas, Format, Generated, Language, Printable, Rendition};

impl Printable for Maze {
    fn name(&self, language: Language) -> &'static str {
        language.pick(["Maze", "Labirinto", "Laberinto"])
    }

    fn instruction(&self, language: Language) -> String {
        let sentences = [
            "Go in at the top arrow, and find the way out at the other.",
            "Entre pela seta de cima e encontre o caminho até a outra.",
            "Entra por la flecha de arriba y encuentra el camino hasta la otra.",
        ];
        language.pick(sentences).to_owned()
    }

    fn size(&self) -> (f64, f64) {
        Drawing::of(&self.plan, Scene::of(&self.plan, &Marks::default())).size()
    }

    fn smallest_unit(&self) -> f64 {
        3.0
    }

    fn draw(&self, canvas: &mut Canvas<'_>, rendition: Rendition) -> io::Result<()> {
        Drawing::of(&self.plan, Scene::of(&self.plan, &Marks::default()))
            .draw(canvas, matches!(rendition, Rendition::Answer))
    }
}

impl Generated for Maze {
    fn write_file(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_hex(out)
    }

    fn json(&self) -> impl serde::Serialize {
        // The series gives each puzzle's seed.
        MazeJson::of(&self.plan, None)
    }
}

/// `maze` as SVG, with its path if `solution` is set, unless it is too large for that format.
#[must_use]
pub fn svg(maze: &Maze, solution: bool) -> Option<String> {
    let (width, height) = maze.plan.walls.size();
    if width * height > vector::MOST_CELLS {
        return None;
    }
    let (caption, mut bytes) = (format!("{width}x{height}, seed {}", maze.seed), Vec::new());
    vector::write(&maze.plan, solution, &caption, Format::Svg, &mut bytes).ok()?;
    String::from_utf8(bytes).ok()
}
