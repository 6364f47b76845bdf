//! Tells whether a program can be started, without running any of it.

use std::env;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use elf::endian::AnyEndian;
use elf::{ElfStream, abi};
use nix::unistd::{AccessFlags, access};

use crate::text::quote;

/// How a Mach-O program begins: of 64 bits, of 32, and for several processors.
const MACH_O: [&[u8]; 3] = [
    b"\xcf\xfa\xed\xfe",
    b"\xce\xfa\xed\xfe",
    b"\xca\xfe\xba\xbe",
];
/// Whether programs here are Mach-O, and not ELF.
const IS_MAC: bool = cfg!(target_vendor = "apple");

/// Fails, saying what to change, unless `name` is a program here or on the `PATH`.
pub(crate) fn check_program(name: &Path) -> Result<()> {
    let path = locate(name)?;
    let mut head = Vec::new();
    // A program may be runnable and still closed to reading.
    let read = File::open(&path).and_then(|file| file.take(256).read_to_end(&mut head));
    if read.is_err() {
        Ok(())
    } else if let Some(script) = head.strip_prefix(b"#!") {
        check_interpreter(
            String::from_utf8_lossy(script)
                .split('\n')
                .next()
                .unwrap_or_default(),
        )
    } else if head.starts_with(b"\xef\xbb\xbf#!") {
        bail!("a byte order mark stands before its #! line; save the script without one")
    } else if MACH_O.iter().any(|magic| head.starts_with(magic)) {
        ensure!(IS_MAC, "it is a Mach-O program, for macOS; compile it here");
        Ok(())
    } else if head.starts_with(&abi::ELFMAGIC) && !IS_MAC {
        check_elf(&path)
    } else {
        bail!("it is not a program for this system; compile it here, or start a script with #!")
    }
}

/// Fails unless `line`, which follows `#!`, starts an interpreter.
fn check_interpreter(line: &str) -> Result<()> {
    ensure!(
        !line.ends_with('\r'),
        "its #! line ends in CR; save the script with LF line ends"
    );
    let words: Vec<&str> = line.split_whitespace().collect();
    let Some((&interpreter, arguments)) = words.split_first() else {
        bail!("its #! line is empty; name the interpreter, as in #!/bin/sh");
    };
    let missing = |name: &str| format!("its #! line needs {}, which is not installed", quote(name));
    // The system does not look this one up on the `PATH`.
    if !is_executable(Path::new(interpreter)) {
        ensure!(
            interpreter.contains('/'),
            "its #! line needs a whole path, as in #!/usr/bin/env {interpreter}"
        );
        bail!(missing(interpreter));
    }
    match arguments {
        _ if !interpreter.ends_with("/env") => {}
        [] => bail!("its #! line names nothing after env; name the interpreter"),
        // Linux passes all that follows as one word, which only -S splits.
        [first, _, ..] if cfg!(target_os = "linux") && !first.starts_with('-') => {
            bail!("its #! line has several words after env; write env -S before them")
        }
        [needed] | ["-S", needed, ..]
            if !needed.starts_with('-') && !needed.contains(['=', '$']) =>
        {
            ensure!(locate(Path::new(needed)).is_ok(), missing(needed));
        }
        _ => {}
    }
    Ok(())
}

/// Fails unless the ELF file at `path` is a program for this processor, whose loader is here.
fn check_elf(path: &Path) -> Result<()> {
    let open = |path: &Path| ElfStream::<AnyEndian, _>::open_stream(File::open(path).ok()?).ok();
    let Some(mut program) = open(path) else {
        bail!("it is a damaged program, perhaps cut short; compile it again");
    };
    let machine = program.ehdr.e_machine;
    let ours = env::current_exe().ok().and_then(|path| open(&path));
    let runs_here = match (ours.map(|ours| ours.ehdr.e_machine), machine) {
        (None, _) | (Some(abi::EM_X86_64), abi::EM_386) | (Some(abi::EM_AARCH64), abi::EM_ARM) => {
            true
        }
        (Some(ours), _) => ours == machine,
    };
    let processor = elf::to_str::e_machine_to_human_str(machine).unwrap_or("unknown");
    ensure!(
        runs_here,
        "it is a program for another processor ({processor}); compile it here"
    );
    ensure!(
        [abi::ET_EXEC, abi::ET_DYN].contains(&program.ehdr.e_type),
        "it is an object file, not a program; compile it without -c"
    );
    let segments = program.segments().iter();
    let segment = segments
        .copied()
        .find(|segment| segment.p_type == abi::PT_INTERP);
    if let Some(loader) = segment.and_then(|segment| program.segment_data(&segment).ok()) {
        let loader = String::from_utf8_lossy(loader);
        let loader = loader.split('\0').next().unwrap_or_default();
        ensure!(
            Path::new(loader).exists(),
            "it needs the loader {}, which is not installed; compile it here",
            quote(loader)
        );
    }
    Ok(())
}

/// Whether `path` is a file that we may execute.
pub(crate) fn is_executable(path: &Path) -> bool {
    path.is_file() && access(path, AccessFlags::X_OK).is_ok()
}

/// The executable file that `path` stands for.
fn locate(path: &Path) -> Result<PathBuf> {
    if !path.as_os_str().as_encoded_bytes().contains(&b'/') {
        let folders = env::var_os("PATH").unwrap_or_default();
        let mut candidates = env::split_paths(&folders).map(|folder| folder.join(path));
        match candidates.find(|candidate| is_executable(candidate)) {
            Some(found) => Ok(found),
            None if path.is_file() => bail!("it is not on the PATH; write ./{}", path.display()),
            None => bail!("no such program on the PATH; give its folder too, as in ./bot"),
        }
    } else if is_executable(path) {
        Ok(path.to_owned())
    } else if path.is_file() {
        bail!("it is not executable; run chmod +x on it, or put its interpreter first")
    } else if path.is_dir() {
        bail!("it is a folder; name the program in it")
    } else {
        bail!("no such file; check its name and folder")
    }
}
