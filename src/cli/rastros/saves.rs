//! Save files on disk.

use std::fs::Metadata;
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::cli::input::{self, KIB, Kind};
use crate::cli::replace;
use crate::rastros::Game;
use crate::text;

/// The longest game takes about 400 bytes.
pub(super) const SAVE: Kind = Kind {
    name: "a saved game",
    limit: 64 * KIB,
};

/// The game saved at `path`.
pub(super) fn load(path: &Path) -> Result<Game> {
    let game = input::read(path, SAVE)?.parse();
    game.with_context(|| path.display().to_string())
}

/// The game saved at `path`, which must still have a move to make.
pub(super) fn load_unfinished(path: &Path) -> Result<Game> {
    let game = load(path)?;
    if let Some(outcome) = game.position().outcome() {
        let (name, winner) = (path.display(), outcome.winner);
        bail!("{name}: the game is over, so there is no move to make: {winner} won");
    }
    Ok(game)
}

/// Whether `path` is a file that holds something other than a save.
pub(super) fn is_foreign(path: &Path) -> bool {
    let has_content = |file: Metadata| file.is_file() && file.len() > 0;
    let is_save = || {
        input::read_bytes(path, SAVE)
            .ok()
            .and_then(|bytes| text::decode(bytes).ok())
            .is_some_and(|save| save.parse::<Game>().is_ok())
    };
    path.metadata().is_ok_and(has_content) && !is_save()
}

/// Saves `game` at `path`, in the exact format.
pub(super) fn store(path: &Path, game: &Game) -> Result<()> {
    replace::write(path, |out| write!(out, "{game}"))
}
