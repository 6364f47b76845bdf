//! What each key asks for.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::maze::Side;

/// Something that the user asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    /// A maze from a fresh seed.
    NewMaze,
    /// Show or hide the path.
    TogglePath,
    /// The next wall colour.
    ChangeColour,
    /// Leave.
    Quit,
    /// Leave, by Ctrl-C.
    Interrupt,
    /// Draw everything again.
    Redraw,
    /// The same seed under the next algorithm.
    NextAlgorithm,
    /// Replay the generation.
    AnimateGeneration,
    /// Replay the search for the path.
    AnimateSearch,
    /// End an animation or a walk.
    Stop,
    /// Move the player.
    Walk(Side),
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

/// The keys beyond the statement's menu, as the screen lists them.
pub(super) const MORE_KEYS: [(&str, &str); 5] = [
    ("g", "animate generation"),
    ("b", "animate BFS"),
    ("a", "algorithm"),
    ("arrows", "walk"),
    ("hjkl", "scroll"),
];

/// What pressing `key` asks for. Releasing one asks for nothing.
pub(super) fn action(key: KeyEvent) -> Option<Action> {
    if key.is_release() {
        return None;
    }
    let shift = key.modifiers.contains(KeyModifiers::SHIFT);
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    let arrow = if shift { Action::Scroll } else { Action::Walk };
    let letter_move = if shift { Action::Page } else { Action::Scroll };
    Some(match key.code {
        KeyCode::Char('c' | '\\') if control => Action::Interrupt,
        KeyCode::Char('d') if control => Action::Quit,
        KeyCode::Char('l') if control => Action::Redraw,
        KeyCode::Char(_) if control => return None,
        KeyCode::Char(letter) => match letter.to_ascii_lowercase() {
            '1' => Action::NewMaze,
            '2' => Action::TogglePath,
            '3' => Action::ChangeColour,
            '4' | 'q' => Action::Quit,
            'a' => Action::NextAlgorithm,
            'g' => Action::AnimateGeneration,
            'b' => Action::AnimateSearch,
            ' ' => Action::Stop,
            'k' => letter_move(Side::North),
            'l' => letter_move(Side::East),
            'j' => letter_move(Side::South),
            'h' => letter_move(Side::West),
            _ => Action::Unknown,
        },
        KeyCode::Up => arrow(Side::North),
        KeyCode::Right => arrow(Side::East),
        KeyCode::Down => arrow(Side::South),
        KeyCode::Left => arrow(Side::West),
        KeyCode::PageUp => Action::Page(Side::North),
        KeyCode::PageDown => Action::Page(Side::South),
        KeyCode::Home => Action::FindEntry,
        KeyCode::End => Action::FindExit,
        KeyCode::Esc => Action::Stop,
        // People who know the menu from a pipe press Enter after their choice.
        KeyCode::Enter => return None,
        _ => Action::Unknown,
    })
}
