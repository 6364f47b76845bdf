//! A problem in print: its board, who is to move, and the winning line.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::json;

use super::generate::{Problem, WinIn};
use super::messages::numbered;
use super::{Board, Cell, Player};
use crate::grid::Point;
use crate::level::Level;
use crate::picture::{Canvas, Colour, Coord, Pen, TextStyle};
use crate::print::{Language, Notes, Printable, Rendition};
use crate::series::{Generated, Seeded};

/// The room for the names of the rows and columns, in cells.
const MARGIN: f64 = 0.55;
/// The upper left corner of the board.
const CORNER: Coord = (MARGIN, 0.05);
/// The winner's counters, and all lines.
const BLACK: Colour = Colour::BLACK;
/// The piece, and the defender's counters.
const WHITE: Colour = Colour::WHITE;
/// The two goals.
const GOAL: Colour = Colour(225, 225, 225);
/// The cells that the piece has left.
const TRAIL: Colour = Colour(150, 150, 150);

impl Printable for Problem {
    fn name(&self, _: Language) -> &'static str {
        "Rastros"
    }

    fn instruction(&self, language: Language) -> String {
        let instruction = language.pick([
            "In turn, step the white piece to a free cell next to it; diagonal steps count. You win if it reaches your number or your opponent is stuck.",
            language.portuguese(
                "Na sua vez, leve a peça branca a uma casa vizinha livre; vale a diagonal. Você ganha se ela chegar ao seu número ou o rival travar.",
                "Na tua vez, move a peça branca para uma casa vizinha livre, mesmo na diagonal. Ganhas se ela chegar ao teu número ou o adversário ficar bloqueado.",
            ),
            "Por turnos, la ficha blanca da un paso a una casilla libre, también en diagonal. Ganas si llega a tu número o bloquea al rival.",
        ]);
        instruction.to_owned()
    }

    fn how_to(&self, language: Language) -> Vec<String> {
        let paragraphs = language.pick([
            [
                "Two players take turns to move the white piece one step; diagonal steps count. Each cell that it leaves turns grey, and is closed for good.",
                "You win if the piece reaches your number, whoever moves it there, or if your opponent cannot move.",
                "“Wins in 2” means with two of your own moves, against any defence. Only one first move works. In the answers, the winner’s moves are black.",
            ],
            language.portuguese(
                [
                    "Dois jogadores se revezam para mover a peça branca uma casa; vale a diagonal. Cada casa que ela deixa fica cinza, e não pode mais ser usada.",
                    "Você ganha se a peça chegar ao seu número, seja quem for que a leve, ou se o rival não puder jogar.",
                    "“Ganha em 2” quer dizer com duas jogadas suas, contra qualquer defesa. Só uma primeira jogada serve. Nas respostas, as jogadas do vencedor são pretas.",
                ],
                [
                    "Dois jogadores movem, à vez, a peça branca uma casa, mesmo na diagonal. Cada casa que ela deixa fica cinzenta, e não volta a ser usada.",
                    "Ganhas se a peça chegar ao teu número, seja quem for que a leve, ou se o adversário não puder jogar.",
                    "«Ganha em 2» quer dizer com duas jogadas tuas, contra qualquer defesa. Só uma primeira jogada serve. Nas soluções, as jogadas do vencedor são pretas.",
                ],
            ),
            [
                "Dos jugadores mueven por turnos la ficha blanca un paso, también en diagonal. Cada casilla que deja se vuelve gris, y ya no se puede usar.",
                "Ganas si la ficha llega a tu número, la lleve quien la lleve, o si tu rival no puede mover.",
                "«Gana en 2» significa con dos jugadas tuyas, contra cualquier defensa. Solo sirve una primera jugada. En las soluciones, las jugadas del ganador son negras.",
            ],
        ]);
        paragraphs.map(str::to_owned).into()
    }

    fn example(&self, _: Language) -> Option<Box<dyn Printable>> {
        let (board, win_in) = (Board::of_size(5).ok()?, WinIn::new(2)?);
        Some(Box::new(Self::generate(board, win_in, &"example".into())))
    }

    fn level(&self) -> Option<Level> {
        Some(Level::ALL[self.win_in.moves() as usize - 1])
    }

    fn text_room(&self) -> Option<f64> {
        // Larger digits would not fit on the counters of the answer.
        Some(0.5)
    }

    fn size(&self) -> (f64, f64) {
        let side = f64::from(self.game.position().board().size());
        (side + 2.0 * MARGIN, CORNER.1 + side + MARGIN)
    }

    fn smallest_unit(&self) -> f64 {
        12.0
    }

    fn draw(&self, canvas: &mut Canvas<'_>, rendition: Rendition) -> io::Result<()> {
        let position = self.game.position();
        let (board, piece) = (position.board(), position.piece());
        let line = if rendition == Rendition::Answer {
            &self.line[..]
        } else {
            &[]
        };
        draw_board(canvas, board)?;
        for cell in board.rows().flatten() {
            if position.is_visited(cell) && cell != piece {
                canvas.disc(TRAIL, centre(board, cell), 0.36)?;
            }
        }
        let path = [piece].into_iter().chain(line.iter().copied());
        canvas.polyline(
            Pen::round(BLACK, 0.08),
            path.map(|cell| centre(board, cell)),
        )?;
        draw_counter(canvas, centre(board, piece), 0.36, WHITE)?;
        canvas.disc(BLACK, centre(board, piece), 0.1)?;
        for (index, &target) in line.iter().enumerate() {
            let (paper, ink) = if index % 2 == 0 {
                (BLACK, WHITE)
            } else {
                (WHITE, BLACK)
            };
            let (place, style) = (centre(board, target), TextStyle::new(0.42).bold());
            draw_counter(canvas, place, 0.3, paper)?;
            canvas.text(style.coloured(ink), place, &(index / 2 + 1).to_string())?;
        }
        Ok(())
    }

    fn notes(&self, rendition: Rendition, language: Language) -> Notes {
        let (player, moves) = (self.mover().number(), self.win_in.moves());
        let task = language.pick([
            format!("Player {player} moves and wins in {moves}."),
            format!("O jogador {player} joga e ganha em {moves}."),
            format!("El jugador {player} juega y gana en {moves}."),
        ]);
        let paragraphs = match rendition {
            Rendition::Puzzle => vec![task],
            Rendition::Answer => vec![task, numbered(0, &self.line)],
        };
        Notes {
            paragraphs,
            ..Notes::default()
        }
    }
}

