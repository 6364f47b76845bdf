//! What interpreters and compilers need of this machine: folders to read, and variables.
//!
//! Many of them are installed in the home folder, next to credentials. So we name the few folders
//! that they need, and never the parent, such as `~/.local` or `~/.cargo`.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::copy::VENV_MARK;
use super::files;
use crate::sort;

/// The folders of the system, and the devices that only give bytes.
const SYSTEM: [&str; 17] = [
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/usr",
    "/etc",
    "/opt",
    "/snap",
    "/nix/store",
    "/home/linuxbrew/.linuxbrew",
    "/proc",
    "/sys/devices/system/cpu",
    "/sys/fs/cgroup",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
];

/// What the programs of a folder on the `PATH` need from beside that folder.
const BESIDE_PROGRAMS: [&str; 6] = [
    "lib",
    "lib64",
    "libexec",
    "include",
    "share/terminfo",
    VENV_MARK,
];

/// What some installations need besides. Each is known by the first path.
const INSTALLATIONS: [(&str, &[&str]); 3] = [
    // pyenv.
    (
        "shims",
        &["bin", "versions", "version", "pyenv.d", "plugins"],
    ),
    // The system headers of conda's compilers.
    (
        "conda-meta",
        &["x86_64-conda-linux-gnu", "aarch64-conda-linux-gnu"],
    ),
    // Java.
    ("lib/jvm.cfg", &["conf", "release"]),
];

/// Programs that `pipx` and `uv` install elsewhere, with only a link on the `PATH`.
const OFTEN_LINKED: [&str; 4] = ["python3", "python", "flake8", "mypy"];

/// Variables that list where an interpreter finds libraries. Programs may read those folders.
const LIBRARY_PATHS: [&str; 4] = ["PYTHONPATH", "CLASSPATH", "LD_LIBRARY_PATH", "TERMINFO"];

/// The other variables that a program gets, besides those of the locale, which begin with `LC_`.
const VARIABLES: [&str; 17] = [
    "PATH",
    "LANG",
    "LANGUAGE",
    "TERM",
    "RASTROS_SEED",
    "PYTHONHOME",
    "PYTHONIOENCODING",
    "PYTHONUTF8",
    "PYTHONNOUSERSITE",
    "PYENV_ROOT",
    "PYENV_VERSION",
    "VIRTUAL_ENV",
    "CONDA_PREFIX",
    "JAVA_HOME",
    // Hardly a program starts on Windows without these.
    "SYSTEMROOT",
    "PATHEXT",
    "APPDATA",
];

/// The folders and files that programs may read, when one of them is started by `first_word`.
/// Many do not exist.
pub(super) fn readable(first_word: Option<&OsStr>) -> Vec<PathBuf> {
    let on_path = listed_in("PATH");
    let mut program_folders = on_path.clone();
    for name in ["VIRTUAL_ENV", "CONDA_PREFIX", "JAVA_HOME", "PYTHONHOME"] {
        program_folders.extend(listed_in(name).iter().map(|prefix| prefix.join("bin")));
    }
    for name in OFTEN_LINKED.map(OsStr::new).into_iter().chain(first_word) {
        let mut candidates = on_path.iter().map(|folder| folder.join(name));
        let program = candidates.find(|path| path.is_file());
        program_folders.extend(program.iter().flat_map(|it| installed_in(it)));
    }
    sort::ascending(&mut program_folders);
    program_folders.dedup();

    let mut paths: Vec<PathBuf> = SYSTEM.map(PathBuf::from).into();
    paths.extend(LIBRARY_PATHS.into_iter().flat_map(listed_in));
    if let Some(base) = user_base() {
        let is_python = |path: &PathBuf| path.join("site-packages").is_dir();
        paths.extend(
            files::entries(&base.join("lib"))
                .into_iter()
                .filter(is_python),
        );
    }
    for folder in program_folders {
        if let Some(prefix) = folder.parent() {
            paths.extend(BESIDE_PROGRAMS.map(|name| prefix.join(name)));
            for (mark, names) in INSTALLATIONS {
                if prefix.join(mark).exists() {
                    paths.extend(names.iter().map(|name| prefix.join(name)));
                }
            }
        }
        paths.push(folder);
    }
    paths
}

