//! The `tool` binary.

use tool::internal::{Allocator, run};

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

/// Hands over to the library, which holds the command line too.
fn main() -> std::process::ExitCode {
    run()
}
