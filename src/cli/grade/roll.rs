//! The students of a class, from Moodle's zip or from a folder.

use std::collections::{BTreeSet, HashSet};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::unpack::Zip;
use crate::cli::process::copy::is_clutter;
use crate::cli::{output, platform};
use crate::sort;
use crate::text::quote;

/// How the names of archives end. We can open only the first kind.
const ARCHIVES: [&str; 8] = [
    ".zip", ".tar", ".tar.gz", ".tgz", ".tar.xz", ".tar.bz2", ".rar", ".7z",
];

/// The most files and folders at the top of a class.
const MAX_ITEMS: usize = 5000;

/// One student, or one group.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Student {
    pub(super) name: String,
    /// The number that Moodle gave the submission.
    pub(super) id: Option<String>,
    /// The name of the folder for the card, which no other student has.
    pub(super) folder: String,
    /// What was handed in. There is at least one.
    pub(super) items: Vec<Item>,
}

/// A file or a folder that was handed in.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Item {
    /// Its name, without what Moodle put before it.
    pub(super) name: String,
    pub(super) is_folder: bool,
    pub(super) source: Source,
}

/// Where an [`Item`] is. Paths are `OsString`s, which go into JSON whatever their bytes are.
#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Source {
    OnDisk(OsString),
    /// At the path `inner` in the class's `zip`.
    Zipped {
        zip: OsString,
        inner: String,
    },
}

/// The students of `class`, by name. `program` is the name of the file that they were to hand in,
/// if the command tells it, and `results` is our own folder.
pub(super) fn read(class: &Path, results: &Path, program: Option<&str>) -> Result<Vec<Student>> {
    let mut items = if class.is_file() {
        zipped_items(class, program).context("cannot read --class")?
    } else {
        let paths = handed_in(class, results, "--class")?;
        let item = |path: PathBuf| Item {
            name: path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
            is_folder: path.is_dir(),
            source: Source::OnDisk(path.into()),
        };
        paths.into_iter().map(item).collect()
    };
    ensure!(
        items.len() <= MAX_ITEMS,
        "{} holds more than {MAX_ITEMS} submissions; grade it in parts",
        class.display()
    );
    // Where students have folders or archives, a loose file such as marks.csv is the teacher's.
    let is_packed =
        |item: &Item| item.is_folder || is_archive(&item.name) || moodle_name(&item.name).is_some();
    if items.iter().any(is_packed) {
        let ending = program.map(|name| Path::new(name).extension());
        items.retain(|item| {
            let is_kept = is_packed(item) || Some(Path::new(&item.name).extension()) == ending;
            if !is_kept {
                let name = quote(&item.name);
                output::warn(format_args!("{name} in --class is not taken for a submission; if it is one, put it in a folder"));
            }
            is_kept
        });
    }
    let students = students(items);
    ensure!(
        !students.is_empty(),
        "{} holds no submission; give each student a subfolder, a zip or a program",
        class.display()
    );
    Ok(students)
}

/// What was handed in to the folder `class`, by name. Hidden files are left out, and so are our own
/// `results` and table, and an archive that has been unpacked beside itself. `setting` is where the
/// user named the folder.
pub(crate) fn handed_in(class: &Path, results: &Path, setting: &str) -> Result<Vec<PathBuf>> {
    let context = || format!("cannot read the folder {} of {setting}", class.display());
    let mut paths = Vec::new();
    for entry in fs::read_dir(class).with_context(context)? {
        let path = entry.with_context(context)?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_unpacked = archive_stem(&name).is_some_and(|stem| class.join(stem).is_dir());
        let ours = [results, Path::new("/dev/stdout")];
        let is_ours = ours.iter().any(|ours| platform::is_same_file(&path, ours));
        if !is_hidden(&name) && !is_unpacked && !is_ours {
            paths.push(path);
        }
    }
    sort::ascending(&mut paths);
    Ok(paths)
}

