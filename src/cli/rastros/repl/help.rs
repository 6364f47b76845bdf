//! What the prompt says about itself.

use crate::rastros::{Board, Player};

/// The rules, as they apply to `board`.
pub(super) fn rules(board: Board) -> String {
    let [one, two] = [Player::One, Player::Two].map(|player| board.goal(player));
    format!(
        "Take turns to move the piece to a neighbouring cell that it has not visited.\n\
         Player 1 wins if it reaches {one}, and player 2 if it reaches {two}, whoever moved it.\n\
         A player who cannot move loses."
    )
}

/// The first thing that a new player needs to know.
pub(super) const FIRST_STEPS: &str =
    "Type a cell to move there, help for the commands, or Q to quit.";

/// The answer to `help`.
pub(super) const COMMANDS: &str = "
  d4          move the piece to that cell
  jog         play the best move; jog2 plays a quick, shallow one
  hint        name the best move without playing it
  undo        take the last move back
  movs        list the moves
  pos N       show the position after round N; 0 is the start
  analyze     say who wins from here, and with which moves
  review      find the moves that gave away a win
  gr FILE     save the game (also: gravar, save)
  ler FILE    load a game (also: load)
  new         start again
  Q           quit (also: quit)
";
