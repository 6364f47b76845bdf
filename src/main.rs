//! The `tool` binary.

/// Hands over to the library, which holds the command line too.
fn main() -> std::process::ExitCode {
    tool::run()
}
