//! The session in a window: what each command does to the two, and the frame that shows them.

use std::io;

use anstyle::{AnsiColor, Style};
use anyhow::{Result, bail};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::keys::{Command, MORE_KEYS};
use super::window::Window;
use crate::cli::maze::paint::Painter;
use crate::cli::maze::viewer::Viewer;
use crate::grid::Point;
use crate::maze::session::{Action, Event, Status};
use crate::text::{counted, escape};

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
    fn status(&self) -> Option<String> {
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

/// The lines of the screen, from the top: the caption, the maze, the status and the keys.
pub(super) fn frame(view: &View) -> io::Result<Vec<String>> {
    let (viewer, window) = (&view.viewer, &view.window);
    let painter = Painter {
        zoom: window.zoom,
        colour: window.colour.then_some(viewer.palette),
    };
    let bold = Style::new().bold();
    let corner = window
        .corner()
        .map(|corner| format!("  [top left: {corner}]"));
    let caption = viewer.caption() + &corner.unwrap_or_default();
    let mut lines = vec![centred(window, [(bold, caption)])];

    lines.resize(1 + window.rows.margin(), String::new());
    let scene = viewer.session.scene();
    for row in window.rows.visible() {
        let mut line = vec![b' '; window.columns.margin()];
        painter.write_row(&scene, row, window.columns.visible(), &mut line)?;
        lines.push(String::from_utf8_lossy(&line).into_owned());
    }
    lines.resize(1 + window.height(), String::new());

    lines.push(match view.status() {
        Some(status) => centred(window, [(bold, escape(&status).into_owned())]),
        None => labelled(window, painter.legend()),
    });
    let key = |key: &str| (AnsiColor::Cyan.on_default().bold(), key.to_owned());
    lines.push(labelled(
        window,
        viewer.menu().map(|(name, does)| (key(name), does)),
    ));
    lines.push(labelled(
        window,
        MORE_KEYS.map(|(name, does)| (key(name), does)),
    ));
    lines.truncate(window.screen.1);
    Ok(lines)
}

/// A line of signs, each followed by what it stands for.
fn labelled(
    window: &Window,
    items: impl IntoIterator<Item = ((Style, String), impl AsRef<str>)>,
) -> String {
    let label = |text: &str| (Style::new(), format!(" {text}  "));
    let pieces = items
        .into_iter()
        .flat_map(|(sign, text)| [sign, label(text.as_ref())]);
    centred(window, pieces)
}

/// Styled pieces of text in the middle of a line, cut where the screen ends.
fn centred(window: &Window, pieces: impl IntoIterator<Item = (Style, String)>) -> String {
    let pieces: Vec<_> = pieces.into_iter().collect();
    let width: usize = pieces.iter().map(|(_, text)| text.width()).sum();
    let mut line = " ".repeat(window.screen.0.saturating_sub(width) / 2);
    let mut used = line.len();
    for (style, text) in pieces {
        let style = if window.colour { style } else { Style::new() };
        let fits = |letter: &char| {
            used += letter.width().unwrap_or(0);
            used <= window.screen.0
        };
        let text: String = text.chars().take_while(fits).collect();
        line.extend([style.to_string(), text, format!("{style:#}")]);
    }
    line
}
