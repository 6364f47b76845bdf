//! Users' text, made fit for a message.

use std::borrow::Cow;

/// Whether a terminal would obey `character` instead of showing it.
pub(crate) fn steers_terminal(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with its control characters spelled out, so that a terminal shows them.
pub(crate) fn escape(text: &str) -> Cow<'_, str> {
    let is_plain = text.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    if is_plain || !text.contains(steers_terminal) {
        return text.into();
    }
    let mut shown = String::new();
    for character in text.chars() {
        if steers_terminal(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown.into()
}

/// A user's text for a message: in quotes, escaped, and cut short if it is long.
pub(crate) fn quote(text: &str) -> String {
    const MAX_LEN: usize = 60;
    match text.char_indices().nth(MAX_LEN) {
        Some((end, _)) => format!("\"{}...\"", escape(&text[..end])),
        None => format!("\"{}\"", escape(text)),
    }
}

/// `text` in single quotes, as one word for a shell. The shlex crate is only in `cli`.
#[cfg(feature = "cli")]
pub(crate) fn shell_quote(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

/// The start of `text`, as much as a message or a title can use.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(120).collect()
}

/// A count with its noun, such as `1 word` or `2 words`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcut_for_plain_text_lets_nothing_steer_a_terminal() {
        for character in '\0'..='\u{2100}' {
            let text = format!("a{character}");
            assert_eq!(
                escape(&text) != text,
                steers_terminal(character),
                "{text:?}"
            );
        }
    }

    #[test]
    fn quoting_disarms_and_shortens() {
        assert_eq!(quote("\x1b[2Jé\u{202e}"), "\"\\u{1b}[2Jé\\u{202e}\"");
        assert_eq!(quote(&"é".repeat(61)), format!("\"{}...\"", "é".repeat(60)));
    }
}
