//! Reads zip archives that anybody may have made.
//!
//! Nothing is written outside the given folder, no link is made, and the limits on a submission's
//! size hold whatever the archive claims.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use zip::ZipArchive;

use crate::cli::process::Note;
use crate::cli::process::copy::{Size, VENV_MARK, is_clutter};
use crate::cli::process::files::{self, NoRoom};
use crate::text::quote;

/// The error of an archive that cannot be unpacked. Each variant holds the archive's name.
#[derive(Debug, thiserror::Error)]
pub(super) enum BadArchive {
    #[error("{} cannot be unpacked ({}); make the zip again", quote(.0), .1)]
    Damaged(String, String),
    #[error("{} is not a zip; unpack it, or hand in a zip", quote(.0))]
    NotZip(String),
}

/// An open archive.
pub(super) struct Zip {
    archive: ZipArchive<BufReader<File>>,
    /// What messages call it.
    name: String,
    /// The path of each entry as it is stored, but with `/` between folders, and at a folder's end.
    pub(super) paths: Vec<String>,
}

impl Zip {
    /// Opens the archive at `path`.
    pub(super) fn open(path: &Path) -> Result<Self, BadArchive> {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let archive = File::open(path).and_then(|file| Ok(ZipArchive::new(BufReader::new(file))?));
        let archive = archive.map_err(|why| BadArchive::Damaged(name.clone(), why.to_string()))?;
        let names = archive.file_names_raw().zip(archive.file_names());
        // Many programs write UTF-8 without saying so, and some on Windows write backslashes.
        let paths = names.map(|(raw, declared)| {
            let declared = declared.unwrap_or_else(|_| String::from_utf8_lossy(raw));
            let path = str::from_utf8(raw).unwrap_or(&declared).replace('\\', "/");
            path.trim_start_matches("./").to_owned()
        });
        Ok(Self {
            paths: paths.collect(),
            archive,
            name,
        })
    }

    /// Unpacks what is at `inner` in the archive as `target`. `inner` is the path of a file, the
    /// path of a folder with `/` at its end, or empty for the whole archive.
    ///
    /// All that is unpacked counts towards `size`, and is refused before anything is written if that
    /// is too much. Returns a note on what was left out.
    pub(super) fn unpack(
        &mut self,
        inner: &str,
        target: &Path,
        size: &mut Size,
    ) -> Result<Option<Note>> {
        let is_folder = inner.is_empty() || inner.ends_with('/');
        // A virtual environment is large, and works only on the machine where it was made.
        let venvs = self
            .paths
            .iter()
            .filter_map(|path| path.strip_suffix(VENV_MARK));
        let venvs: Vec<&str> = venvs
            .filter(|it| it.ends_with('/') && it.len() > inner.len())
            .collect();
        let (mut wanted, mut left_out) = (Vec::new(), None);
        for (index, path) in self.paths.iter().enumerate() {
            let Some(rest) = path
                .strip_prefix(inner)
                .filter(|it| is_folder || it.is_empty())
            else {
                continue;
            };
            if rest.split('/').any(is_clutter) || venvs.iter().any(|venv| path.starts_with(venv)) {
                continue;
            }
            let entry = self.archive.by_index_data(index);
            let entry = entry.map_err(|why| self.damaged(&why))?;
            if entry.is_symlink() || !files::stays_inside(rest.as_ref()) {
                left_out.get_or_insert_with(|| Note::LeftOut(quote(rest)));
            } else {
                size.add(entry.size())?;
                // Joining an empty path would add a slash to a file's name.
                let place: PathBuf = target.join(rest).components().collect();
                wanted.push((index, place, path.ends_with('/')));
            }
        }
        for (index, place, is_folder) in wanted {
            let unpacked = if is_folder {
                fs::create_dir_all(&place)
            } else {
                self.unpack_file(index, &place)
            };
            if let Err(why) = unpacked {
                // A name may be too long, or be that of both a file and a folder.
                files::check_room()?;
                let is_full = why.kind() == io::ErrorKind::StorageFull;
                return if is_full {
                    Err(why).context(NoRoom)
                } else {
                    Err(self.damaged(&why).into())
                };
            }
        }
        Ok(left_out)
    }

    /// Writes the file with `index` at `place`.
    fn unpack_file(&mut self, index: usize, place: &Path) -> io::Result<()> {
        let mut entry = self.archive.by_index(index)?;
        let (size, mode, time) = (entry.size(), entry.unix_mode(), entry.last_modified());
        fs::create_dir_all(place.parent().unwrap_or(place))?;
        let mut file = File::create(place)?;
        // Reading on to the end makes the library compare the checksum.
        if io::copy(
            &mut (&mut entry).take(size + 1),
            &mut file as &mut dyn Write,
        )? != size
        {
            return Err(io::Error::other("a file is not of the size that it claims"));
        }
        files::set_mode(&file, mode.is_some_and(|mode| mode & 0o100 != 0))?;
        // `make` needs the files' times in the right order, and in the past. The archive's 32 bits
        // of date and time are both, if they are simply taken for a number of seconds.
        let stamp = time.map_or(0, |it| {
            u64::from(it.datepart()) << 16 | u64::from(it.timepart())
        });
        file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(stamp))
    }

    /// The error for `cause`.
    fn damaged(&self, cause: &dyn std::error::Error) -> BadArchive {
        BadArchive::Damaged(self.name.clone(), cause.to_string())
    }
}
