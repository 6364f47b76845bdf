//! The fonts of an export: `--font`, the built-in one, and then the system's.

use std::cell::LazyCell;
use std::path::Path;

use anyhow::{Context, Result};
use fontdb::{Database, FaceInfo, Stretch, Style};

use crate::cli::input::{self, Kind, MIB};
use crate::picture::{Font, Fonts};
use crate::sort;

/// The file of `--font`. Collections for Chinese, Japanese and Korean are large.
const FONT: Kind = Kind {
    name: "a font",
    limit: 256 * MIB,
};

/// The fonts to print with. Listing the system's fonts is slow, so it waits until a letter needs one.
pub(crate) fn load(preferred: Option<&Path>) -> Result<Fonts> {
    let mut fonts = Fonts::default();
    if let Some(path) = preferred {
        let file = input::read_bytes(path, FONT)?;
        fonts
            .prefer(file)
            .with_context(|| path.display().to_string())?;
    }
    let system = LazyCell::new(|| {
        let mut system = Database::new();
        system.load_system_fonts();
        system
    });
    fonts.fall_back_on(move |letter| find(&system, letter));
    Ok(fonts)
}

/// The font of the `system` that has `letter` and goes best with the built-in one.
fn find(system: &Database, letter: &str) -> Option<Font> {
    // A last-resort font has a placeholder for every character.
    let is_real = |face: &&FaceInfo| !face.post_script_name.contains("LastResort");
    let mut faces: Vec<_> = system.faces().filter(is_real).collect();
    sort::by_key(&mut faces, |face| rank(face, region_of(letter)));
    faces.into_iter().find_map(|face| {
        system.with_face_data(face.id, |file, index| {
            let has_letter = Font::file_has(file, index, letter);
            has_letter.then(|| Font::new(file.to_vec(), index).ok())?
        })?
    })
}

/// East Asian fonts come in a version for each country. This is the part of the name that marks the
/// version for `letter`.
fn region_of(letter: &str) -> &'static str {
    match letter.chars().next() {
        Some('ぁ'..='ヿ') => "CJKjp",
        Some('가'..='힣') => "CJKkr",
        _ => "CJKsc",
    }
}

/// The key that sorts plain sans-serif faces first. It ends in the name, so the order is the same on
/// every machine that has the same fonts.
fn rank<'a>(face: &'a FaceInfo, region: &str) -> impl Ord + use<'a> {
    let name = face.post_script_name.as_str();
    let is_unusual = face.style != Style::Normal || face.stretch != Stretch::Normal;
    let weight = face.weight.0.abs_diff(400);
    (
        is_unusual,
        weight,
        !name.contains("Sans") || name.contains("Fallback"),
        face.monospaced || name.contains("Mono"),
        !name.contains(region),
        name,
    )
}
