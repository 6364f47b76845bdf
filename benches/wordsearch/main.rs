//! `tool wordsearch` beside Aho-Corasick, as whole processes, on 2000x2000 letters.
//!
//! The words are those of Debian's wamerican, or of the file that `DICTIONARY` names.

mod baseline;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const SIDE: usize = 2000;
/// Each program is run this often, in turn with the other, and its best time counts.
const RUNS: usize = 5;
const TOOL: &str = env!("CARGO_BIN_EXE_tool");
/// With this argument, this program is the baseline.
const AS_BASELINE: &str = "--as-baseline";

fn main() -> io::Result<()> {
    if std::env::args().any(|argument| argument == AS_BASELINE) {
        return baseline::solve();
    }
    let mut out = io::stdout();
    let path = std::env::var("DICTIONARY").unwrap_or("/usr/share/dict/american-english".into());
    let Ok(dictionary) = fs::read_to_string(&path) else {
        return writeln!(
            out,
            "word search: skipped, as {path} is missing; install wamerican or set DICTIONARY"
        );
    };
    let is_plain =
        |word: &&str| word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_lowercase());
    let words: Vec<&str> = dictionary.lines().filter(is_plain).collect();

    let mut random = ChaCha8Rng::from_seed([1; 32]);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let letters = words.concat().into_bytes();
    let english = grid(|| letters[below(letters.len())]);
    let hundred: Vec<&str> = (0..100).map(|_| words[below(words.len())]).collect();

    let folder = tempfile::tempdir()?;
    let file = folder.path().join("puzzle.in");
    writeln!(
        out,
        "word search, {SIDE}x{SIDE} letters, whole processes, best of {RUNS}"
    )?;
    for (list, target) in [(&["stone"][..], 3), (&hundred, 3), (&words, 8)] {
        fs::write(&file, puzzle(&english, list))?;
        assert!(
            output(ours(), &file)? == output(theirs()?, &file)?,
            "the outputs differ"
        );
        let (mut fast, mut slow) = (Duration::MAX, Duration::MAX);
        for _ in 0..RUNS {
            fast = fast.min(time(ours(), &file)?);
            slow = slow.min(time(theirs()?, &file)?);
        }
        writeln!(
            out,
            "{:>6} words: {:4.1}x faster than Aho-Corasick (target {target}x): {fast:.1?} against {slow:.1?}, {}",
            list.len(),
            slow.div_duration_f64(fast),
            peak_memory(&file),
        )?;
    }

    // The same puzzle in another script, and the worst case, beside plain English.
    let plain = puzzle(&english, &hundred);
    let runs: Vec<String> = (2..=1000).map(|length| "a".repeat(length)).collect();
    let repeated = puzzle(
        &grid(|| b'a'),
        &runs.iter().map(String::as_str).collect::<Vec<_>>(),
    );
    let cyrillic = plain
        .chars()
        .map(|letter| {
            ('a'..='z')
                .zip('а'..)
                .find(|pair| pair.0 == letter)
                .map_or(letter, |pair| pair.1)
        })
        .collect();
    let best = |text: &String| -> io::Result<Duration> {
        fs::write(&file, text)?;
        (0..3).try_fold(Duration::MAX, |best, _| Ok(best.min(time(ours(), &file)?)))
    };
    let unit = best(&plain)?;
    for (name, text, target) in [
        ("100 words in Cyrillic", cyrillic, " (target 2x)"),
        ("one letter, 999 words of it", repeated, ""),
    ] {
        let taken = best(&text)?;
        let ratio = taken.div_duration_f64(unit);
        writeln!(
            out,
            "{name}: {ratio:.1}x the time of 100 English words{target}: {taken:.1?}, {}",
            peak_memory(&file)
        )?;
    }
    one_column(&english, &hundred, &file)
}

/// Reports the memory that the letters of `grid` take when each is a row of its own.
fn one_column(grid: &str, words: &[&str], file: &Path) -> io::Result<()> {
    let text = puzzle(&grid.replace(' ', "\n"), words);
    fs::write(file, &text)?;
    let size = u64::try_from(text.len()).unwrap_or(u64::MAX);
    let ratio = peak_kib(file).map_or("unknown".into(), |kib| {
        let tenths = 10 * 1024 * kib / size;
        format!("{}.{}x", tenths / 10, tenths % 10)
    });
    writeln!(
        io::stdout(),
        "one column: memory {ratio} its file's size (target 8x), {}",
        peak_memory(file)
    )
}

/// The rows of a grid of the letters that `next` gives.
fn grid(mut next: impl FnMut() -> u8) -> String {
    let end = |cell: usize| if cell.is_multiple_of(SIDE) { '\n' } else { ' ' };
    (1..=SIDE * SIDE)
        .flat_map(|cell| [char::from(next()), end(cell)])
        .collect()
}

fn puzzle(grid: &str, words: &[&str]) -> String {
    format!("{grid}{}\n{}\n", words.len(), words.join("\n"))
}

fn ours() -> Command {
    let mut command = Command::new(TOOL);
    command.arg("wordsearch");
    command
}

fn theirs() -> io::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    command.arg(AS_BASELINE);
    Ok(command)
}

fn output(mut command: Command, input: &Path) -> io::Result<Vec<u8>> {
    Ok(command.stdin(File::open(input)?).output()?.stdout)
}

fn time(mut command: Command, input: &Path) -> io::Result<Duration> {
    command.stdin(File::open(input)?);
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let start = Instant::now();
    assert!(command.status()?.success(), "{command:?} failed");
    Ok(start.elapsed())
}

/// [`peak_kib`] in words.
fn peak_memory(input: &Path) -> String {
    peak_kib(input).map_or("memory unknown without GNU time".into(), |kib| {
        format!("{} MiB", kib.div_ceil(1024))
    })
}

/// The most memory that solving `input` takes, as GNU time reports it.
fn peak_kib(input: &Path) -> Option<u64> {
    let mut command = Command::new("/usr/bin/time");
    command.args(["-f", "%M", TOOL, "wordsearch"]).arg(input);
    let report = command.stdout(Stdio::null()).output().ok()?;
    String::from_utf8(report.stderr)
        .ok()?
        .lines()
        .last()?
        .parse()
        .ok()
}