impl Generated for Problem {
    fn write_file(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{}", self.game)
    }

    fn json(&self) -> impl Serialize {
        json!({
            "size": self.game.position().board().size(),
            "moves": self.game.moves(),
            "mover": self.mover(),
            "level": self.level(),
            "win_in": self.win_in,
            "line": self.line,
        })
    }

    fn identity(&self) -> Vec<u8> {
        // Two boards that differ only far from the piece are the same problem to a solver.
        format!("{} {:?}", self.game.position().piece(), self.line).into_bytes()
    }

    fn adds_variety(&self, earlier: &[Seeded<Self>]) -> bool {
        // The first two problems show that a game can end in more than one way.
        !matches!(earlier, [first] if first.puzzle.ending == self.ending)
    }
}

/// Draws the empty board, with its goals and the names of its rows and columns.
fn draw_board(canvas: &mut Canvas<'_>, board: Board) -> io::Result<()> {
    for player in [Player::One, Player::Two] {
        let (x, y) = centre(board, board.goal(player));
        canvas.fill_box(GOAL, (x - 0.5, y - 0.5), (1.0, 1.0))?;
        canvas.text(
            TextStyle::new(0.6).bold(),
            (x, y),
            &player.number().to_string(),
        )?;
    }
    let (side, (left, top)) = (f64::from(board.size()), CORNER);
    for step in 0..=board.size() {
        let is_edge = step == 0 || step == board.size();
        let pen = Pen::round(BLACK, if is_edge { 0.05 } else { 0.02 });
        let (x, y) = (left + f64::from(step), top + f64::from(step));
        canvas.line(pen, (x, top), (x, top + side))?;
        canvas.line(pen, (left, y), (left + side, y))?;
    }
    for cell in (0..board.size()).filter_map(|step| Cell::new(step, step)) {
        let ((x, y), name, style) = (centre(board, cell), cell.to_string(), TextStyle::new(0.36));
        canvas.text(style, (x, top + side + 0.3), &name[..1])?;
        canvas.text(style, (left - 0.3, y), &name[1..])?;
    }
    Ok(())
}

/// Draws a disc of `paper` with a rim.
fn draw_counter(
    canvas: &mut Canvas<'_>,
    centre: Coord,
    radius: f64,
    paper: Colour,
) -> io::Result<()> {
    canvas.disc(paper, centre, radius)?;
    canvas.outline(Pen::round(BLACK, 0.06), centre, centre, radius)
}

/// The middle of `cell` in the drawing.
fn centre(board: Board, cell: Cell) -> Coord {
    let Point { x, y } = board.point(cell);
    (CORNER.0 + x as f64 + 0.5, CORNER.1 + y as f64 + 0.5)
}
