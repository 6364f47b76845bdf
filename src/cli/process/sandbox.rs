//! What other people's programs may read and write, and which variables they get.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use clap::Args;
use serde::{Deserialize, Serialize};

use super::files::{self, resolve};
use super::grant::Grant;
use super::landlock::{self, Rules};
use super::program::{Program, is_path};
use super::{interpreters, workers};
use crate::cli::input::expand_home;
use crate::cli::output;
use crate::cli::platform::own_binary;
use crate::sort;

/// The flags that loosen the confinement.
#[derive(Debug, Args)]
pub(crate) struct SandboxFlags {
    /// Let programs read this file or folder too; may be repeated
    #[arg(long, value_name = "PATH")]
    allow: Vec<PathBuf>,
    /// Pass this environment variable on to programs; may be repeated
    #[arg(long, value_name = "NAME", value_parser = variable_name)]
    env: Vec<String>,
    /// Run programs with all your rights and variables, though still in a copy of their folder
    #[arg(long)]
    unconfined: bool,
}

/// Parses the value of `--env`.
fn variable_name(text: &str) -> Result<String, &'static str> {
    if text.is_empty() || text.contains('=') {
        return Err("give only the name, and set the variable in your shell");
    }
    Ok(text.to_owned())
}

impl SandboxFlags {
    /// The sandbox that was asked for.
    pub(crate) fn sandbox(&self) -> Result<Sandbox> {
        let mut allowed = Vec::new();
        for path in &self.allow {
            let path = path.to_str().map_or_else(|| path.clone(), expand_home);
            if !path.exists() {
                let path = path.display();
                let problem = format!("--allow: there is no {path}; check its name and folder");
                return Err(output::wrong_arguments(problem));
            }
            allowed.push(resolve(&path).into());
        }
        let mut sandbox = Sandbox {
            is_wanted: !self.unconfined,
            allowed,
            variables: self.env.clone(),
            private: Vec::new(),
            temporary: resolve(&env::temp_dir()).into(),
        };
        let always_private = [
            env::current_dir().ok(),
            env::home_dir(),
            Some(env::temp_dir()),
        ];
        for path in always_private.iter().flatten() {
            sandbox.keep_private(path);
        }
        Ok(sandbox)
    }
}

/// The confinement of all programs of one command. Its paths are absolute, and have no links.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Sandbox {
    /// False under `--unconfined`.
    is_wanted: bool,
    /// The paths of `--allow`.
    allowed: Vec<OsString>,
    /// The names of `--env`.
    variables: Vec<String>,
    /// What programs must not read, even if it lies under a folder that they may read.
    private: Vec<OsString>,
    /// The folder in which the copies of all programs are made.
    temporary: OsString,
}

impl Sandbox {
    /// Keeps programs from reading `path`, which need not exist yet.
    pub(crate) fn keep_private(&mut self, path: &Path) {
        self.private.push(resolve(path).into());
    }

    /// The paths that programs must not read.
    pub(crate) fn private(&self) -> Vec<PathBuf> {
        self.private.iter().map(PathBuf::from).collect()
    }

    /// Fails if the programs of a class, which the user names by `setting`, would run with the
    /// user's rights without the user's leave.
    pub(crate) fn check_for_class(&self, setting: &str) -> Result<()> {
        ensure!(
            !self.is_wanted || landlock::is_available(),
            "{setting} runs other people's programs, and this system cannot confine them, since it \
             lacks Linux's Landlock; use WSL or a Linux container, or add --unconfined to run them \
             with all your rights"
        );
        Ok(())
    }

    /// The rules for `program`, which may write in the folders `own` and read the `linked` parts of
    /// its original. `None` if it is not to be confined, or cannot be.
    pub(super) fn rules(
        &self,
        program: &Program,
        own: [&Path; 2],
        linked: &[PathBuf],
    ) -> Result<Option<Rules>> {
        if !self.is_wanted || !landlock::is_available() {
            return Ok(None);
        }
        let private = self.private();
        // Students choose what is in their folders, so nothing there may widen the rules.
        let first = &program.words[0];
        let interpreter = if is_path(first) && Path::new(first).is_relative() {
            (!program.is_submission).then(|| program.folder().join(first).into_os_string())
        } else {
            Some(first.clone())
        };
        let mut readable = interpreters::readable(interpreter.as_deref());
        readable = readable.iter().flat_map(|it| it.canonicalize()).collect();
        readable.retain(|path| !private.contains(path));
        // What the user names is allowed, even if it is private.
        readable.extend(self.allowed.iter().map(PathBuf::from));
        let named = program
            .paths()
            .filter(|it| it.is_absolute() && it.is_file());
        readable.extend(named.map(resolve));
        readable.extend(linked.iter().cloned());
        readable.push(own_binary()?);
        sort::ascending(&mut readable);
        readable.dedup();

        let rules = Rules::new()?;
        for path in self.without(&private, readable) {
            rules.allow(&path, Grant::Read)?;
        }
        // Python must list a folder to import from it, even one with something private in it.
        for folder in linked {
            rules.allow(folder, Grant::List)?;
        }
        for folder in own {
            rules.allow(folder, Grant::Own)?;
        }
        // Each program has a session of its own, so its `/dev/tty` is never our terminal.
        for device in ["/dev/null", "/dev/tty"] {
            rules.allow(Path::new(device), Grant::Device)?;
        }
        let shared_memory = resolve(Path::new("/dev/shm"));
        if !private.iter().any(|path| path.starts_with(&shared_memory)) {
            rules.allow(&shared_memory, Grant::SharedMemory)?;
        }
        Ok(Some(rules))
    }

    /// Paths that cover all of `paths`, except for the `private` ones that lie under them.
    ///
    /// Landlock can only allow a whole folder. So a folder with something private in it is replaced
    /// by its other entries.
    fn without(&self, private: &[PathBuf], mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
        let mut covering = Vec::new();
        while let Some(path) = paths.pop() {
            let is_temporary = path == self.temporary;
            if !is_temporary
                && !private
                    .iter()
                    .any(|it| *it != path && it.starts_with(&path))
            {
                covering.push(path);
                continue;
            }
            paths.extend(files::entries(&path).into_iter().filter(|entry| {
                let name = entry.file_name().unwrap_or_default().to_string_lossy();
                let is_copy = is_temporary && name.starts_with(files::PREFIX);
                !is_copy && !entry.is_symlink() && !private.contains(entry)
            }));
        }
        covering
    }

    /// The variables for `program`, whose temporary folder is `temporary`.
    pub(super) fn environment(&self, program: &Program, temporary: &Path) -> Environment {
        let mut variables = if self.is_wanted {
            interpreters::variables(program.folder(), temporary)
        } else {
            let is_theirs = |(name, _): &(OsString, _)| name != workers::VARIABLE;
            env::vars_os().filter(is_theirs).collect()
        };
        for &name in workers::TEMPORARY_VARIABLES {
            variables.push((name.into(), temporary.into()));
        }
        for name in &self.variables {
            variables.extend(env::var_os(name).map(|value| (name.into(), value)));
        }
        Environment(variables)
    }
}

/// All the variables that a program gets. Of two with the same name, the later holds.
pub(super) struct Environment(Vec<(OsString, OsString)>);

impl Environment {
    /// Gives `command` these variables, and no others.
    pub(super) fn apply(&self, command: &mut Command) {
        command.env_clear();
        command.envs(self.0.iter().map(|(name, value)| (name, value)));
    }
}
