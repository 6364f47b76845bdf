//! What is kept of a forfeit, so that the bot's author can see it happen again.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::cli::replace;

/// The files of a folder of evidence. The script writes the last.
const NAMES: [&str; 7] = [
    "in", "out", "stdout", "stderr", "status", "rerun.sh", "again",
];

/// One run of a bot.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Evidence {
    /// The file that it was given.
    pub(super) input: Vec<u8>,
    /// The start of the file that it wrote, if it wrote one.
    pub(super) answer: Option<Vec<u8>>,
    /// The end of its standard output.
    pub(super) stdout: Vec<u8>,
    /// The end of its standard error.
    pub(super) stderr: Vec<u8>,
    /// How it ended.
    pub(super) status: String,
    /// What [`rerun_script`] gives for its command.
    pub(super) script: Vec<u8>,
}

impl Evidence {
    /// Writes the files into the new folder `path`. Empty streams get none.
    pub(super) fn store(&self, path: &Path) -> Result<()> {
        fs::create_dir(path).with_context(|| format!("cannot create {}", path.display()))?;
        let status = format!("{}\n", self.status);
        let contents = [
            Some(&self.input[..]),
            self.answer.as_deref(),
            Some(&self.stdout[..]).filter(|end| !end.is_empty()),
            Some(&self.stderr[..]).filter(|end| !end.is_empty()),
            Some(status.as_bytes()),
            Some(&self.script),
        ];
        for (name, content) in NAMES.into_iter().zip(contents) {
            if let Some(content) = content {
                replace::write(&path.join(name), |out| out.write_all(content))?;
            }
        }
        Ok(())
    }
}

/// Whether `path` is a folder that holds nothing but evidence.
pub(super) fn is_evidence(path: &Path) -> bool {
    let is_ours = |entry: fs::DirEntry| {
        NAMES.iter().any(|&name| entry.file_name() == name)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
    };
    fs::read_dir(path).is_ok_and(|mut entries| entries.all(|entry| entry.is_ok_and(is_ours)))
}

/// A shell script that runs `command`, which lacks IN and OUT, on the evidence beside it.
pub(super) fn rerun_script(command: &Command) -> Vec<u8> {
    let quoted = |word: &OsStr| {
        shlex::bytes::try_quote(word.as_encoded_bytes())
            .unwrap_or_default()
            .into_owned()
    };
    let ours = std::env::current_dir().unwrap_or_default();
    let mut script = b"#!/bin/sh
# Runs the bot again on the file \"in\", without limits, and shows its answer.
here=$(cd \"$(dirname \"$0\")\" && pwd)
rm -f \"$here/again\"
cd "
    .to_vec();
    script.extend(quoted(
        command.get_current_dir().unwrap_or(&ours).as_os_str(),
    ));
    script.extend(b" || exit\n");
    for (name, value) in command.get_envs() {
        script.extend(
            [
                name.as_encoded_bytes(),
                b"=",
                &quoted(value.unwrap_or_default()),
                b" ",
            ]
            .concat(),
        );
    }
    for word in [command.get_program()]
        .into_iter()
        .chain(command.get_args())
    {
        script.extend(quoted(word));
        script.push(b' ');
    }
    script.extend(
        b"\"$here/in\" \"$here/again\"
status=$?
cat \"$here/again\" 2>/dev/null || echo 'The bot wrote no OUT file.' >&2
exit $status
",
    );
    script
}
