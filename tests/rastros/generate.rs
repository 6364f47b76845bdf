//! `tool rastros generate`, and `puzzle` at the prompt.

use std::collections::HashSet;

use serde_json::{Value, json};
use tool::Generate;
use tool::rastros::{Board, Cell, Game, Options, Player, Position, Problem, WinIn};

use crate::common::Scratch;

fn problem(size: u8, moves: u32, seed: u64) -> Problem {
    let mut options = Options::default();
    (options.size, options.win_in) = (Board::of_size(size).ok(), WinIn::new(moves));
    options.generate(&seed.into()).unwrap()
}

/// Whether `player` can force a win within `plies`, by a search of the literal rules.
pub(crate) fn wins(position: Position, player: Player, plies: u32) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome.winner == player;
    }
    let mut moves = position.legal_moves();
    let wins_after = |target| wins(position.play(target).unwrap(), player, plies - 1);
    match plies {
        0 => false,
        _ if position.mover() == player => moves.any(wins_after),
        _ => moves.all(wins_after),
    }
}

/// The first moves that win within `plies`.
fn first_moves(position: Position, plies: u32) -> Vec<Cell> {
    let is_win = |&to: &Cell| wins(position.play(to).unwrap(), position.mover(), plies - 1);
    position.legal_moves().filter(is_win).collect()
}

#[test]
fn every_problem_of_a_sample_is_confirmed_by_the_literal_rules() {
    for (size, seeds) in [(5, 4), (6, 2), (7, 2), (8, 1)] {
        for (moves, seed) in (1..=5).flat_map(|moves| (0..seeds).map(move |seed| (moves, seed))) {
            let Problem { mut game, line, .. } = problem(size, moves, seed);
            let (position, save) = (game.position(), game.to_string());
            let (mover, plies) = (position.mover(), 2 * moves - 1);
            assert!(!wins(position, mover, plies - 1), "a faster win:\n{save}");
            // On the smallest board the search reaches the end of every line.
            let longest = if size == 5 { 25 } else { plies + 1 };
            assert_eq!(first_moves(position, longest), line[..1], "{save}");
            assert_eq!(line.len(), plies as usize);
            for (left, &target) in (0..plies).rev().zip(&line) {
                game.play(target).unwrap();
                assert!(wins(game.position(), mover, left), "{target}:\n{save}");
                assert!(left == 0 || !wins(game.position(), mover, left - 1));
            }
            let goal = position.board().goal(mover);
            let distance =
                |to: Cell| to.row().abs_diff(goal.row()) + to.column().abs_diff(goal.column());
            let mut others = position.legal_moves();
            // Level 1 only asks to see the winning step, which may be the obvious one.
            assert!(
                moves == 1 || others.any(|to| distance(to) < distance(line[0])),
                "{save}"
            );
        }
    }
}

/// What the prompt prints for `commands` after `puzzle 3`, without the boards.
fn tried(commands: &str) -> Vec<String> {
    let arguments = ["rastros", "--size", "6", "--seed", "1"];
    let run = Scratch::new().pipe(&arguments, format!("puzzle 3\n{commands}"));
    let lines = run.stdout.lines().chain(run.stderr.lines());
    let sentences = lines.filter(|line| line.contains(' '));
    sentences.map(str::to_owned).collect()
}

#[test]
fn the_prompt_sets_a_problem_refutes_a_wrong_try_and_defends() {
    let problem = problem(6, 3, 1);
    let [first, defence, second, _, third] = problem.line[..] else {
        panic!("{problem:?}");
    };
    let (position, player) = (problem.game.position(), problem.mover().number());
    let wrong = position.legal_moves().find(|&to| to != first).unwrap();
    let said = tried(&format!("{wrong}\n{first}\n{second}\n{third}"));
    assert_eq!(
        said[0],
        format!("Player {player} moves and wins in 3. Type your try.")
    );
    assert!(
        said[1].starts_with(&format!("No: {wrong} loses ")),
        "{said:?}"
    );
    assert_eq!(said[2], format!("{first} is right."));
    assert_eq!(said[3], format!("Player {} plays {defence}.", 3 - player));
    assert!(
        said[6].starts_with(&format!("Player {player} wins: ")),
        "{said:?}"
    );
    assert!(
        said[7].starts_with("Solved!") && said.len() == 8,
        "{said:?}"
    );
}

#[test]
fn undo_stops_at_the_start_of_a_problem_and_new_leaves_it() {
    let first = problem(6, 3, 1).line[0];
    let said = tried(&format!("{first}\nundo\nundo\nhint"));
    assert_eq!(said[3], format!("Hint: {first}"));
    assert!(
        said.last().unwrap().contains("no move to take back"),
        "{said:?}"
    );
    assert_eq!(tried("new\nc3\nb2\nmovs")[1..], ["01: c3 b2"]);
    assert_ne!(tried("movs")[1..], tried("puzzle\nmovs")[2..]);
}

#[test]
fn every_way_to_ask_for_a_level_gives_its_problem() {
    for (asked, level) in [
        ("", "--level 3"),
        ("--level easy", "--level 1"),
        ("--level Medium", "--level 3"),
        ("--level hard --size 5", "--level 5 --size 5"),
        ("--win-in 2", "--level 2 --size 8"),
    ] {
        let made = |flags| booklet(format!("--seed 1 {flags}").trim());
        assert_eq!(made(asked), made(level), "{asked}");
    }
}

