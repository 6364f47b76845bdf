//! The full-screen view: keys in, frames out.

mod frame;
mod keys;
mod terminal;
mod view;
mod window;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use crossterm::event::{self, Event};

use super::paint;
use super::session::{self, Session};
use crate::cli::output;
use keys::Action;
use terminal::Terminal;
use view::View;
use window::Window;

/// The time between two frames of an animation.
const FRAME_TIME: Duration = Duration::from_millis(33);

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

/// Runs the view until the user leaves, then says which maze was last on show.
pub(super) fn run(session: Session, warning: Option<String>) -> Result<ExitCode> {
    let window = Window::new(
        session.generator.size,
        Terminal::size(),
        paint::wants_colour(),
    );
    let mut view = View::new(session, window, warning);
    let code = interact(&mut view).context("cannot use the terminal")?;
    output::print_plain(|out| writeln!(out, "{}", view.session.summary()))?;
    Ok(code)
}

/// Draws, waits for a key or for the next frame, and acts.
fn interact(view: &mut View) -> std::io::Result<ExitCode> {
    let mut terminal = Terminal::take_over()?;
    let mut next_frame = Instant::now();
    loop {
        view.window.resize(Terminal::size());
        terminal.show(frame::draw(view)?)?;
        if view.is_animating()
            && !event::poll(next_frame.saturating_duration_since(Instant::now()))?
        {
            next_frame = Instant::now() + FRAME_TIME;
            view.tick();
            continue;
        }
        let action = match event::read()? {
            Event::Key(key) => keys::action(key),
            Event::Resize(..) => Some(Action::Redraw),
            _ => None,
        };
        match action {
            Some(Action::Quit) => return Ok(ExitCode::SUCCESS),
            Some(Action::Interrupt) => return Ok(ExitCode::from(INTERRUPTED)),
            Some(Action::Redraw) => terminal.forget(),
            Some(action @ (Action::NewMaze | Action::NextAlgorithm))
                if session::is_slow(view.session.generator.size) =>
            {
                terminal.lend(|| view.act(action))?;
            }
            Some(action) => view.act(action),
            None => {}
        }
    }
}

#[cfg(test)]
mod tests;
