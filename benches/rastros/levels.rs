//! Each level against the one below, refereed by `tool rastros match`.

use std::io::{self, Write};

use serde_json::Value;

use crate::referee;

/// Prints how often each level beats the one below, over random two-move openings played from
/// both sides.
pub(crate) fn run() {
    let mut out = io::stdout();
    writeln!(out, "Each level against the one below").unwrap();
    // The engine thinks far longer than the other levels, so it plays fewer games.
    for (level, games) in [(2, 60), (3, 60), (4, 60), (5, 20)] {
        let totals = &play(level, games)["totals"][0];
        let [wins, as_first, as_second] = ["wins", "wins_as_first", "wins_as_second"]
            .map(|field| totals[field].as_u64().unwrap());
        writeln!(
            out,
            "  level {level} wins {wins} of {games} ({}%): {as_first} as player 1, {as_second} as \
             player 2; slowest move {:.3} s",
            100 * wins / games,
            totals["cpu"]["max_seconds"].as_f64().unwrap(),
        )
        .unwrap();
        assert!(
            2 * wins > games,
            "level {level} does not beat the one below"
        );
    }
}

/// The report of a match between `level` and the one below.
fn play(level: u8, games: u64) -> Value {
    let bots = [level, level - 1].map(|level| format!("tool rastros-bot --level {level} --seed 1"));
    let games = games.to_string();
    let flags = ["match", "--openings", "2", "--seed", "1", "--games", &games];
    let (report, _) = referee::run(&[&flags[..], &[&bots[0], &bots[1]]].concat());
    let totals = report["totals"].as_array().unwrap();
    assert!(
        totals.iter().all(|bot| bot["forfeits"] == 0),
        "a bot broke a rule: {report}"
    );
    report
}
