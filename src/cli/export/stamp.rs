//! The stamp by which we know a picture that we made and named.
//!
//! It stands at the end of the file, and holds a checksum of all that comes before it. So a picture
//! that someone has since edited no longer counts as ours.

use std::fs;
use std::path::Path;

use crate::picture::Format;

/// The length of the empty chunk that ends every PNG file.
const PNG_END_LEN: usize = 12;

/// `picture` with its stamp: a text chunk in a PNG, and a comment in an SVG.
pub(super) fn stamped(picture: &[u8], format: Format) -> Vec<u8> {
    let text = format!("Made by tool, checksum {:08x}", crc32fast::hash(picture));
    if format != Format::Png {
        return [picture, format!("<!-- {text} -->\n").as_bytes()].concat();
    }
    let (body, end) = picture.split_at(picture.len().saturating_sub(PNG_END_LEN));
    let data = format!("Comment\0{text}");
    let length = u32::try_from(data.len()).expect("the text is short");
    let chunk = [b"tEXt", data.as_bytes()].concat();
    let checksum = crc32fast::hash(&chunk);
    [
        body,
        &length.to_be_bytes(),
        &chunk,
        &checksum.to_be_bytes(),
        end,
    ]
    .concat()
}

/// Whether the file at `path` is a picture just as [`stamped`] left it.
pub(super) fn is_ours(path: &Path, format: Format) -> bool {
    let Some(file) = path.is_file().then(|| fs::read(path).ok()).flatten() else {
        return false;
    };
    // All stamps of a format have one length, so this one can be cut out and made again.
    let stamp_len = stamped(&[], format).len();
    let end_len = if format == Format::Png {
        PNG_END_LEN
    } else {
        0
    };
    let Some(start) = file.len().checked_sub(stamp_len + end_len) else {
        return false;
    };
    let picture = [&file[..start], &file[start + stamp_len..]].concat();
    stamped(&picture, format) == file
}
