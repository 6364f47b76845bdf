//! `tool rastros analyze`, `review` and `solve`.

use serde_json::{Value, json};

use tool::internal::rastros::{Action, Session};
use tool::rastros::{Board, Budget, Cell, Game, Level};

use crate::common::{Run, Scratch};
use crate::generate::wins;
use crate::{EXAMPLE, save};

/// Runs a subcommand on the save of `moves`.
fn study(command: &str, moves: &str, flags: &[&str]) -> Run {
    let scratch = Scratch::new();
    scratch.write("game", save(moves));
    scratch
        .run(&[&["rastros", command, "game"], flags].concat())
        .succeeded()
}

/// The moves that `analysis` gives `verdict`.
fn moves_with<'a>(analysis: &'a Value, verdict: &str) -> Vec<&'a str> {
    let moves = analysis["moves"].as_array().unwrap().iter();
    let chosen = moves.filter(|entry| entry["verdict"] == verdict);
    chosen
        .map(|entry| entry["move"].as_str().unwrap())
        .collect()
}

#[test]
fn analysis_names_the_winner_each_verdict_and_a_line_to_the_end() {
    let analysis = crate::json(&study("analyze", "f4 g3 h2 g2 f2 f1 g1", &["--json"]));
    let expected = json!({
        "size": 8, "finished": false, "mover": 2, "winner": 2,
        "moves": [{"move": "h1", "verdict": "won", "wins_in": 1, "loses_in": null}],
        "line": ["h1"],
    });
    assert_eq!(analysis, expected);
    let finished = study("analyze", "f6 g7 h8", &[]);
    assert_eq!(finished.stdout, "Player 2 wins: the piece reached h8.\n");
}

#[test]
fn lengths_and_the_numbered_line_are_printed() {
    let analysis = study("analyze", "f6 g6 h6 h7 g7 g8 f8 f7 e8", &["--time", "0.01"]).stdout;
    assert!(analysis.contains("Best play: 5... "), "{analysis}");
    let analysis = study("analyze", "f6 g7", &["--time", "0.05"]).stdout;
    assert!(
        analysis.contains("\n    loses at once: h8\n    loses in 1: h7 g8\n"),
        "{analysis}"
    );
    let analysis = study("analyze", "f6 f7 g7", &["--time", "0.05"]).stdout;
    assert!(analysis.contains("\n    wins in 1: h8\n"), "{analysis}");
    assert!(analysis.contains("Best play: 2... h8\n"), "{analysis}");
}

/// The positions of seeded games at level 1 that the mover wins in exactly five plies.
fn wins_in_five_plies() -> impl Iterator<Item = Game> {
    let (mut engine, mut budget) = (tool::rastros::Engine::new(), Budget::nodes(0));
    let games = (0..).flat_map(move |seed: u64| {
        let (mut game, mut games) = (Game::new(Board::of_size(6).unwrap()), Vec::new());
        let level = Level::new(1).unwrap();
        while let Some(target) = level.choose(&game, &seed.into(), &mut engine, &mut budget) {
            games.push(game.clone());
            game.play(target).unwrap();
        }
        games
    });
    games.filter(|game| {
        let position = game.position();
        wins(position, position.mover(), 5) && !wins(position, position.mover(), 4)
    })
}

#[test]
fn hint_jog_and_the_line_take_the_fastest_win_and_lengths_are_exact() {
    for game in wins_in_five_plies().take(60) {
        let (position, mover) = (game.position(), game.position().mover());
        let after = |name: &Value| {
            let target: Cell = name.as_str().unwrap().parse().unwrap();
            position.play(target).unwrap()
        };
        let mut session = Session::new(game.clone(), None, 1.into());
        let [hint, analysis, jog] = [Action::Hint, Action::Analyze, Action::PlayAs(Level::FULL)]
            .map(|action| json!(session.act(action, || Budget::nodes(20_000)).unwrap()[0]));
        assert_eq!(
            (&hint["verdict"], &hint["wins_in"]),
            (&json!("won"), &json!(3))
        );
        assert_eq!(analysis["line"].as_array().unwrap().len(), 5, "{game}");
        for name in [&hint["move"], &analysis["line"][0], &jog["target"]] {
            assert!(wins(after(name), mover, 4), "{name} in\n{game}");
        }
        for entry in analysis["moves"].as_array().unwrap() {
            let next = after(&entry["move"]);
            for moves in 1..=3 {
                let is_within =
                    |field: &str| entry[field].as_u64().is_some_and(|n| n <= moves.into());
                assert_eq!(
                    is_within("wins_in"),
                    wins(next, mover, 2 * moves - 1),
                    "{game}"
                );
                assert_eq!(
                    is_within("loses_in"),
                    wins(next, mover.opponent(), 2 * moves)
                );
            }
        }
    }
}

