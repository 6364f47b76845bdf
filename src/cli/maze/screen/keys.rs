//! What each key asks for.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::maze::session::Action;
use crate::maze::side::Side;

/// Something that the user asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    /// A maze from a fresh seed.
    NewMaze,
    /// Something for the session.
    Act(Action),
    /// The next wall colour.
    ChangeColour,
    /// Leave.
    Quit,
    /// Leave, by Ctrl-C.
    Interrupt,
    /// Return to the shell until `fg`, by Ctrl-Z.
    Suspend,
    /// Draw everything again.
    Redraw,
    /// The same seed under the next algorithm.
    NextAlgorithm,
    /// Move the window a little.
    Scroll(Side),
    /// Move the window by its own size.
    Page(Side),
    /// Move the window to the entry.
    FindEntry,
    /// Move the window to the exit.
    FindExit,
    /// A key that means nothing here.
    Unknown,
}

/// The keys beyond the numbered menu, as the screen lists them.
pub(super) const MORE_KEYS: [(&str, &str); 5] = [
    ("g", "animate generation"),
    ("b", "animate BFS"),
    ("a", "algorithm"),
    ("arrows", "walk"),
    ("hjkl", "scroll"),
];

/// What pressing `key` asks for. Releasing one asks for nothing.
pub(super) fn command(key: KeyEvent) -> Option<Command> {
    if key.is_release() {
        return None;
    }
    let shift = key.modifiers.contains(KeyModifiers::SHIFT);
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    let walk = |side| Command::Act(Action::Walk(side));
    let arrow = if shift { Command::Scroll } else { walk };
    let letter_move = if shift {
        Command::Page
    } else {
        Command::Scroll
    };
    Some(match key.code {
        KeyCode::Char('c' | '\\') if control => Command::Interrupt,
        KeyCode::Char('z') if control => Command::Suspend,
        KeyCode::Char('d') if control => Command::Quit,
        KeyCode::Char('l') if control => Command::Redraw,
        KeyCode::Char(_) if control => return None,
        KeyCode::Char(letter) => match letter.to_ascii_lowercase() {
            '1' => Command::NewMaze,
            '2' => Command::Act(Action::TogglePath),
            '3' => Command::ChangeColour,
            '4' | 'q' => Command::Quit,
            'a' => Command::NextAlgorithm,
            'g' => Command::Act(Action::AnimateGeneration),
            'b' => Command::Act(Action::AnimateSearch),
            ' ' => Command::Act(Action::Stop),
            'k' => letter_move(Side::North),
            'l' => letter_move(Side::East),
            'j' => letter_move(Side::South),
            'h' => letter_move(Side::West),
            _ => Command::Unknown,
        },
        KeyCode::Up => arrow(Side::North),
        KeyCode::Right => arrow(Side::East),
        KeyCode::Down => arrow(Side::South),
        KeyCode::Left => arrow(Side::West),
        KeyCode::PageUp => Command::Page(Side::North),
        KeyCode::PageDown => Command::Page(Side::South),
        KeyCode::Home => Command::FindEntry,
        KeyCode::End => Command::FindExit,
        KeyCode::Esc => Command::Act(Action::Stop),
        // People who know the menu from a pipe press Enter after their choice.
        KeyCode::Enter => return None,
        _ => Command::Unknown,
    })
}