#[test]
fn a_second_chapter_goes_on_when_the_first_has_used_up_the_wins_by_goal() {
    let scratch = Scratch::new();
    let chapter = "[[chapter]]\npuzzle = 'rastros'\nlevel = 'easy'\ncount = 20\n";
    for seed in 1..=3 {
        scratch.write("book.toml", format!("seed = {seed}\n{chapter}{chapter}"));
        let book = crate::json(&scratch.run(&["book", "book.toml", "--json"]));
        let puzzles = book["puzzles"].as_array().unwrap();
        assert_eq!(puzzles.len(), 40);
        assert!(puzzles.iter().all(|puzzle| puzzle["level"] == 1));
    }
}

#[test]
fn a_book_has_its_answers_in_the_json_and_on_its_pages() {
    let scratch = Scratch::new();
    let generate = |flags: &[&str]| {
        let command = ["rastros", "generate", "--size", "6", "--seed", "1"];
        scratch.run(&[&command, flags].concat())
    };
    let Problem { game, line, .. } = problem(6, 3, 1);
    let book = crate::json(&generate(&["--count", "3", "--json"]));
    let first = &book["puzzles"][0];
    assert_eq!(
        (&first["line"], &first["win_in"]),
        (&json!(line), &json!(3))
    );
    assert_eq!(first["file"], game.to_string());

    generate(&["--export", "sheet.svg", "--lang", "pt"]).succeeded();
    let player = game.position().mover().number();
    assert!(
        scratch
            .read("sheet.svg")
            .contains(&format!("O jogador {player} joga e ganha em 3."))
    );
    assert_eq!(generate(&["--win-in", "6"]).code, 2);
}

/// The problems that `generate` makes with `flags`.
fn booklet(flags: &str) -> Vec<Value> {
    let command = format!("rastros generate --json {flags}");
    let run = Scratch::new().run(&command.split(' ').collect::<Vec<_>>());
    serde_json::from_value(crate::json(&run)["puzzles"].take()).unwrap()
}

#[test]
fn each_level_has_its_length_and_size_and_keeps_its_seeds() {
    let expected = [
        (5, "1", "d2e3e2e1d1c1b1a2"),
        (
            6,
            "9469510343",
            "e3e2e1f1f2f3f4e5d5e6d6c5c4b5a4b4c3d3c2b1b2",
        ),
        (
            7,
            "9800624506",
            "d5e6f6g5f4g3f3e2e3d4e4d3c4b4c3c2b1a2b3b2a3a4a5b6a6b5c5d6c7",
        ),
        (
            7,
            "2722481453",
            "f6g6f7e7e6f5g5g4f3f4e4d3c2b2b3a3b4c3c4c5c6b5a4a5b6a6a7b7c7d7d6d5d4e3e2d1",
        ),
        (
            8,
            "1636667848",
            "e6f5f4g5h6g6h5g4h3h2g1h1g2g3f2e3d4e4d3e2f1e1d1d2c3c4b5b6a7b8c7c8d7",
        ),
    ];
    let problems = booklet("--level 1-5 --count 5 --seed 1");
    assert_eq!(problems.len(), 5);
    for ((level, problem), (size, seed, moves)) in (1..).zip(&problems).zip(expected) {
        let game: Game = problem["file"].as_str().unwrap().parse().unwrap();
        let names: Vec<_> = game.moves().iter().map(Cell::to_string).collect();
        assert_eq!(names.concat(), moves);
        let fields = ["level", "win_in", "size", "seed"].map(|field| &problem[field]);
        assert_eq!(json!(fields), json!([level, level, size, seed]));
        let (position, plies) = (game.position(), 2 * level - 1);
        assert_eq!(
            json!(first_moves(position, plies)),
            json!([problem["line"][0]])
        );
        assert!(!wins(position, position.mover(), plies - 1));
    }
}

#[test]
fn a_booklet_of_a_level_repeats_no_solution_and_each_seed_remakes_its_problem() {
    let problems = booklet("--level 1 --count 24 --seed 2");
    let solution = |problem: &Value| {
        let piece = problem["moves"].as_array().unwrap().last();
        json!([piece, problem["line"]]).to_string()
    };
    let solutions: HashSet<_> = problems.iter().map(solution).collect();
    assert_eq!(solutions.len(), 24);
    let seed = problems[23]["seed"].as_str().unwrap();
    let again = booklet(&format!("--level 1 --seed {seed}"));
    assert_eq!(again[0]["file"], problems[23]["file"]);
}

#[test]
fn even_two_problems_have_a_win_by_goal_and_one_by_blocking() {
    for seed in 1..=6 {
        let problems = booklet(&format!("--level 1 --count 2 --seed {seed}"));
        let is_by_goal =
            |problem: &&Value| problem["line"][0] == "a1" || problem["line"][0] == "e5";
        assert_eq!(
            problems.iter().filter(is_by_goal).count(),
            1,
            "{problems:?}"
        );
    }
}

#[test]
fn the_options_read_as_the_flags_do() {
    let make = |keys: Value| {
        let options: Options = serde_json::from_value(keys).map_err(|e| e.to_string())?;
        (options.generate(&1.into())).map_err(|error| error.to_string())
    };
    let game = make(json!({"level": 2, "size": "5"})).unwrap().game;
    assert_eq!(
        booklet("--level 2 --size 5 --seed 1")[0]["file"],
        game.to_string()
    );
    assert_eq!(make(json!({"win_in": 1, "size": 6})), Ok(problem(6, 1, 1)));
    assert_eq!(make(json!({"level": "easy"})), make(json!({"level": 1})));
    for (keys, naming) in [
        (json!({"level": 2, "win_in": 2}), "either level or win_in"),
        (json!({"size": 9}), "from 5 to 8"),
        (json!({"size": -1}), "from 5 to 8"),
        (json!({"grid": "hex"}), "unknown field"),
    ] {
        assert!(make(keys).unwrap_err().contains(naming), "{naming}");
    }
}
