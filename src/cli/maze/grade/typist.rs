//! `--keys`: types for a program that needs a key before it writes its file.

use std::fs::File;
use std::io::Write;
use std::time::Duration;

use crate::limits::Usage;

/// How often the keys are typed. A program that sets up its terminal late throws earlier ones away.
const TYPINGS: usize = 3;
/// A program that has been idle for so long is waiting for the next key.
const KEY_PAUSE: Duration = Duration::from_millis(60);
/// The wait before the keys are typed again, and between keys for a program that is never idle.
const LONG_PAUSE: Duration = Duration::from_secs(1);

/// What a keyboard sends for `text`.
pub(super) fn parse_keys(text: &str) -> Result<String, &'static str> {
    let codes = [
        ("\\n", "\r"),
        ("\\r", "\r"),
        ("\n", "\r"),
        ("\\t", "\t"),
        ("\\e", "\x1b"),
    ];
    let keys = codes
        .iter()
        .fold(text.to_owned(), |text, (name, key)| text.replace(name, key));
    // A terminal holds little that has not been read, and typing more would block us.
    (keys.len() <= 100)
        .then_some(keys)
        .ok_or("give at most 100 keys")
}

/// Types `--keys` as a person would: one at a time, whenever the program seems to wait.
pub(super) struct Typist<'a> {
    keys: &'a str,
    /// How many bytes have been typed, in all rounds.
    typed: usize,
    /// What the program had used when the last key was typed.
    last: Usage,
}

impl<'a> Typist<'a> {
    /// One who has typed none of `keys` yet.
    pub(super) fn new(keys: &'a str) -> Self {
        Self {
            keys,
            typed: 0,
            last: Usage::default(),
        }
    }

    /// Types the next key if it is due, after the program has been `quiet` for so long. Returns whether
    /// it did.
    pub(super) fn types(&mut self, mut keyboard: &File, usage: Usage, quiet: Duration) -> bool {
        if self.typed >= TYPINGS * self.keys.len() {
            return false;
        }
        let index = self.typed % self.keys.len();
        let is_due = if self.typed > 0 && index == 0 {
            quiet > LONG_PAUSE
        } else {
            quiet > KEY_PAUSE || usage.elapsed > self.last.elapsed + LONG_PAUSE
        };
        if is_due {
            // An arrow is three characters, which must come together.
            let rest = &self.keys[index..];
            let is_arrow = rest.starts_with("\x1b[") || rest.starts_with("\x1bO");
            let key: String = rest.chars().take(if is_arrow { 3 } else { 1 }).collect();
            // This fails only when the program has gone.
            let _ = keyboard.write_all(key.as_bytes());
            (self.typed, self.last) = (self.typed + key.len(), usage);
        }
        is_due
    }
}
