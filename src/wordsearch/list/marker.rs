//! The number, letter or bullet with which a row of a list starts.

use super::term::split_picture;

/// What sets a row off as an item of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Marker {
    None,
    /// `1.` or `(2)`.
    Number,
    /// `a)` or `IV.`.
    Letter,
    /// A dash, a dot or a box to tick.
    Bullet,
    Emoji,
}

/// `cell` without a number or a bullet of its own.
pub(super) fn without_marker(cell: &str) -> &str {
    split_marker(cell, &[]).1
}

/// `line` without what a mail or a chat program put before it: the `>` of a quotation, or a time and
/// a sender, as in `[14/03 08:15] Rita: ` and `14/03/2025 08:15 - Rita: `.
pub(super) fn without_envelope(line: &str) -> &str {
    let is_in_time = |one: char| one.is_ascii_digit() || "[]/.,:- APM\u{202f}".contains(one);
    let time = &line[..line.len() - line.trim_start_matches(is_in_time).len()];
    let is_time = time.contains(':') && (time.contains("] ") || time.contains(" - "));
    match line[time.len()..].split_once(": ") {
        Some((_sender, message)) if is_time => message,
        _ => line.strip_prefix("> ").unwrap_or(line),
    }
}

/// The marker with which `text` starts, and the rest of the text.
pub(super) fn split_marker<'a>(text: &'a str, neighbours: &[&str]) -> (Marker, &'a str) {
    const BOXES: [&str; 4] = ["[ ]", "[x]", "[X]", "( )"];
    let is_bullet = |one: char| {
        "•◦▪▫■□●○‣⁃·►▶➢➤→☐☑☒✓✔★☆❖・\u{f0b7}\u{f0a7}".contains(one) || ('①'..='⓿').contains(&one)
    };
    let dashed = || {
        let rest = text.strip_prefix(['-', '–', '—', '*', '+', 'o'])?;
        // Word's second bullet is pasted as an "o" and a tab. A dash that touches its word is a
        // bullet only if its neighbours do the same, since "-ing" is a suffix.
        let is_usual = neighbours.iter().any(|it| it.starts_with('-'));
        let is_marker = match text.as_bytes()[0] {
            b'o' => rest.starts_with('\t'),
            b'-' if is_usual && !rest.contains(':') => true,
            _ => rest.starts_with([' ', '\t']),
        };
        is_marker.then_some(rest)
    };
    let unboxed = |text: &'a str| BOXES.iter().find_map(|it| text.strip_prefix(it));
    let bulleted = text.strip_prefix(is_bullet).or_else(dashed);
    if let Some(rest) = bulleted.or_else(|| unboxed(text)).map(str::trim_start) {
        let rest = rest.trim_start_matches('\u{fe0f}');
        return (Marker::Bullet, unboxed(rest).unwrap_or(rest).trim_start());
    }
    if let Some((label, sign, rest)) = split_number(text) {
        // "3 little pigs" and "E. coli" only look numbered. They need a neighbour that counts on.
        let is_plain = (label.parse::<usize>().is_ok() && !sign.is_empty()) || sign == ")";
        let counts_on = |line: &&str| {
            split_number(line.trim_start()).is_some_and(|(other, same, _)| {
                let step = label.parse::<usize>().ok().zip(other.parse().ok());
                same == sign && other != label && step.is_none_or(|(a, b)| a.abs_diff(b) == 1)
            })
        };
        if is_plain || neighbours.iter().any(counts_on) {
            let is_number = label.starts_with(char::is_numeric);
            return (
                if is_number {
                    Marker::Number
                } else {
                    Marker::Letter
                },
                rest,
            );
        }
    }
    let (rest, _) = split_picture(text);
    let has_emoji = !text.starts_with(rest);
    (
        if has_emoji {
            Marker::Emoji
        } else {
            Marker::None
        },
        text,
    )
}

/// The number or letter with which `text` may be numbered, the sign after it, and the rest.
fn split_number(text: &str) -> Option<(&str, &str, &str)> {
    const SIGNS: [&str; 9] = [".-", ".)", ")", ".", ":", "、", "．", "-", "–"];
    let text = text.strip_prefix(['(', '#']).unwrap_or(text);
    let is_digits = text.starts_with(char::is_numeric);
    let end = text.find(|one: char| !one.is_alphanumeric() || one.is_numeric() != is_digits)?;
    let (label, rest) = text.split_at(end);
    let is_roman = label.len() <= 4 && label.chars().all(|one| "ivxIVX".contains(one));
    // Greek numbers its sixth item with two letters.
    let max_len = if is_digits {
        3
    } else {
        1 + usize::from(rest.starts_with(')'))
    };
    if label.is_empty() || (label.chars().count() > max_len && !is_roman) {
        return None;
    }
    let spaced = if is_digits {
        rest.trim_start_matches(' ')
    } else {
        rest
    };
    let signs = if is_digits { &SIGNS[..] } else { &SIGNS[..4] };
    let (sign, rest) = match signs.iter().find(|sign| spaced.starts_with(**sign)) {
        Some(sign) => (*sign, &spaced[sign.len()..]),
        None if is_digits && rest.starts_with(' ') => ("", rest),
        None => return None,
    };
    // "3.14", "3-D" and "U.S.A." are words.
    let is_word = rest.starts_with(char::is_numeric)
        || (rest.starts_with(char::is_alphabetic) && !is_digits && sign == ".")
        || (sign == "-" && rest.chars().count() < 2);
    let rest = rest.trim_start();
    (!is_word && !rest.is_empty() && !rest.starts_with([',', ';'])).then_some((label, sign, rest))
}
