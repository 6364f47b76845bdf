//! Tells whether a program can be started, without running any of it.

use std::env;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use elf::endian::AnyEndian;
use elf::{ElfStream, abi};
use nix::unistd::{AccessFlags, access};

use super::obstacle::Obstacle;
use crate::cli::platform::own_binary;

/// The first bytes of a Mach-O program: one for 64 bits, for 32 bits, and for several processors.
const MACH_O: [&[u8]; 3] = [
    b"\xcf\xfa\xed\xfe",
    b"\xce\xfa\xed\xfe",
    b"\xca\xfe\xba\xbe",
];
/// Whether programs here are Mach-O, and not ELF.
const IS_MAC: bool = cfg!(target_vendor = "apple");

/// Fails, saying what to change, unless `name` is a program here or on the `PATH`.
pub(crate) fn check_program(name: &Path) -> Result<(), Obstacle> {
    let path = locate(name)?;
    let mut head = Vec::new();
    // We may be allowed to run a program that we are not allowed to read.
    let read = File::open(&path).and_then(|file| file.take(256).read_to_end(&mut head));
    if read.is_err() {
        Ok(())
    } else if let Some(script) = head.strip_prefix(b"#!") {
        let script = String::from_utf8_lossy(script);
        check_interpreter(script.split('\n').next().unwrap_or_default())
    } else if head.starts_with(b"\xef\xbb\xbf#!") {
        Err(Obstacle::ByteOrderMark)
    } else if MACH_O.iter().any(|magic| head.starts_with(magic)) {
        IS_MAC.then_some(()).ok_or(Obstacle::ForMac)
    } else if head.starts_with(&abi::ELFMAGIC) && !IS_MAC {
        check_elf(&path)
    } else {
        Err(Obstacle::Foreign)
    }
}

/// Fails unless `line`, which follows `#!`, starts an interpreter.
fn check_interpreter(line: &str) -> Result<(), Obstacle> {
    if line.ends_with('\r') {
        return Err(Obstacle::CarriageReturn);
    }
    let words: Vec<&str> = line.split_whitespace().collect();
    let (&interpreter, arguments) = words.split_first().ok_or(Obstacle::EmptyFirstLine)?;
    // The system does not look this one up on the `PATH`.
    if !is_executable(Path::new(interpreter)) {
        return Err(if interpreter.contains('/') {
            Obstacle::NoInterpreter(interpreter.into())
        } else {
            Obstacle::BareInterpreter(interpreter.into())
        });
    }
    match *arguments {
        _ if !interpreter.ends_with("/env") => Ok(()),
        [] => Err(Obstacle::NothingAfterEnv),
        // Linux passes all that follows as one word, which only -S splits.
        [first, _, ..] if cfg!(target_os = "linux") && !first.starts_with('-') => {
            Err(Obstacle::WordsAfterEnv)
        }
        [needed] | ["-S", needed, ..]
            if !needed.starts_with('-') && !needed.contains(['=', '$']) =>
        {
            let found = locate(Path::new(needed)).map(drop);
            found.map_err(|_| Obstacle::NoInterpreter(needed.into()))
        }
        _ => Ok(()),
    }
}

/// Fails unless the ELF file at `path` is a program for this processor, whose loader is here.
fn check_elf(path: &Path) -> Result<(), Obstacle> {
    let open = |path: &Path| ElfStream::<AnyEndian, _>::open_stream(File::open(path).ok()?).ok();
    let mut program = open(path).ok_or(Obstacle::Damaged)?;
    let machine = program.ehdr.e_machine;
    let ours = own_binary().ok().and_then(|path| open(&path));
    let runs_here = match (ours.map(|ours| ours.ehdr.e_machine), machine) {
        (None, _) | (Some(abi::EM_X86_64), abi::EM_386) | (Some(abi::EM_AARCH64), abi::EM_ARM) => {
            true
        }
        (Some(ours), _) => ours == machine,
    };
    if !runs_here {
        let processor = elf::to_str::e_machine_to_human_str(machine);
        return Err(Obstacle::OtherProcessor(processor.unwrap_or("unknown")));
    }
    if ![abi::ET_EXEC, abi::ET_DYN].contains(&program.ehdr.e_type) {
        return Err(Obstacle::ObjectFile);
    }
    let mut segments = program.segments().iter().copied();
    let segment = segments.find(|segment| segment.p_type == abi::PT_INTERP);
    if let Some(loader) = segment.and_then(|segment| program.segment_data(&segment).ok()) {
        let loader = String::from_utf8_lossy(loader);
        let loader = loader.split('\0').next().unwrap_or_default();
        if !Path::new(loader).exists() {
            return Err(Obstacle::NoLoader(loader.into()));
        }
    }
    Ok(())
}

/// Whether `path` is a file that we may execute.
pub(crate) fn is_executable(path: &Path) -> bool {
    path.is_file() && access(path, AccessFlags::X_OK).is_ok()
}

/// The executable file that `path` stands for.
fn locate(path: &Path) -> Result<PathBuf, Obstacle> {
    if !path.as_os_str().as_encoded_bytes().contains(&b'/') {
        let folders = env::var_os("PATH").unwrap_or_default();
        let mut candidates = env::split_paths(&folders).map(|folder| folder.join(path));
        match candidates.find(|candidate| is_executable(candidate)) {
            Some(found) => Ok(found),
            None if path.is_file() => Err(Obstacle::NotOnPath(path.display().to_string())),
            None => Err(Obstacle::NotInstalled),
        }
    } else if is_executable(path) {
        Ok(path.to_owned())
    } else if path.is_file() {
        Err(Obstacle::NotExecutable)
    } else if path.is_dir() {
        Err(Obstacle::Folder)
    } else {
        Err(Obstacle::NoFile)
    }
}
