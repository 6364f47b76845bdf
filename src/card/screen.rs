//! The text in what a program sent to a terminal.

/// `sent` without its escape codes. A code that moves the cursor becomes a newline or a space, so
/// that the words of a full-screen program stay apart.
pub(crate) fn plain_text(sent: &[u8]) -> String {
    let sent = String::from_utf8_lossy(sent);
    // Every piece but the first starts with the rest of an escape code.
    let mut pieces = sent.split('\x1b');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let Some(end) = end_of_code(piece) else {
            continue;
        };
        match piece.as_bytes()[end] {
            b'H' | b'f' | b'd' | b'A' | b'B' | b'E' | b'J' if piece.starts_with('[') => {
                text += "\n";
            }
            b'C' | b'G' => text += " ",
            _ => {}
        }
        // After this code, letters stand for the lines of a box.
        if !piece.starts_with("(0") {
            text += &piece[end + 1..];
        }
    }
    text
}

/// The index of the last byte of the escape code that `piece` starts with.
fn end_of_code(piece: &str) -> Option<usize> {
    if let Some(code) = piece.strip_prefix('[') {
        Some(1 + code.find(|character| ('@'..='~').contains(&character))?)
    } else if piece.starts_with(']') {
        // This sets the window's title, and ends with a bell.
        piece.find('\x07')
    } else {
        piece.find(|character| ('0'..='~').contains(&character))
    }
}
