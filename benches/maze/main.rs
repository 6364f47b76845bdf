//! The whole `tool maze` process, beside a process in which the Mazeir crate only generates.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use mazeir::algorithm::DepthFirst;
use tool::maze::Algorithm;

const TOOL: &str = env!("CARGO_BIN_EXE_tool");
const SIDE: usize = 4000;
const RUNS: usize = 5;

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.first().map(String::as_str) {
        Some("mazeir") => {
            let mut maze = mazeir::map::Orthogonal::new(SIDE, SIDE);
            maze.depth_first();
            std::hint::black_box(&maze);
        }
        Some("levels") => levels(tempfile::tempdir().unwrap().path()),
        Some("peak") => print_peak(&arguments[1..]),
        // `cargo test --benches` starts this program too, unoptimised and without the flag.
        _ if arguments.iter().any(|word| word == "--bench") => {
            let folder = tempfile::tempdir().unwrap();
            beside_mazeir(folder.path());
            growth(folder.path());
            arcade(folder.path());
            levels(folder.path());
        }
        _ => {}
    }
}

/// The speed and memory targets.
fn beside_mazeir(folder: &Path) {
    println!("Mazes of {SIDE}x{SIDE}: generate, solve and write; best of {RUNS} runs in turn");
    let mut commands = [
        this_program("mazeir"),
        job(folder, SIDE, true, Algorithm::default()),
        job(folder, SIDE, false, Algorithm::default()),
        job(folder, SIDE, true, Algorithm::default()),
    ];
    commands[3].arg("--solution").arg("--export");
    commands[3].arg(folder.join("maze.png"));
    let seconds = best_seconds(&mut commands, RUNS);
    println!("  {:<24}{:5.2} s", "Mazeir, generating only", seconds[0]);
    let rows = [
        ("perfect", "at most 1 and 64 MiB"),
        ("Pac-Man", "at most 2 and 64 MiB"),
        ("perfect, with a PNG", "at most 64 MiB"),
    ];
    for ((name, target), row) in rows.into_iter().zip(1..) {
        let (ours, peak) = (seconds[row], peak(&commands[row]));
        let ratio = ours / seconds[0];
        println!(
            "  {name:<24}{ours:5.2} s  {ratio:.2} of Mazeir's time  {peak}  (target: {target})"
        );
    }
}

/// What ten times the cells cost. A quadratic algorithm would show a hundred.
fn growth(folder: &Path) {
    println!("Ten times the cells, perfect mazes; best of 3 runs in turn");
    let default_at_full_size = (Algorithm::default(), [1265, SIDE]);
    let all = Algorithm::ALL.iter().map(|&each| (each, [632, 2000]));
    for (algorithm, sides) in std::iter::once(default_at_full_size).chain(all) {
        let mut commands = sides.map(|side| job(folder, side, true, algorithm));
        let [small, large] = best_seconds(&mut commands, 3);
        let ([from, to], ratio, peak) = (sides, large / small, peak(&commands[1]));
        println!(
            "  {algorithm:<15}side {from:>4} to {to}  {large:5.2} s  {ratio:4.1} times as long  {peak}"
        );
    }
}

/// What an arcade board costs over a plain Pac-Man board.
fn arcade(folder: &Path) {
    println!("Arcade boards of 2000x2000; best of {RUNS} runs in turn");
    for &algorithm in Algorithm::ALL {
        let mut commands = [(); 2].map(|()| job(folder, 2000, false, algorithm));
        commands[1].arg("--arcade");
        let [plain, arcade] = best_seconds(&mut commands, RUNS);
        let (ratio, peak) = (arcade / plain, peak(&commands[1]));
        println!(
            "  {algorithm:<15}{arcade:5.2} s  {ratio:.2} of a plain board's time  {peak}  (target: at most 3)"
        );
    }
}

