//! The view through a pipe: the whole maze, then the menu, and one choice on each line.

use std::io::{self, Write};

use anyhow::{Context, Result};

use super::paint::{self, Painter, Zoom};
use super::session::Session;
use crate::cli::input::{KIB, Kind, STANDARD_INPUT};
use crate::cli::output;
use crate::cli::script::Script;
use crate::maze::draw::{Marks, Scene};
use crate::text::quote;

/// One line of input.
const CHOICE: Kind = Kind {
    name: "a choice",
    limit: 64 * KIB,
};

/// Shows the maze again after each choice, until `4` or the end of input.
pub(super) fn run(mut session: Session) -> Result<()> {
    let mut script = Script::new(io::stdin().lock(), CHOICE);
    output::print_styled(|out| draw(&session, out))?;
    while let Some(line) = script.next_line().context(STANDARD_INPUT)? {
        let choice = line.trim();
        match choice.to_lowercase().as_str() {
            "1" => session.new_maze()?,
            "2" => session.toggle_path()?,
            "3" => session.wall_colour.change(),
            "4" | "q" | "quit" => break,
            _ => {
                let choice = quote(choice);
                output::note(format_args!(
                    "{choice} is not on the menu; type 1, 2, 3 or 4"
                ));
                continue;
            }
        }
        script.note_success();
        output::print_styled(|out| draw(&session, out))?;
    }
    Ok(())
}

/// Writes the caption, the maze, the legend and the menu.
fn draw(session: &Session, out: &mut dyn Write) -> io::Result<()> {
    let painter = Painter {
        zoom: Zoom::LETTERED,
        colour: paint::wants_colour().then_some(session.wall_colour),
    };
    let no_marks = Marks::default();
    let scene = Scene::of(
        &session.board,
        session.solution.as_ref().unwrap_or(&no_marks),
    );
    let (columns, rows) = painter.zoom.characters(scene.size());
    writeln!(out, "{}", session.summary())?;
    for row in 0..rows {
        painter.write_row(&scene, row, 0..columns, out)?;
        writeln!(out)?;
    }
    let legend = painter
        .legend()
        .map(|((style, symbol), name)| format!("{style}{symbol}{style:#} {name}"));
    let menu = session
        .menu()
        .map(|(key, action)| format!("{key} {action}"));
    writeln!(out, "{}\n{}", legend.join("   "), menu.join("   "))
}
