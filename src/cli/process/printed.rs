//! What a program printed: making it fit to hand to a student, and spotting a refusal in it.

use std::env;
use std::path::Path;

use memchr::memmem;

use super::files::resolve;
use super::interpreters::JAVA_NOTICE;
use crate::limits::Run;

/// How the system and common languages word a refusal by the confinement, in the languages of the
/// courses.
const REFUSALS: [&str; 8] = [
    "Permission denied",
    "Operation not permitted",
    "File too large",
    "AccessDeniedException",
    "Permissão negada",
    "Permissão recusada",
    "Operação não permitida",
    // In a copy, a path that climbs out of the folder leads nowhere.
    "../",
];

/// The first line of the output of `run` which suggests that the confinement stopped the program.
pub(super) fn refusal_in(run: &Run) -> Option<String> {
    for stream in [&run.stderr, &run.stdout] {
        for refusal in REFUSALS {
            for place in memmem::find_iter(stream, refusal) {
                let start = memchr::memrchr(b'\n', &stream[..place]).map_or(0, |end| end + 1);
                let line = stream[start..].split(|&byte| byte == b'\n').next()?;
                let line = String::from_utf8_lossy(line);
                if refusal != "../" || line.contains("No such file") {
                    return Some(line.trim().to_owned());
                }
            }
        }
    }
    None
}

/// Takes the paths of the marker's machine out of texts that students will see.
pub(crate) struct Anonymizer {
    /// Each path, with what is to stand in its place.
    replacements: Vec<(String, &'static str)>,
}

impl Anonymizer {
    /// One that writes paths as if they started in any of `folders`, or else in the working folder
    /// or the home folder.
    pub(crate) fn new(folders: &[&Path]) -> Self {
        let mut starts: Vec<_> = folders.iter().map(|it| (it.to_path_buf(), "")).collect();
        starts.extend(env::current_dir().map(|folder| (resolve(&folder), "")));
        starts.extend(env::home_dir().map(|folder| (resolve(&folder), "~/")));
        // Every path starts in the root folder, which gives nothing away.
        starts.retain(|(folder, _)| folder.file_name().is_some());
        let replacements = starts
            .into_iter()
            .map(|(folder, short)| (folder.join("").to_string_lossy().into_owned(), short));
        Self {
            replacements: replacements.collect(),
        }
    }

    /// `text` without those paths, and without Java's notice of the options that we gave it.
    pub(super) fn bytes(&self, mut text: Vec<u8>) -> Vec<u8> {
        while let Some(start) = memmem::find(&text, JAVA_NOTICE.as_bytes()) {
            let end = memchr::memchr(b'\n', &text[start..]).map_or(text.len(), |it| start + it + 1);
            text.drain(start..end);
        }
        for (path, short) in &self.replacements {
            let places: Vec<usize> = memmem::find_iter(&text, path).collect();
            for place in places.into_iter().rev() {
                text.splice(place..place + path.len(), short.bytes());
            }
        }
        text
    }

    /// The same for a string.
    pub(crate) fn text(&self, text: &str) -> String {
        String::from_utf8_lossy(&self.bytes(text.into())).into_owned()
    }
}
