//! `tool rastros book`: builds and checks the data that the engine ships with.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use clap::{Args, Subcommand};

use super::flags::SizeFlag;
use crate::cli::input::{self, Kind, MIB};
use crate::cli::seed::SeedFlag;
use crate::cli::{output, progress, replace};
use crate::random::Random;
use crate::rastros::game::joined;
use crate::rastros::solver::book::Book;
use crate::rastros::solver::book_builder::{BookBuilder, wrong_entries};
use crate::rastros::solver::sparring::Tally;
use crate::rastros::solver::strategy::{self, Strategy};
use crate::rastros::solver::training;
use crate::rastros::{Board, Budget, Cell, Position};

/// A book's file.
const BOOK: Kind = Kind {
    name: "an opening book",
    limit: 2 * MIB,
};
/// How often a build saves its work.
const SAVE_EVERY: Duration = Duration::from_secs(15);

/// Build and check the engine's data: the opening book, the strategy and the network
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  tool rastros book verify --sample 20")]
pub(super) struct Arguments {
    #[command(subcommand)]
    task: Task,
}

/// What to do.
#[derive(Debug, Subcommand)]
enum Task {
    /// Build a book with the solver; run it again to resume (needs 3 GiB of memory)
    #[command(after_help = "Example:\n  tool rastros book build src/rastros/solver/book.bin")]
    Build {
        /// The book to write, or to go on with
        file: PathBuf,
        /// The most positions to add for each of moves 5 to 9; the hardest come first
        #[arg(long, value_name = "N", default_value_t = 75_000)]
        hardest: usize,
    },
    /// Prove a book's entries again, without the book
    #[command(after_help = "Example:\n  tool rastros book verify --sample 20 --seed 1")]
    Verify {
        /// The book to check [default: the one built in]
        file: Option<PathBuf>,
        /// Check only N random entries [default: all]
        #[arg(long, value_name = "N")]
        sample: Option<usize>,
        #[command(flatten)]
        seed: SeedFlag,
    },
    /// Solve every board, and write the winners' strategy (needs 0.5 GiB of memory)
    #[command(
        after_help = "Example:\n  tool rastros book strategy src/rastros/solver/strategy.bin"
    )]
    Strategy {
        /// Where the strategy goes
        file: PathBuf,
    },
    /// Walk the built-in strategy against every reply, and write that as a proof
    #[command(
        after_help = "Example:\n  tool rastros book walk 8x8.proof\n  tool rastros verify 8x8.proof"
    )]
    Walk {
        /// Where the proof goes
        file: PathBuf,
        #[command(flatten)]
        size: SizeFlag,
    },
    /// Play real games by the built-in strategy, which must win them all
    #[command(after_help = "Example:\n  tool rastros book spar --games 1000000 --seed 1")]
    Spar {
        #[command(flatten)]
        size: SizeFlag,
        /// Play N random games [default: every possible game up to 7x7, and else 10000]
        #[arg(long, value_name = "N")]
        games: Option<u64>,
        #[command(flatten)]
        seed: SeedFlag,
    },
    /// Train the network that orders the search, and write its weights (needs 3 GiB of memory)
    #[command(
        after_help = "Example:\n  tool rastros book train src/rastros/solver/weights.bin --from-scratch --seed 1"
    )]
    Train {
        /// Where the weights go
        file: PathBuf,
        /// Start from random weights [default: from those built in]
        #[arg(long)]
        from_scratch: bool,
        /// The nodes to spend on finding examples and on tuning
        #[arg(long, value_name = "N", default_value_t = 300_000_000)]
        nodes: u64,
        #[command(flatten)]
        seed: SeedFlag,
    },
}

/// Runs `tool rastros book`.
pub(super) fn run(arguments: &Arguments) -> Result<ExitCode> {
    match &arguments.task {
        Task::Build { file, hardest } => build(file, *hardest),
        Task::Verify { file, sample, seed } => check(file.as_deref(), *sample, seed),
        Task::Strategy { file } => build_strategy(file),
        Task::Walk { file, size } => walk(file, size),
        Task::Spar { size, games, seed } => spar(size, *games, seed),
        Task::Train {
            file,
            from_scratch,
            nodes,
            seed,
        } => train(file, *from_scratch, *nodes, seed),
    }?;
    Ok(ExitCode::SUCCESS)
}

