//! Save files on disk.

use std::fs::Metadata;
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::cli::input::{self, KIB, Kind, Reader};
use crate::cli::{output, replace};
use crate::rastros::{Board, Game, Outcome, SaveError, save};
use crate::text;

/// The longest game takes about 400 bytes.
pub(super) const SAVE: Kind = Kind {
    name: "a saved game",
    limit: 64 * KIB,
};

/// What `parse` makes of the file at `path`. A list of moves is played on `board`, or else on
/// the standard one.
pub(super) fn load_with<T>(
    reader: Reader,
    path: &Path,
    board: Option<Board>,
    parse: fn(&str, Board) -> Result<T, SaveError>,
) -> Result<T> {
    let (name, text) = (path.display(), reader.read(path, SAVE)?);
    // The same moves are legal on 7x7, where they may have another winner.
    if board.is_none() && save::is_move_list(&text) {
        output::note(format_args!(
            "{name} has no board, so it is read as 8x8; --size sets another"
        ));
    }
    parse(&text, board.unwrap_or(Board::STANDARD)).with_context(|| name.to_string())
}

/// The game saved at `path`, which must still have a move to make.
pub(super) fn load_unfinished(reader: Reader, path: &Path) -> Result<Game> {
    let (name, text) = (path.display(), reader.read(path, SAVE)?);
    let game: Game = text.parse().with_context(|| name.to_string())?;
    if let Some(Outcome { winner, .. }) = game.position().outcome() {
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
