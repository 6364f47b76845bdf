//! Runs the binary in a scratch folder, as a user would.
#![allow(dead_code, reason = "each test program uses its own share of these")]

#[cfg(unix)]
pub(crate) mod terminal;

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;

/// What a finished run left behind.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Run {
    #[track_caller]
    pub(crate) fn succeeded(self) -> Self {
        assert_eq!(self.code, 0, "{self:?}");
        self
    }

    /// Exit 1, with a message that holds `naming`.
    #[track_caller]
    pub(crate) fn refused(self, naming: &str) -> Self {
        assert!(
            self.code == 1 && self.stderr.contains(naming),
            "wanted {naming:?}: {self:?}"
        );
        self
    }
}

/// An empty folder to run in, removed when dropped.
pub(crate) struct Scratch(tempfile::TempDir);

impl Scratch {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn run(&self, arguments: &[&str]) -> Run {
        self.pipe(arguments, "")
    }

    pub(crate) fn pipe(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        let output = Command::new(TOOL)
            .current_dir(self.0.path())
            // Report cards follow the locale, and the tests expect English.
            .env("LANGUAGE", "en")
            .args(arguments)
            .write_stdin(input.as_ref())
            .output()
            .unwrap();
        Run {
            code: output.status.code().expect("killed by a signal"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

pub(crate) const TOOL: &str = env!("CARGO_BIN_EXE_tool");

/// The path of a file under `fixtures/`.
pub(crate) fn fixture(name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("fixtures")
        .join(name);
    path.to_str().unwrap().to_owned()
}

/// The same text as editors and other systems store it.
pub(crate) fn as_people_save_it(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', " \n").into(),
        text.trim_end().into(),
        format!("{text}\n\n").into(),
    ]
}

/// All the streams of a PDF, unpacked. The pages come first.
pub(crate) fn streams(file: &[u8]) -> Vec<String> {
    let unpack = |start: usize| miniz_oxide::inflate::decompress_to_vec_zlib(&file[start + 8..]);
    memchr::memmem::find_iter(file, b"\nstream\n")
        .map(|start| String::from_utf8_lossy(&unpack(start).unwrap()).into_owned())
        .collect()
}
