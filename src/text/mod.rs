//! From a file's bytes to numbered lines, however an editor saved it, and back to safe messages.

mod decode;
mod line;
mod message;
mod scalar;

pub use decode::{Decoded, Encoding, TextError, UnknownEncoding, decode_as};

pub(crate) use decode::decode;
pub(crate) use line::{Line, line_at, lines};
#[cfg(feature = "cli")]
pub(crate) use message::shell_quote;
pub(crate) use message::{counted, escape, excerpt, quote, steers_terminal};
pub(crate) use scalar::{parsed, parsed_option};
