//! The view through a pipe: the whole maze, then the menu, and one choice on each line.

use std::io::{self, BufRead, Read, Write};

use anyhow::{Context, Result, bail};

use super::paint::{self, Painter, Zoom};
use super::session::Session;
use crate::cli::{input, output};
use crate::maze::draw::{Marks, Scene};
use crate::text::quote;

/// The longest line of input, in bytes.
const LONGEST_LINE: u64 = 64 * input::KIB;

/// Shows the maze again after each choice, until `4` or the end of input.
pub(super) fn run(mut session: Session) -> Result<()> {
    let mut input = io::stdin().lock();
    output::print_styled(|out| draw(&session, out))?;
    while let Some(choice) = read_choice(&mut input)? {
        match choice.to_lowercase().as_str() {
            "1" => session.new_maze()?,
            "2" => session.toggle_path()?,
            "3" => session.wall_colour.change(),
            "4" | "q" | "quit" => break,
            "" => continue,
            _ => {
                let choice = quote(&choice);
                output::note(format_args!(
                    "{choice} is not on the menu; type 1, 2, 3 or 4"
                ));
                continue;
            }
        }
        output::print_styled(|out| draw(&session, out))?;
    }
    Ok(())
}

/// The next line, unless the input has ended.
fn read_choice(input: &mut impl BufRead) -> Result<Option<String>> {
    let mut line = Vec::new();
    let length = input.take(LONGEST_LINE).read_until(b'\n', &mut line);
    if length.context(input::STANDARD_INPUT)? as u64 == LONGEST_LINE {
        bail!("standard input: this line is too long for a choice; type 1, 2, 3 or 4");
    }
    // Choices are ASCII, so this is all that a byte order mark or UTF-16 adds to them.
    let is_padding = |letter| matches!(letter, '\0' | '\u{feff}' | char::REPLACEMENT_CHARACTER);
    let choice = String::from_utf8_lossy(&line).replace(is_padding, "");
    Ok((!line.is_empty()).then(|| choice.trim().to_owned()))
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