/// What the hardest level costs on each grid, and what bounds a maze that is too large or too thin.
fn levels(folder: &Path) {
    let generate = |flags: &str| {
        let mut command = Command::new(TOOL);
        command.current_dir(folder).stdout(Stdio::null());
        command
            .args(["maze", "generate", "--seed", "1", "--json"])
            .args(flags.split(' '));
        command
    };
    println!("200 level-5 mazes of the default size, as JSON; best of 3 runs in turn");
    let grids = ["square", "hex", "triangle", "round"];
    let mut commands = grids.map(|grid| generate(&format!("--level 5 --count 200 --grid {grid}")));
    for (grid, seconds) in grids.into_iter().zip(best_seconds(&mut commands, 3)) {
        println!("  {grid:<15}{seconds:5.2} s  (target: under 10)");
    }
    println!(
        "200 mazes of the two other kinds, beside 200 square ones of level 5; best of 3 runs in turn"
    );
    let kinds = [
        "--level 5",
        "--level 5 --grid weave",
        "--level 5 --reveal heart",
        "--level 5 --reveal rocket",
        "--level 3 --reveal 🐢",
    ];
    let mut commands = kinds.map(|flags| generate(&format!("{flags} --count 200")));
    let seconds = best_seconds(&mut commands, 3);
    for (flags, ours) in kinds.into_iter().zip(seconds).skip(1) {
        let ratio = ours / seconds[0];
        println!(
            "  {flags:<28}{ours:5.2} s  {ratio:.2} of the square ones' time  (target: at most 2)"
        );
    }
    println!("Mazes whose work is cut short; one run");
    let row = |y: usize| match y % 4 {
        1 => format!("{:>201}\n", '#'),
        3 => "#\n".to_owned(),
        _ => "#".repeat(201) + "\n",
    };
    fs::write(
        folder.join("winding.txt"),
        (0..201).map(row).collect::<String>(),
    )
    .unwrap();
    for flags in [
        "--level 4 --shape winding.txt",
        "--level 1 --size 2000",
        "--level 5 --size 2000",
    ] {
        let [seconds] = best_seconds(&mut [generate(flags)], 1);
        println!("  {flags:<36}{seconds:5.2} s");
    }
}

/// `tool maze --quiet` on a square maze.
fn job(folder: &Path, side: usize, perfect: bool, algorithm: Algorithm) -> Command {
    let config = folder.join(format!("{side}-{perfect}-{algorithm}.txt"));
    let (last, output) = (side - 1, folder.join("maze.txt"));
    let settings = format!(
        "WIDTH={side}\nHEIGHT={side}\nENTRY=0,0\nEXIT={last},{last}\nOUTPUT_FILE={}\n\
         PERFECT={perfect}\nSEED=42\nALGORITHM={algorithm}\n",
        output.display()
    );
    fs::write(&config, settings).unwrap();
    let mut command = Command::new(TOOL);
    command.arg("maze").arg(config).arg("--quiet");
    command
}

/// This program again, in another role.
fn this_program(role: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.arg(role);
    command
}

/// The shortest wall time of each command. Taking turns spreads other load over all of them.
fn best_seconds<const N: usize>(commands: &mut [Command; N], runs: usize) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..runs {
        for (command, best) in commands.iter_mut().zip(&mut best) {
            let start = Instant::now();
            assert!(command.stderr(Stdio::null()).status().unwrap().success());
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    best
}

/// The peak memory of a job. The system reports only the largest of a process's children, so
/// each job gets a parent of its own.
fn peak(job: &Command) -> String {
    let parent = this_program("peak").args(job.get_args()).output();
    String::from_utf8(parent.unwrap().stdout).unwrap()
}

/// Runs `tool`, and prints its peak memory where the system tells it.
fn print_peak(arguments: &[String]) {
    assert!(
        Command::new(TOOL)
            .args(arguments)
            .status()
            .unwrap()
            .success()
    );
    #[cfg(target_os = "linux")]
    {
        use nix::sys::resource::{UsageWho, getrusage};
        let kibibytes = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap().max_rss();
        print!("{} MiB", (kibibytes + 512) / 1024);
    }
}
