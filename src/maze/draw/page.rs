//! A generated maze in a booklet's page, or in a notebook.

use std::io::{self, Write};

use super::scene::Scene;
use super::sheet::Sheet;
use super::vector;
use crate::level::Level;
use crate::maze::generate::options::Options;
use crate::maze::icons::IconPair;
use crate::maze::maze::Maze;
use crate::maze::puzzle::{Puzzle, PuzzleJson};
use crate::maze::tiling::Tiling;
use crate::picture::{Canvas, Drawing};
use crate::print::{Language, Printable, Rendition};
use crate::series::{Generated, Seeded};

impl Printable for Puzzle {
    fn name(&self, language: Language) -> &'static str {
        language.pick(["Maze", "Labirinto", "Laberinto"])
    }

    fn instruction(&self, language: Language) -> String {
        if self.style.fills_path {
            let sentences = [
                "Find the way through, and colour it in to see a picture.",
                language.portuguese(
                    "Encontre o caminho e pinte-o para ver um desenho.",
                    "Encontra o caminho e pinta-o para veres um desenho.",
                ),
                "Encuentra el camino y coloréalo para ver un dibujo.",
            ];
            return language.pick(sentences).to_owned();
        }
        let portuguese = language.portuguese(
            "Encontre o caminho da partida até a chegada.",
            "Encontra o caminho da partida até à chegada.",
        );
        let sentences = [
            "Find the way from the start to the finish.",
            portuguese,
            "Encuentra el camino de la salida a la meta.",
        ];
        let story = self.icons().and_then(|icons| icons.instruction(language));
        let task = story.unwrap_or_else(|| language.pick(sentences).to_owned());
        if self.mesh().tiling != Tiling::Weave {
            return task;
        }
        let bridges = language.pick([
            "Paths go under the bridges.",
            "Os caminhos passam por baixo das pontes.",
            "Los caminos pasan por debajo de los puentes.",
        ]);
        format!("{task} {bridges}")
    }

    fn drawing(&self) -> Option<Drawing> {
        self.style.outline.as_ref()?.drawing()
    }

    fn sticker(&self) -> Option<Drawing> {
        let icons = self.icons().and_then(|icons| icons.drawings());
        // Whoever sets out makes a better sticker than what they are looking for.
        self.drawing().or(icons.map(|[hero, _]| hero))
    }

    fn story(&self, language: Language) -> Option<String> {
        self.icons()?.title(language)
    }

    fn how_to(&self, language: Language) -> Vec<String> {
        let paragraphs = language.pick([
            [
                "Draw a line from the start to the finish, without crossing a wall. Only one way gets there.",
                "Use a pencil. At a dead end, go back to the last fork and try another turning.",
            ],
            language.portuguese(
                [
                    "Trace uma linha da partida até a chegada, sem atravessar nenhuma parede. Só um caminho chega lá.",
                    "Use um lápis. Num beco sem saída, volte à última bifurcação e tente outro caminho.",
                ],
                [
                    "Traça uma linha da partida até à chegada, sem atravessar nenhuma parede. Só um caminho lá chega.",
                    "Usa um lápis. Num beco sem saída, volta à última bifurcação e tenta outro caminho.",
                ],
            ),
            [
                "Traza una línea desde la salida hasta la meta, sin cruzar ninguna pared. Solo un camino llega.",
                "Usa un lápiz. En un callejón sin salida, vuelve al último cruce y prueba otro camino.",
            ],
        ]);
        paragraphs.map(String::from).into()
    }

    fn example(&self, _: Language) -> Option<Box<dyn Printable>> {
        let options = Options {
            size: Some((6, 6)),
            level: Some(Level::Two),
            ..Options::default()
        };
        Some(Box::new(options.maker().ok()?.generate(&1.into()).ok()?))
    }

    fn level(&self) -> Option<Level> {
        self.level
    }

    fn size(&self) -> (f64, f64) {
        Sheet::of(self).size
    }

    fn smallest_unit(&self) -> f64 {
        match self.mesh().tiling {
            // Each cell holds a corridor and the ground beside it, and so needs twice the room.
            Tiling::Weave => 6.0,
            _ => 3.0,
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, rendition: Rendition) -> io::Result<()> {
        Sheet::of(self).draw(canvas, rendition == Rendition::Answer)
    }
}

impl Generated for Puzzle {
    fn write_file(&self, out: &mut dyn Write) -> io::Result<()> {
        self.maze().map_or(Ok(()), |maze| maze.write_hex(out))
    }

    fn json(&self) -> impl serde::Serialize {
        PuzzleJson(self)
    }

    fn identity(&self) -> Vec<u8> {
        self.passages.exits.clone()
    }

    fn adds_variety(&self, earlier: &[Seeded<Self>]) -> bool {
        let Some(icons) = self.icons() else {
            return true;
        };
        let latest = earlier.iter().rev().take(IconPair::DIFFERENT_IN_A_ROW - 1);
        !latest
            .filter_map(|other| other.puzzle.icons())
            .any(|other| other.repeats(&icons))
    }
}

impl Maze {
    /// The picture as SVG, with the path if `solution` is set, unless it is too large for that format.
    #[must_use]
    pub fn svg(&self, solution: bool) -> Option<String> {
        let (width, height) = self.plan.walls.size();
        let caption = format!("{width}x{height}, seed {}", self.seed);
        vector::svg(Scene::bare(&self.plan), solution, &caption)
    }
}
