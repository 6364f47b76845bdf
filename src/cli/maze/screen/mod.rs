//! The full-screen view: keys in, frames out.

mod keys;
mod terminal;
mod view;
mod window;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use crossterm::event::{self, Event};

use super::viewer::Viewer;
use super::{paint, progress};
use crate::cli::{output, platform};
use crate::maze::session::Action;
use keys::Command;
use terminal::Terminal;
use view::{View, frame};
use window::Window;

/// The time between two frames of an animation.
const FRAME_TIME: Duration = Duration::from_millis(33);

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

/// Runs the view until the user leaves, then says which maze was last on show.
pub(super) fn run(viewer: Viewer, warning: Option<String>) -> Result<ExitCode> {
    let cells = viewer.session.generator.size;
    let window = Window::new(cells, Terminal::size(), paint::wants_colour());
    let mut view = View::new(viewer, window, warning);
    let code = interact(&mut view).context("cannot use the terminal")?;
    output::print_plain(|out| writeln!(out, "{}", view.viewer.summary()))?;
    Ok(code)
}

/// Draws, waits for a key or for the next frame, and acts.
fn interact(view: &mut View) -> std::io::Result<ExitCode> {
    let mut terminal = Terminal::take_over()?;
    let mut next_frame = Instant::now();
    loop {
        view.window.resize(Terminal::size());
        terminal.show(frame(view)?)?;
        if view.is_animating()
            && !event::poll(next_frame.saturating_duration_since(Instant::now()))?
        {
            next_frame = Instant::now() + FRAME_TIME;
            view.act(Command::Act(Action::Tick));
            continue;
        }
        let command = match event::read()? {
            Event::Key(key) => keys::command(key),
            Event::Resize(..) => Some(Command::Redraw),
            _ => None,
        };
        match command {
            Some(Command::Quit) => return Ok(ExitCode::SUCCESS),
            Some(Command::Interrupt) => return Ok(ExitCode::from(INTERRUPTED)),
            Some(Command::Suspend) => terminal.lend(platform::suspend)?,
            Some(Command::Redraw) => terminal.forget(),
            Some(command @ (Command::NewMaze | Command::NextAlgorithm))
                if progress::is_slow(view.viewer.session.generator.size) =>
            {
                terminal.lend(|| view.act(command))?;
            }
            Some(command) => view.act(command),
            None => {}
        }
    }
}

#[cfg(test)]
mod tests;