/// Builds the book in `file`, saving it as it goes.
fn build(file: &Path, hardest: usize) -> Result<()> {
    let bytes = if file.exists() {
        input::read_bytes(file, BOOK)?
    } else {
        Vec::new()
    };
    let book = parse(&bytes, file)?;
    replace::check_destination(file)?;
    let mut builder = BookBuilder::resume(book, hardest);
    let save =
        |builder: &BookBuilder| replace::write(file, |out| out.write_all(&builder.to_bytes()));
    let bar = progress::bar(builder.progress().1 as u64).with_message("proving");
    let mut saved = Instant::now();
    while builder.add().is_some() {
        bar.inc(1);
        if saved.elapsed() >= SAVE_EVERY {
            save(&builder)?;
            saved = Instant::now();
        }
    }
    drop(bar);
    save(&builder)?;
    let (entries, _) = builder.progress();
    output::print_plain(|out| writeln!(out, "The book is complete, with {entries} entries."))
}

/// Proves all or a sample of a book again.
fn check(file: Option<&Path>, sample: Option<usize>, seed: &SeedFlag) -> Result<()> {
    let bytes = file.map(|file| input::read_bytes(file, BOOK)).transpose()?;
    let book = match file.zip(bytes.as_ref()) {
        Some((file, bytes)) => parse(bytes, file)?,
        None => Book::BUILT_IN,
    };
    let seed = if sample.is_some() {
        seed.or_fresh()
    } else {
        0.into()
    };
    let count = sample.unwrap_or(usize::MAX).min(book.len());
    let bar = progress::bar(count as u64).with_message("proving");
    let wrong = wrong_entries(book, count, &seed, || bar.inc(1));
    drop(bar);
    if let Some(first) = wrong.first() {
        bail!(
            "{} of {count} entries do not hold, among them {}; build the book anew",
            wrong.len(),
            describe(first)
        );
    }
    output::print_plain(|out| {
        writeln!(
            out,
            "Proved {count} of {} entries again; all hold.",
            book.len()
        )
    })
}

/// Builds the strategy of every size, and writes it to `file`.
fn build_strategy(file: &Path) -> Result<()> {
    replace::check_destination(file)?;
    let boards: Vec<Board> = (5..=8).flat_map(Board::of_size).collect();
    let table = strategy::build(&boards, &mut Budget::unlimited());
    let table =
        table.context("two choices have one key; change the hash of the strategy's nodes")?;
    replace::write(file, |out| out.write_all(&table))
}

/// The built-in strategy for `size`.
fn built_in(size: &SizeFlag) -> Result<Strategy<'static>> {
    Strategy::built_in(size.board()).context("this board has no strategy")
}

/// Writes the proof of the built-in strategy to `file`.
fn walk(file: &Path, size: &SizeFlag) -> Result<()> {
    replace::check_destination(file)?;
    let proof = built_in(size)?.proof();
    let proof = proof.context("the strategy leads to a lost position; build it anew")?;
    replace::write(file, |out| out.write_all(&proof))
}

/// Plays games by the built-in strategy.
fn spar(size: &SizeFlag, games: Option<u64>, seed: &SeedFlag) -> Result<()> {
    let strategy = built_in(size)?;
    // Beyond 7x7, the possible games are too many to play.
    let Tally {
        games,
        pairs,
        doors,
    } = match games.or((size.board().size() > 7).then_some(10_000)) {
        Some(games) => Tally::of_random_games(strategy, games, &mut Random::new(&seed.or_fresh())),
        None => Tally::of_every_game(strategy),
    }?;
    let winner = strategy.winner;
    output::print_plain(|out| {
        writeln!(out, "The strategy of {winner} won all {games} games.")?;
        writeln!(
            out,
            "It answered {pairs} steps into pairs, and {doors} onto doors."
        )
    })
}

/// Trains the network, and writes its weights to `file`.
fn train(file: &Path, from_scratch: bool, nodes: u64, seed: &SeedFlag) -> Result<()> {
    replace::check_destination(file)?;
    let seed = seed.or_fresh();
    let bar = progress::bar(nodes).with_message("training");
    let mut budget = Budget::nodes(nodes).watched(|used| {
        bar.set_position(used);
        true
    });
    let weights = training::train(from_scratch, &seed, &mut budget);
    replace::write(file, |out| out.write_all(&weights))
}

/// The book in `bytes`, which came from `file`.
fn parse<'a>(bytes: &'a [u8], file: &Path) -> Result<Book<'a>> {
    Book::from_bytes(bytes).with_context(|| file.display().to_string())
}

/// A position in words, for a message.
fn describe(position: &Position) -> String {
    format!(
        "the piece on {} with {} visited",
        position.piece(),
        joined(Cell::each(!position.free()), " ")
    )
}
