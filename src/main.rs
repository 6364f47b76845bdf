//! The `tool` binary.

#[global_allocator]
static ALLOCATOR: tool::Allocator = tool::Allocator;

/// Hands over to the library, which holds the command line too.
fn main() -> std::process::ExitCode {
    tool::run()
}