#[test]
fn a_list_of_moves_is_studied_as_its_save_and_a_board_is_analyzed() {
    let (scratch, moves) = (Scratch::new(), "f4 g3 h2 g2 f2 f1 g1");
    let expected = study("analyze", moves, &[]).stdout;
    scratch.write("list", moves.replace(' ', "-"));
    scratch.write("board", &save(moves)[..72]);
    let listed = scratch.run(&["rastros", "analyze", "list"]);
    assert!(listed.stdout == expected && listed.stderr.contains("read as 8x8"));
    assert_eq!(
        scratch.run(&["rastros", "analyze", "board"]).stdout,
        expected
    );
    let run = scratch.run(&["rastros", "review", "board"]);
    run.refused("list of moves is missing");

    scratch.write("sheet", "1. f6 / g7\n");
    let seven = scratch.run(&["rastros", "analyze", "sheet", "--size", "7"]);
    assert_eq!(
        seven.stdout + &seven.stderr,
        "Player 2 wins: the piece reached g7.\n"
    );
    scratch.write("example", EXAMPLE);
    let review = scratch.run(&["rastros", "review", "example", "--time", "0.01", "--json"]);
    assert_eq!(crate::json(&review)["moves"][4]["move"], "f3");
}

#[test]
fn a_step_next_to_the_opponents_goal_is_shown_as_lost() {
    let analysis = crate::json(&study("analyze", "f6 f7", &["--json", "--time", "0.1"]));
    let lost = moves_with(&analysis, "lost");
    assert!(lost.contains(&"g7") && lost.contains(&"g8"), "{analysis}");
}

#[test]
fn without_a_file_the_start_of_the_chosen_board_is_analyzed() {
    let run = Scratch::new()
        .run(&["rastros", "analyze", "--size", "5"])
        .succeeded();
    assert!(
        run.stdout
            .starts_with("Player 1 is to move. Player 1 wins with best play.\n  won ")
    );
    assert!(run.stdout.contains("Best play: ") && !run.stdout.contains("not proved"));
}

#[test]
fn review_marks_each_move_that_gave_away_the_win() {
    let scratch = Scratch::new();
    scratch
        .pipe(&["rastros", "--size", "5"], "d4\nd5\nc4\ngr game")
        .succeeded();
    let expected = "    Player 1            Player 2
01: d4? MISTAKE         d5? MISTAKE
02: c4  winning

Round 1: player 1's d4 gave away the win; c2, b3, d3 or c4 would have kept it.
Round 1: player 2's d5 gave away the win; e5 would have kept it.
";
    assert_eq!(scratch.run(&["rastros", "review", "game"]).stdout, expected);
    let review = crate::json(&scratch.run(&["rastros", "review", "game", "--json"]));
    let mistake = json!({"round": 1, "player": 2, "move": "d5", "verdict": "gave-away-win", "better": ["e5"]});
    assert_eq!(review["moves"][1], mistake);
}

#[test]
fn the_prompt_says_what_the_commands_say() {
    let scratch = Scratch::new();
    let typed = "d3\nc2\nb3\ngr game\nreview\nanalyze\n";
    let prompt = scratch.pipe(&["rastros", "--size", "5"], typed).succeeded();
    let review = scratch
        .run(&["rastros", "review", "game"])
        .succeeded()
        .stdout;
    assert!(
        review.contains("would have kept it") && prompt.stdout.contains(&review),
        "{review}"
    );
    let analysis = scratch
        .run(&["rastros", "analyze", "game"])
        .succeeded()
        .stdout;
    let verdicts = analysis.split("Best play").next().unwrap();
    assert!(prompt.stdout.contains(verdicts), "{prompt:?}");
}

#[test]
fn solve_proves_the_small_boards_and_names_a_move_that_wins() {
    let scratch = Scratch::new();
    for (size, start) in [("5", "c3"), ("6", "d4")] {
        let run = scratch.run(&["rastros", "solve", "--size", size, "--json"]);
        let proof = crate::json(&run.succeeded());
        assert_eq!(
            (&proof["start"], &proof["winner"]),
            (&json!(start), &json!(1))
        );
        let analysis = crate::json(&scratch.run(&[
            "rastros", "analyze", "--size", size, "--time", "600", "--json",
        ]));
        assert!(moves_with(&analysis, "won").contains(&proof["winning_move"].as_str().unwrap()));
    }
    let run = scratch
        .run(&["rastros", "solve", "--start", "B2"])
        .succeeded();
    assert!(
        run.stdout
            .starts_with("8x8 from b2: player 1 wins, for example with a1.\nProved in ")
    );
    for start in ["a1", "f6", "zz"] {
        assert_eq!(
            scratch
                .run(&["rastros", "solve", "--size", "5", "--start", start])
                .code,
            2
        );
    }
}
