//! Whole processes of this build, beside the `tool` binary whose path is in the variable `BASELINE`.

use std::ffi::OsStr;
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use tool::rastros::{Board, Game, Player};

use crate::opponents::Dice;
use crate::proofs::random_openings;

/// How many of each binary's moves count as its slowest: one in a hundred.
const SLOWEST: usize = 18;

/// Runs both binaries in turn, on `solve` and on the bot's move in each of the `openings`.
pub(crate) fn run() {
    let Some(baseline) = env::var_os("BASELINE") else {
        return println!("Set BASELINE to another tool binary to compare with it");
    };
    let binaries = [OsStr::new(env!("CARGO_BIN_EXE_tool")), &baseline];
    let report = |name: &str, [ours, theirs]: [Duration; 2]| {
        let ratio = ours.div_duration_f64(theirs);
        println!("  {name}: {ours:.2?} against {theirs:.2?}, {ratio:.2} of the time");
    };
    println!("CPU time beside the baseline");
    let solve = || binaries.map(|binary| cpu_time(Command::new(binary).args(["rastros", "solve"])));
    let (first, second) = (solve(), solve());
    report(
        "solve, best of two",
        [0, 1].map(|side| first[side].min(second[side])),
    );

    let folder = tempfile::tempdir().unwrap();
    let files = ["before", "after"].map(|name| folder.path().join(name));
    let mut times = [Vec::new(), Vec::new()];
    for game in random_openings() {
        fs::write(&files[0], game.to_string()).unwrap();
        for (binary, times) in binaries.iter().zip(&mut times) {
            times.push(cpu_time(
                Command::new(binary).arg("rastros-bot").args(&files),
            ));
        }
    }
    for times in &mut times {
        times.sort_unstable_by(|one, other| other.cmp(one));
    }
    for (name, count) in [
        ("the slowest move", 1),
        ("the slowest 1% together", SLOWEST),
        ("all moves", usize::MAX),
    ] {
        report(
            name,
            times.each_ref().map(|times| times.iter().take(count).sum()),
        );
    }
}

/// Times the bot's moves in games in which it has the winning side from the start.
pub(crate) fn strategy() {
    println!(
        "CPU time of the bot's process in 50 won games; the target is a median of 5 ms, and at most 20"
    );
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game");
    let ours = Some(("this build", env!("CARGO_BIN_EXE_tool").into()));
    let theirs = env::var_os("BASELINE").map(|binary| ("the baseline", binary));
    for (name, binary) in [ours, theirs].into_iter().flatten() {
        for (size, side) in [(8, Player::Two), (7, Player::One)] {
            let (mut dice, mut times) = (Dice::new(4), Vec::new());
            for _ in 0..50 {
                let mut game = Game::new(Board::of_size(size).unwrap());
                while game.position().outcome().is_none() {
                    if game.position().mover() == side {
                        fs::write(&file, game.to_string()).unwrap();
                        times.push(cpu_time(
                            Command::new(&binary).arg("rastros-bot").args([&file; 2]),
                        ));
                        game = fs::read_to_string(&file).unwrap().parse().unwrap();
                    } else {
                        game.play(dice.minimax_move(&game.position(), 4)).unwrap();
                    }
                }
                assert_eq!(game.position().outcome().unwrap().winner, side);
            }
            times.sort_unstable();
            let (moves, median, slowest) =
                (times.len(), times[times.len() / 2], times[times.len() - 1]);
            println!(
                "  {name}, {size}x{size}: {moves} moves, median {median:.1?}, slowest {slowest:.1?}"
            );
        }
    }
}

/// The CPU time that `command` takes.
#[cfg(unix)]
fn cpu_time(command: &mut Command) -> Duration {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    let used = || {
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
        (usage.user_time() + usage.system_time()).num_microseconds()
    };
    let before = used();
    assert!(command.output().unwrap().status.success());
    Duration::from_micros((used() - before).unsigned_abs())
}

/// The same by the clock.
#[cfg(not(unix))]
fn cpu_time(command: &mut Command) -> Duration {
    crate::timed(|| assert!(command.output().unwrap().status.success())).1
}
