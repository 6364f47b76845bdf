//! Report cards for the course's two programs: the command interpreter, and the bot.
//!
//! Nothing here runs a program.

pub(crate) mod bot;
mod hand_in;
pub(crate) mod interpreter;
mod portuguese;
mod walker;

pub(crate) use hand_in::hand_in;
