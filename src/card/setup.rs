//! Tells from a program's last words that the machine is at fault, and not the student.

use super::finding::Missing;
use super::traceback::Traceback;
use crate::text::excerpt;

/// What graphics libraries, and students' programs, say when they cannot open a window.
const NO_DISPLAY: [&str; 19] = [
    "no display",
    "open display",
    "open x display",
    "open the display",
    "connect to display",
    "$display",
    "display environment",
    "display variable",
    "display not ",
    "display is not ",
    "nosuchdisplay",
    "video device",
    "x server",
    " x11",
    "wayland",
    "mlx_init",
    "initialize mlx",
    "initialise mlx",
    "mlx initiali",
];

/// Exceptions that are mistakes in the code, whatever names they quote.
const CODING_ERRORS: [&str; 4] = ["NameError", "AttributeError", "TypeError", "KeyError"];

/// The modules of Python's own library that have gained the names which students use most.
const GROWING_MODULES: [&str; 5] = ["typing", "enum", "itertools", "datetime", "warnings"];

/// What a program lacks on this machine, if what it `printed` shows that.
///
/// A program may catch the exception and print it in words of its own, so a traceback is not needed.
pub(crate) fn find_missing(printed: &str) -> Option<Missing> {
    let traceback = Traceback::last_in(printed);
    if let Some(traceback) = &traceback {
        if needs_newer_python(traceback) {
            return Some(Missing::NewerPython(excerpt(traceback.error)));
        }
        // Only the exception that ended the program counts, and not one that it got over.
        let is_coding_error = CODING_ERRORS.contains(&traceback.kind());
        return missing_in_line(traceback.error).filter(|_| !is_coding_error);
    }
    // Advice such as "run make install" may follow the message.
    printed.lines().rev().take(5).find_map(missing_in_line)
}

/// What one `line` of a message says is missing.
fn missing_in_line(line: &str) -> Option<Missing> {
    let lower = line.to_lowercase();
    if let Some((_, rest)) = line.split_once("No module named ") {
        let name = rest.split_whitespace().next()?;
        // A name with a dot means that the package was found, and the student left out a part of it.
        let name = name.trim_matches(['\'', '"', '.', ';', ')']);
        (!name.contains('.')).then(|| Missing::Module(excerpt(name)))
    } else if let Some((before, _)) = line.split_once(": cannot open shared object file") {
        Some(Missing::Library(excerpt(before.rsplit([' ', '/']).next()?)))
    } else if NO_DISPLAY.iter().any(|phrase| lower.contains(phrase)) {
        Some(Missing::Display)
    } else {
        // This is pyenv, or a program's own check, as in "Python 3.12 or newer is required".
        let is_asking = lower.starts_with("pyenv: version")
            || lower.contains("python")
                && lower.contains("3.1")
                && ["requir", "need", "or later", "or newer"]
                    .iter()
                    .any(|it| lower.contains(it));
        is_asking.then(|| Missing::NewerPython(excerpt(line.trim())))
    }
}

/// Whether `traceback` is what an older Python says of code that a newer one accepts.
fn needs_newer_python(traceback: &Traceback<'_>) -> bool {
    let Traceback { error, code, .. } = traceback;
    match traceback.kind() {
        "SyntaxError" if error.contains("f-string") => {
            // Python 3.12 allows quotes and backslashes between the braces.
            code.matches('{').count() == code.matches('}').count()
        }
        "SyntaxError" => {
            let is_match = code.starts_with("match ") && code.ends_with(':');
            let is_alias = code.starts_with("type ") && code.contains(" = ");
            let name = code.split('(').next().unwrap_or_default();
            let is_generic =
                (code.starts_with("def ") || code.starts_with("class ")) && name.contains('[');
            is_match || is_alias || is_generic
        }
        "ImportError" => (GROWING_MODULES.iter()).any(|it| error.contains(&format!("from '{it}'"))),
        // Python 3.10 allows `int | None` as a type.
        "TypeError" => error.contains("for |: 'type'") || error.contains("for |: 'types."),
        _ => false,
    }
}
