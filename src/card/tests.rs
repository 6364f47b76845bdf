//! Languages, and the reading of a program's last words.

use super::*;

/// What Python prints when `code` raises `error`.
fn traceback(code: &str, error: &str) -> String {
    format!("Traceback (most recent call last):\n  File \"/a/m.py\", line 1\n    {code}\n{error}\n")
}

#[test]
fn a_locale_names_its_language() {
    for locale in ["pt", "PT", "pt-BR", "pt_PT.UTF-8"] {
        assert_eq!(locale.parse(), Ok(Language::Portuguese));
    }
    assert_eq!("en-GB".parse(), Ok(Language::English));
    assert!("ptx".parse::<Language>().is_err());
}

#[test]
fn what_the_machine_lacks_is_named() {
    for (printed, named) in [
        (
            traceback("import mlx", "ModuleNotFoundError: No module named 'mlx'"),
            "module mlx is",
        ),
        (
            "Error: No module named 'rich'\nRun make install\n".into(),
            "module rich is",
        ),
        (
            traceback(
                "CDLL(p)",
                "OSError: /x/libmlx.so: cannot open shared object file",
            ),
            "library libmlx.so is",
        ),
        (
            traceback("Tk()", "_tkinter.TclError: no display name and no $DISPLAY"),
            "a display",
        ),
        (
            traceback("init()", "pygame.error: No available video device"),
            "a display",
        ),
        (
            traceback("f\"{a[\"x\"]}\"", "SyntaxError: f-string: unmatched '['"),
            "newer Python",
        ),
        (
            traceback("type Cell = int", "SyntaxError: invalid syntax"),
            "newer Python",
        ),
        (
            traceback("def first[T](a):", "SyntaxError: expected '('"),
            "newer Python",
        ),
        (
            traceback(
                "x",
                "ImportError: cannot import name 'override' from 'typing' (t.py)",
            ),
            "newer Python",
        ),
        ("This needs Python 3.12\n".into(), "newer Python"),
    ] {
        let missing = find_missing(&printed).map(|it| it.to_string());
        assert!(missing.is_some_and(|it| it.contains(named)), "{printed}");
    }
}

#[test]
fn a_students_own_error_is_not_blamed_on_the_machine() {
    let recovered = "No module named 'mlx', so the terminal is used\n".to_owned();
    for printed in [
        traceback("display(maze)", "NameError: name 'display' is not defined"),
        traceback(
            "m.mlx_init()",
            "AttributeError: 'Maze' object has no attribute 'mlx_init'",
        ),
        traceback("def main()", "SyntaxError: expected ':'"),
        traceback("print(f\"{a\")", "SyntaxError: f-string: expecting '}'"),
        traceback(
            "x",
            "ImportError: cannot import name 'Maze' from 'mazegen' (m.py)",
        ),
        recovered + &traceback("a[9]", "IndexError: list index out of range"),
        traceback("x", "ModuleNotFoundError: No module named 'mazegen.solver'"),
        "Error: 40x11 is too flat\n".into(),
        "Error: DISPLAY must be ascii or mlx\n".into(),
    ] {
        assert_eq!(find_missing(&printed), None, "{printed}");
    }
}