/// The `bin` folders that the installed `program` needs: its own, that of the file which it links
/// to, and, in a virtual environment, that of the Python which the environment was made from.
fn installed_in(program: &Path) -> Vec<PathBuf> {
    let real = files::resolve(program);
    let mut folders = Vec::new();
    for folder in [program, &real].into_iter().filter_map(Path::parent) {
        folders.push(folder.to_owned());
        if folder.with_file_name(VENV_MARK).is_file() {
            let python = files::resolve(&folder.join("python"));
            folders.extend(python.parent().map(Path::to_owned));
        }
    }
    folders.retain(|folder| folder.ends_with("bin"));
    folders
}

/// The variables for a program whose own `folder` has been copied, and whose home is `temporary`.
pub(super) fn variables(folder: &Path, temporary: &Path) -> Vec<(OsString, OsString)> {
    let is_passed = |name: &OsStr| {
        let mut names = VARIABLES.iter().chain(&LIBRARY_PATHS);
        name.as_encoded_bytes().starts_with(b"LC_")
            || names.any(|it| name == *it || cfg!(windows) && name.eq_ignore_ascii_case(it))
    };
    let mut variables: Vec<_> = env::vars_os().filter(|(name, _)| is_passed(name)).collect();
    let mut set = |name: &str, value: OsString| variables.push((name.into(), value));
    if !cfg!(target_os = "linux") {
        // Nothing protects the real home here, and Python finds the user's packages through it.
        set("HOME", env::home_dir().unwrap_or_default().into());
        return variables;
    }
    set("HOME", temporary.into());
    // Python would look for the packages of `pip install --user` in the new home.
    if let Some(base) = user_base() {
        set("PYTHONUSERBASE", base.into());
    }
    if let Some(version) = pyenv_version(folder) {
        set("PYENV_VERSION", version.into());
    }
    // Java ignores TMPDIR, and would write in /tmp.
    let options = format!(
        "-XX:-UsePerfData '-Djava.io.tmpdir={}'",
        temporary.display()
    );
    set("JAVA_TOOL_OPTIONS", options.into());
    variables
}

/// How the line begins with which Java announces the options that [`variables`] gives it.
pub(super) const JAVA_NOTICE: &str = "Picked up JAVA_TOOL_OPTIONS";

/// The version that `pyenv local` chose in a folder above `folder`. From inside a copy, pyenv
/// would not find that choice.
fn pyenv_version(folder: &Path) -> Option<String> {
    const FILE: &str = ".python-version";
    if env::var_os("PYENV_VERSION").is_some() || folder.join(FILE).exists() {
        return None;
    }
    let start = env::current_dir().ok()?;
    let mut folders = start.ancestors();
    let text = folders.find_map(|above| fs::read_to_string(above.join(FILE)).ok())?;
    let versions = text.lines().map(str::trim);
    let versions = versions.filter(|line| !line.is_empty() && !line.starts_with('#'));
    Some(versions.collect::<Vec<_>>().join(":"))
}

/// The folder under which `pip install --user` puts packages on Linux.
fn user_base() -> Option<PathBuf> {
    let base = env::var_os("PYTHONUSERBASE").map(PathBuf::from);
    base.or_else(|| Some(env::home_dir()?.join(".local")))
}

/// The absolute paths in the variable `name`.
fn listed_in(name: &str) -> Vec<PathBuf> {
    let value = env::var_os(name).unwrap_or_default();
    let paths = env::split_paths(&value);
    paths.filter(|path| path.is_absolute()).collect()
}