/// What is at the top of the archive `class`, or in its only folder if that holds the class.
fn zipped_items(class: &Path, program: Option<&str>) -> Result<Vec<Item>> {
    let zip = Zip::open(class)?;
    // The names directly under `folder`. Those of folders end with a slash.
    let names_in = |folder: &str| -> BTreeSet<&str> {
        let paths = zip
            .paths
            .iter()
            .filter_map(|path| path.strip_prefix(folder));
        let names = paths.filter_map(|path| path.split_inclusive('/').next());
        names
            .filter(|name| *name != "/" && !is_hidden(name.trim_end_matches('/')))
            .collect()
    };
    let top: Vec<&str> = names_in("").into_iter().collect();
    let is_wrapper = |name: &str| {
        let is_student =
            moodle_name(name).is_some() || program.is_some_and(|it| names_in(name).contains(it));
        name.ends_with('/') && !is_student
    };
    let folder = match top[..] {
        [only] if is_wrapper(only) => only,
        _ => "",
    };
    let item = |name: &str| Item {
        name: name.trim_end_matches('/').to_owned(),
        is_folder: name.ends_with('/'),
        source: Source::Zipped {
            zip: class.into(),
            inner: format!("{folder}{name}"),
        },
    };
    Ok(names_in(folder).into_iter().map(item).collect())
}

/// The students who handed in `items`. Moodle may give one student several.
fn students(items: Vec<Item>) -> Vec<Student> {
    let mut students: Vec<Student> = Vec::new();
    for mut item in items {
        let whole = item.name.clone();
        let (name, id) = if let Some((name, id, file)) = moodle_name(&whole) {
            item.name = String::from(if file.is_empty() { name } else { file });
            (name, Some(id.to_owned()))
        } else if item.is_folder {
            (whole.as_str(), None)
        } else {
            let stem = archive_stem(&whole).or_else(|| Some(whole.rsplit_once('.')?.0));
            (stem.unwrap_or(&whole), None)
        };
        match students
            .iter_mut()
            .find(|it| id.is_some() && it.id == id && it.name == name)
        {
            Some(student) => student.items.push(item),
            None => students.push(Student {
                name: name.to_owned(),
                id,
                folder: String::new(),
                items: vec![item],
            }),
        }
    }
    name_folders(&mut students);
    students
}

/// Gives each of `students` a folder of their name. Namesakes get their id too, or else a number.
fn name_folders(students: &mut [Student]) {
    // Some file systems take `ana` and `Ana` for the same name.
    let names: Vec<String> = students.iter().map(|it| it.name.to_lowercase()).collect();
    let mut taken = HashSet::new();
    for (student, name) in students.iter_mut().zip(&names) {
        let has_namesake = names.iter().filter(|other| *other == name).count() > 1;
        let wished = match &student.id {
            Some(id) if has_namesake => format!("{}_{id}", student.name),
            _ => student.name.clone(),
        };
        // A name from an archive may be anything, and a file's name has at most 255 bytes.
        let wished = wished.replace(|it: char| it.is_control() || it == ':', "_");
        let wished = &wished[..wished.floor_char_boundary(200)];
        wished.clone_into(&mut student.folder);
        for number in 2.. {
            if taken.insert(student.folder.to_lowercase()) {
                break;
            }
            student.folder = format!("{wished}_{number}");
        }
    }
}

/// The student's name, the id and the file's own name in what Moodle calls a submission, such as
/// `Ana Lima_1002_assignsubmission_file_lab09.py`. A folder has nothing after `file_`.
fn moodle_name(whole: &str) -> Option<(&str, &str, &str)> {
    let (student, rest) = whole.split_once("_assignsubmission_")?;
    let (name, id) = student.rsplit_once('_')?;
    let file = rest.split_once('_').map_or("", |(_kind, file)| file);
    let is_id = !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_digit());
    let file = if file.trim_matches('.').is_empty() {
        ""
    } else {
        file
    };
    is_id.then_some((if name.is_empty() { id } else { name }, id, file))
}

/// Whether a file or folder called `name` was left by a system, and not handed in.
pub(super) fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || is_clutter(name) || ["Thumbs.db", "desktop.ini"].contains(&name)
}

/// Whether `name` is that of an archive, of any kind.
pub(crate) fn is_archive(name: &str) -> bool {
    archive_stem(name).is_some()
}

/// The name of an archive without its ending. `None` for any other name.
fn archive_stem(name: &str) -> Option<&str> {
    let lowercase = name.to_ascii_lowercase();
    let ending = ARCHIVES
        .iter()
        .find(|ending| lowercase.ends_with(*ending))?;
    Some(&name[..name.len() - ending.len()])
}
