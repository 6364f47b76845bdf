//! `tool rastros-bot`.

use tool::rastros::{Board, Budget, Engine, Game, Level, Player};

use crate::common::{Scratch, as_people_save_it};
use crate::{EXAMPLE, save};

const QUICK_BOT: [&str; 5] = ["rastros-bot", "--time", "0.05", "in", "out"];

#[test]
fn any_spelling_of_a_save_gets_an_exact_answer() {
    let scratch = Scratch::new();
    for content in as_people_save_it(&save("f6 f7 g7").to_uppercase()) {
        scratch.write("in", content);
        let run = scratch.run(&QUICK_BOT).succeeded();
        assert_eq!(scratch.read("out"), save("f6 f7 g7 h8"));
        assert_eq!(run.stdout + &run.stderr, "");
    }
}

#[test]
fn a_bad_or_finished_game_writes_nothing() {
    let scratch = Scratch::new();
    scratch.run(&QUICK_BOT).refused("in: no such file");
    for (content, naming) in [
        (String::new(), "in: line 1: the file is empty"),
        (
            save(EXAMPLE).replace("03: f3\n", ""),
            "in: line 5: the board shows # on f4",
        ),
        (save("f6 g7 h8"), "player 2 won"),
        (save("") + &"\n".repeat(64 << 10), "64 KiB"),
    ] {
        scratch.write("in", content);
        scratch.run(&QUICK_BOT).refused(naming);
        assert!(!scratch.path("out").exists());
    }
}

#[test]
fn each_level_plays_a_fixed_game_for_a_seed() {
    // What a seed gives is promised for good.
    let scratch = Scratch::new();
    let games = ["1", "2", "3", "4"].map(|level| {
        scratch.write("game", save(""));
        for _ in 0..8 {
            scratch
                .run(&[
                    "rastros-bot",
                    "game",
                    "game",
                    "--level",
                    level,
                    "--seed",
                    "7",
                ])
                .succeeded();
        }
        format!(
            "{:?}",
            scratch.read("game").parse::<Game>().unwrap().moves()
        )
    });
    assert_eq!(
        games,
        [
            "[d5, c4, b4, c5, b6, a6, b5, a4]",
            "[d4, d5, c4, c5, b4, b5, a4, a5]",
            "[d4, d5, c4, b5, a4, a5, a6, b6]",
            "[d6, c6, b5, c4, d4, d5, e6, f7]"
        ]
    );
}

/// A game in which level 5 plays `side` with no nodes to spend, against level 3 with `seed`.
fn game_of_the_strategy(size: u8, player: Player, seed: u64) -> Game {
    let (mut game, mut engine) = (Game::new(Board::of_size(size).unwrap()), Engine::new());
    loop {
        let is_ours = game.position().mover() == player;
        let level = if is_ours { Level::FULL } else { Level::QUICK };
        match level.choose(&game, &seed.into(), &mut engine, &mut Budget::nodes(0)) {
            Some(target) => game.play(target).unwrap(),
            None => return game,
        }
    }
}

#[test]
fn level_5_wins_a_won_game_without_a_search() {
    for (size, player) in [(7, Player::One), (8, Player::Two)] {
        for seed in 0..8 {
            let game = game_of_the_strategy(size, player, seed);
            assert_eq!(game.position().outcome().unwrap().winner, player, "{game}");
        }
    }
}

#[test]
fn the_bot_and_the_prompt_find_their_place_in_the_strategy_from_the_save() {
    let (scratch, game) = (Scratch::new(), game_of_the_strategy(8, Player::Two, 1));
    for length in (1..game.moves().len()).step_by(2) {
        let expected = game.up_to(length + 1).to_string();
        scratch.write("in", game.up_to(length).to_string());
        scratch.run(&QUICK_BOT).succeeded();
        scratch
            .pipe(&["rastros", "in"], "jog\ngr played")
            .succeeded();
        assert_eq!(
            [scratch.read("out"), scratch.read("played")],
            [&*expected; 2]
        );
    }
}

#[cfg(unix)]
#[test]
fn a_link_named_bot_is_the_bot() {
    let scratch = Scratch::new();
    std::os::unix::fs::symlink(crate::common::TOOL, scratch.path("bot")).unwrap();
    scratch.write("jog01", save("f6 f7 g7"));
    let mut bot = assert_cmd::Command::new(scratch.path("bot"));
    bot.args(["jog01", "jog02"].map(|name| scratch.path(name)))
        .assert()
        .success();
    assert_eq!(scratch.read("jog02"), save("f6 f7 g7 h8"));
}
