//! Tells whether a program can be started, without running any of it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use nix::unistd::{AccessFlags, access};

use crate::text::quote;

/// How native programs begin: ELF, Mach-O, and Mach-O for several processors.
const NATIVE: [&[u8]; 3] = [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

/// Fails, saying what to change, unless `name` is a program here or on the `PATH`.
pub(in crate::cli) fn check_program(name: &str) -> Result<()> {
    let path = locate(name)?;
    let mut head = Vec::new();
    // A program may be runnable and still closed to reading.
    let read = File::open(path).and_then(|file| file.take(256).read_to_end(&mut head));
    if read.is_err() || NATIVE.iter().any(|magic| head.starts_with(magic)) {
        return Ok(());
    }
    let head = String::from_utf8_lossy(&head);
    let first_line = head.split('\n').next().unwrap_or_default();
    let Some(interpreter) = first_line.strip_prefix("#!") else {
        bail!("it is not a program for this system; compile it here, or start a script with #!");
    };
    if interpreter.ends_with('\r') {
        bail!("its #! line ends in CR; save the script with LF line ends");
    }
    match interpreter.split_whitespace().collect::<Vec<_>>()[..] {
        ["/usr/bin/env", needed] | [needed, ..] if locate(needed).is_err() => {
            bail!(
                "its #! line needs {}, which is not installed",
                quote(needed)
            )
        }
        _ => Ok(()),
    }
}

/// The executable file that `name` stands for.
fn locate(name: &str) -> Result<PathBuf> {
    let is_runnable = |path: &Path| path.is_file() && access(path, AccessFlags::X_OK).is_ok();
    let path = Path::new(name);
    if !name.contains('/') {
        let folders = std::env::var_os("PATH").unwrap_or_default();
        let mut candidates = std::env::split_paths(&folders).map(|folder| folder.join(name));
        match candidates.find(|candidate| is_runnable(candidate)) {
            Some(found) => Ok(found),
            None if path.is_file() => bail!("it is not on the PATH; write ./{name}"),
            None => bail!("no such program on the PATH; give its folder too, as in ./bot"),
        }
    } else if is_runnable(path) {
        Ok(path.to_owned())
    } else if path.is_file() {
        bail!("it is not executable; run chmod +x on it, or put its interpreter first")
    } else if path.is_dir() {
        bail!("it is a folder; name the program in it")
    } else {
        bail!("no such file; check its name and folder")
    }
}
