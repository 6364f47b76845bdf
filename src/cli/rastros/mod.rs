//! `tool rastros`.

/// rastros
#[derive(Debug, clap::Args)]
pub(super) struct Arguments {}

/// Runs `tool rastros`.
pub(super) fn run(_: Arguments) -> anyhow::Result<std::process::ExitCode> {
    anyhow::bail!("not built yet")
}

/// rastros-bot
#[derive(Debug, clap::Args)]
pub(super) struct BotArguments {}

/// Runs `tool rastros-bot`.
pub(super) fn run_bot(_: BotArguments) -> anyhow::Result<std::process::ExitCode> {
    anyhow::bail!("not built yet")
}
