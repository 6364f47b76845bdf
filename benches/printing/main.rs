//! A booklet of each puzzle and a book of all three, made by the whole `tool` process.

use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

const TOOL: &str = env!("CARGO_BIN_EXE_tool");
const WORDS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/wordsearch/words.txt");
const PUZZLES: &str = "200";
const THEMES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/book/themes");
const CHAPTERS: &str = "
[[chapter]]\npuzzle = 'maze'\ncount = 120\nlevel = '1-5'\ngrid = ['square', 'hex', 'round']
[[chapter]]\npuzzle = 'rastros'\ncount = 60\nlevel = '1-5'
[[chapter]]\npuzzle = 'wordsearch'\ncount = 120\nlevel = '1-5'";
const RUNS: usize = 5;

fn main() {
    // `cargo test --benches` starts this program too, unoptimised and without the flag.
    if !env::args().any(|word| word == "--bench") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let book = folder.path().join("book.pdf");
    println!("Booklets of {PUZZLES} puzzles with their answers; best of {RUNS} runs");
    for (puzzle, input) in [
        ("wordsearch", Some(WORDS)),
        ("maze", None),
        ("rastros", None),
    ] {
        let mut command = Command::new(TOOL);
        command.args([puzzle, "generate"]).args(input);
        command.args(["--count", PUZZLES, "--seed", "1", "--export"]);
        command.arg(&book).stderr(Stdio::null());
        let run = |_| {
            let start = Instant::now();
            assert!(command.status().unwrap().success(), "{command:?}");
            start.elapsed()
        };
        let seconds = (0..RUNS).map(run).min().unwrap().as_secs_f64();
        let kilobytes = fs::metadata(&book).unwrap().len() / 1000;
        println!("  {puzzle:<12}{seconds:5.2} s {kilobytes:5} kB   (at most 5 s and 2000 kB)");
    }

    let file = folder.path().join("book.toml");
    fs::write(&file, format!("seed = 1{CHAPTERS}\nwords = '{THEMES}'")).unwrap();
    let mut command = Command::new("/usr/bin/time");
    command
        .args(["-f", "%e s, %U s in user mode, %M KiB", TOOL, "book"])
        .arg(file)
        .arg("--export")
        .arg(book);
    println!("A book of 300 puzzles at all levels (at most 15 s and 204800 KiB)");
    assert!(command.status().expect("this needs GNU time").success());
}
