//! The view through a pipe: the whole maze, then the menu, and one choice on each line.

use std::io::{self, Write};

use anyhow::{Context, Result};

use super::paint::{self, Painter, Zoom};
use super::viewer::Viewer;
use crate::cli::input::{KIB, Kind, Reader, STANDARD_INPUT};
use crate::cli::output;
use crate::cli::script::Script;
use crate::maze::session::Action;
use crate::text::quote;

/// One line of input.
const CHOICE: Kind = Kind {
    name: "a choice",
    limit: 64 * KIB,
};

/// Shows the maze again after each choice, until `4` or the end of input.
pub(super) fn run(mut viewer: Viewer, reader: Reader) -> Result<()> {
    let mut script = Script::new(io::stdin().lock(), CHOICE, reader);
    output::print_styled(|out| draw(&viewer, out))?;
    while let Some(line) = script.next_line().context(STANDARD_INPUT)? {
        let choice = line.trim();
        match choice.to_lowercase().as_str() {
            "1" => viewer.new_maze()?,
            "2" => _ = viewer.session.act(Action::TogglePath)?,
            "3" => viewer.palette.next_wall_colour(),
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
        output::print_styled(|out| draw(&viewer, out))?;
    }
    Ok(())
}

/// Writes the caption, the maze, the legend and the menu.
fn draw(viewer: &Viewer, out: &mut dyn Write) -> io::Result<()> {
    let colour = paint::wants_colour().then_some(viewer.palette);
    let painter = Painter {
        zoom: colour.map_or(Zoom::TWO_ROWS, |_| Zoom::LETTERED),
        colour,
    };
    let scene = viewer.session.scene();
    let (columns, rows) = painter.zoom.characters(scene.size());
    writeln!(out, "{}", viewer.summary())?;
    for row in 0..rows {
        painter.write_row(&scene, row, 0..columns, out)?;
        writeln!(out)?;
    }
    let legend = painter
        .legend()
        .map(|((style, symbol), name)| format!("{style}{symbol}{style:#} {name}"));
    let menu = viewer.menu().map(|(key, action)| format!("{key} {action}"));
    writeln!(out, "{}\n{}", legend.join("   "), menu.join("   "))
}
