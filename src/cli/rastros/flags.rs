//! The flags that several Rastros commands share.

use std::path::Path;

use anyhow::Result;
use clap::Args;

use super::saves;
use crate::cli::input::Reader;
use crate::cli::output;
use crate::rastros::{Board, Game, Position, save};

/// The `--size` flag.
#[derive(Debug, Args)]
pub(super) struct SizeFlag {
    /// The board's side, from 5 to 8; Portugal's school championship uses 7 [default: 8]
    #[arg(long, value_name = "N")]
    size: Option<Board>,
}

impl SizeFlag {
    /// The board that was asked for, or else the standard one.
    pub(super) fn board(&self) -> Board {
        self.size.unwrap_or(Board::STANDARD)
    }

    /// The game in `file`, which is a save or a list of moves, or else a new game.
    pub(super) fn open(&self, reader: Reader, file: Option<&Path>) -> Result<Game> {
        let Some(file) = file else {
            return Ok(Game::new(self.board()));
        };
        let game = saves::load_with(reader, file, self.size, save::read_game)?;
        self.warn_if_ignored(file, game.position().board());
        Ok(game)
    }

    /// The last position in `file`, which may also be a board alone, or else the start.
    pub(super) fn open_position(&self, reader: Reader, file: Option<&Path>) -> Result<Position> {
        let Some(file) = file else {
            return Ok(Position::start(self.board()));
        };
        let position = saves::load_with(reader, file, self.size, save::read_position)?;
        self.warn_if_ignored(file, position.board());
        Ok(position)
    }

    /// Warns if `file` has a `board` other than the one that was asked for.
    fn warn_if_ignored(&self, file: &Path, board: Board) {
        if self.size.is_some_and(|asked| asked != board) {
            let (name, size) = (file.display(), board.size());
            output::warn(format_args!("--size is ignored: {name} has size {size}"));
        }
    }
}
