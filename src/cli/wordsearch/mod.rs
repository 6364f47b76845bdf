//! `tool wordsearch`.

/// wordsearch
#[derive(Debug, clap::Args)]
pub(super) struct Arguments {}

/// Runs `tool wordsearch`.
pub(super) fn run(_: Arguments) -> anyhow::Result<std::process::ExitCode> {
    anyhow::bail!("not built yet")
}
