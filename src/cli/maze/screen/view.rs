//! The session in a window, and what each command does to the two.

use anyhow::{Result, bail};

use super::keys::Command;
use super::window::Window;
use crate::cli::maze::viewer::Viewer;
use crate::grid::Point;
use crate::maze::session::{Action, Event, Status};
use crate::text::counted;

/// The state of the screen.
pub(super) struct View {
    /// The maze.
    pub(super) viewer: Viewer,
    /// The part of it that is in sight.
    pub(super) window: Window,
    /// A message that takes the legend's place until the next key.
    message: Option<String>,
}

impl View {
    /// A view that starts at the maze's entry.
    pub(super) fn new(viewer: Viewer, mut window: Window, message: Option<String>) -> Self {
        window.centre_on(viewer.session.plan.entry);
        Self {
            viewer,
            window,
            message,
        }
    }

    /// The message, or what is going on, unless nothing is.
    pub(super) fn status(&self) -> Option<String> {
        let (session, taken) = (&self.viewer.session, |steps| counted(steps, "step"));
        Some(match session.status() {
            _ if self.message.is_some() => return self.message.clone(),
            Status::Looking => return None,
            Status::Searching => "Searching breadth first from the entry. Space skips.".into(),
            Status::Carving => {
                format!("Carving with {}. Space skips.", session.generator.algorithm)
            }
            Status::Arrived { steps, shortest } => format!(
                "You reached the exit in {}; the path takes {shortest}. Space ends the walk.",
                taken(steps)
            ),
            Status::Walking { x, y, steps } => format!(
                "You are at {x},{y} after {}. Space ends the walk.",
                taken(steps)
            ),
        })
    }

    /// Whether the picture changes by itself.
    pub(super) fn is_animating(&self) -> bool {
        [Status::Carving, Status::Searching].contains(&self.viewer.session.status())
    }

    /// Carries `command` out, or says why not. A message outlasts the frames of an animation.
    pub(super) fn act(&mut self, command: Command) {
        let error = self.try_act(command).err();
        if command != Command::Act(Action::Tick) || !self.is_animating() {
            self.message = error.map(|error| format!("{error:#}"));
        }
    }

    /// Carries `command` out.
    fn try_act(&mut self, command: Command) -> Result<()> {
        let Self { viewer, window, .. } = self;
        match command {
            Command::Act(action) => match viewer.session.act(action)? {
                Event::Started { x, y } => window.centre_on(Point::new(x, y)),
                Event::Walked { x, y, .. } => window.follow(Point::new(x, y)),
                Event::Redrawn | Event::Stopped => {}
            },
            Command::NewMaze => viewer.new_maze()?,
            Command::NextAlgorithm => viewer.next_algorithm()?,
            Command::ChangeColour => viewer.palette.next_wall_colour(),
            Command::Scroll(side) => window.scroll(side),
            Command::Page(side) => window.page(side),
            Command::FindEntry => window.centre_on(viewer.session.plan.entry),
            Command::FindExit => window.centre_on(viewer.session.plan.exit),
            Command::Unknown => bail!("That key does nothing here; use one of those below."),
            Command::Quit | Command::Interrupt | Command::Suspend | Command::Redraw => {}
        }
        Ok(())
    }
}
