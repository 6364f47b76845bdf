//! `tool maze`.

/// maze
#[derive(Debug, clap::Args)]
pub(super) struct Arguments {}

/// Runs `tool maze`.
pub(super) fn run(_: Arguments) -> anyhow::Result<std::process::ExitCode> {
    anyhow::bail!("not built yet")
}
