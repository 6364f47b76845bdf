//! The commands that make the engine's data. Only the feature `maintainer` builds them.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use clap::Subcommand;

use crate::cli::input::{self, Kind, MIB};
use crate::cli::seed::SeedFlag;
use crate::cli::{output, progress, replace};
use crate::rastros::game::joined;
use crate::rastros::solver::book::Book;
use crate::rastros::solver::book_builder::{BookBuilder, wrong_entries};
use crate::rastros::solver::{strategy, training};
use crate::rastros::{Board, Budget, Cell, Position};

/// A book's file.
const BOOK: Kind = Kind {
    name: "an opening book",
    limit: 2 * MIB,
};
/// How often a build saves its work.
const SAVE_EVERY: Duration = Duration::from_secs(15);

/// What to make or check.
#[derive(Debug, Subcommand)]
pub(super) enum Task {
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

impl Task {
    /// Does the task.
    pub(super) fn run(&self) -> Result<()> {
        match self {
            Self::Build { file, hardest } => build(file, *hardest),
            Self::Verify { file, sample, seed } => check(file.as_deref(), *sample, seed),
            Self::Strategy { file } => build_strategy(file),
            Self::Train {
                file,
                from_scratch,
                nodes,
                seed,
            } => train(file, *from_scratch, *nodes, seed),
        }
    }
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
