//! One frame: the caption, the maze, the status and the keys.

use std::io;

use anstyle::{AnsiColor, Style};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::keys::MORE_KEYS;
use super::view::View;
use super::window::Window;
use crate::cli::maze::paint::Painter;
use crate::text::escape;

/// The lines of the screen, from the top.
pub(super) fn draw(view: &View) -> io::Result<Vec<String>> {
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
