//! `tool rastros book`: builds and checks the data that the engine ships with.

use std::ops::ControlFlow::{Break, Continue};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use clap::{Args, Subcommand};

use crate::cli::input::{self, Kind, MIB};
use crate::cli::seed::SeedFlag;
use crate::cli::{output, progress, replace};
use crate::rastros::game::joined;
use crate::rastros::solver::book::Book;
use crate::rastros::solver::book_builder::{BookBuilder, wrong_entries};
use crate::rastros::solver::training;
use crate::rastros::{Budget, Cell, Position};

/// A book's file.
const BOOK: Kind = Kind {
    name: "an opening book",
    limit: 2 * MIB,
};
/// How often a build saves its work.
const SAVE_EVERY: Duration = Duration::from_secs(15);

/// Build the opening book, or prove it again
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
    /// Train the network that orders the search, and write its weights (needs 4 GiB of memory)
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
        #[arg(long, value_name = "N", default_value_t = 240_000_000)]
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
    let mut builder = BookBuilder::resume(parse(&bytes, file)?);
    let save =
        |builder: &BookBuilder| replace::write(file, |out| out.write_all(&builder.to_bytes()));
    save(&builder)?;
    let (bar, mut saved) = (progress::bar(1), Instant::now());
    let ending = builder.build(hardest, &mut |builder, progress| {
        bar.set_message(progress.stage);
        bar.set_length(progress.total as u64);
        bar.set_position(progress.done as u64);
        if saved.elapsed() < SAVE_EVERY {
            return Continue(());
        }
        saved = Instant::now();
        save(builder).map_or_else(Break, Continue)
    });
    if let Break(error) = ending {
        return Err(error);
    }
    drop(bar);
    save(&builder)?;
    let entries = parse(&builder.to_bytes(), file)?.len();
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
