//! The cases, and the reading of screens. `tests/grade/interpreter.rs` grades whole programs.

use super::case::Demand;
use super::cases;
use super::portuguese::TITLES;
use super::reading::{Boards, first_unlisted};
use crate::rastros::samples::game;
use crate::rastros::save::Diagram;
use crate::rastros::{Board, Game};

#[test]
fn the_rules_give_each_typed_game_what_its_case_demands() {
    for case in (0..8).flat_map(|seed| cases(&seed.into())) {
        let mut played = Game::new(Board::STANDARD);
        for command in case.commands.lines() {
            match (command.parse(), &case.given) {
                (Ok(cell), _) => _ = played.play(cell),
                (_, Some(given)) if command.starts_with("ler") => played = given.parse().unwrap(),
                _ if command == "pos 1" && case.commands.contains("gr") => played = played.up_to(2),
                _ => {}
            }
        }
        let expected = match &case.demand {
            Demand::Saves(games) => &games[0],
            Demand::Exact(game)
            | Demand::OneMoreMove(game)
            | Demand::Quits(game)
            | Demand::Ends(game)
            | Demand::ListsMoves(game)
            | Demand::ShowsRounds(game, _) => game,
        };
        assert_eq!(&played, expected, "{}", case.commands);
        assert_eq!(
            played.position().outcome().is_some(),
            matches!(case.demand, Demand::Ends(_))
        );
    }
}

#[test]
fn every_title_has_its_portuguese() {
    for case in cases(&1.into()) {
        for title in [case.label.part, case.label.topic, &case.label.name] {
            let is_known = TITLES.iter().any(|(english, _)| *english == title);
            assert!(is_known || ["movs", "jog", "Q"].contains(&title), "{title}");
        }
    }
}

#[test]
fn a_board_is_found_inside_any_frame_and_another_board_is_not() {
    let position = game("d4 e4 e3 f4").position();
    let plain = Diagram(position).to_string();
    let rows = |draw: fn(usize, &str) -> String| -> String {
        plain
            .lines()
            .zip((1..=8).rev())
            .map(|(row, number)| draw(number, row))
            .collect()
    };
    for screen in [
        format!("# 05 PL1 (2)> {plain}"),
        plain.replace(['1', '2'], "."),
        rows(|number, row| format!("{number} {}\n", row.replace("", " "))),
        rows(|number, row| format!("+---+\n{}  {number}\r\n\n", row.replace("", " | "))),
    ] {
        let boards = Boards::of(&screen);
        assert!(boards.find(position, 0).is_some(), "{screen}");
        for other in ["d4 e4 e3", "d4 e3 f4 e4", "d4 e4 e3 f4 f3"] {
            assert_eq!(boards.find(game(other).position(), 0), None, "{screen}");
        }
    }
}

#[test]
fn the_lines_of_movs_are_found_whatever_surrounds_them() {
    let list = "01: d4 e4\n02: e3\n";
    for screen in [
        "> 01: d4 e4\n02: e3 # 04 PL2> ",
        "| 01:  d4\te4 |\r\n\r\n| 02: e3    |",
    ] {
        assert_eq!(first_unlisted(screen, list), None, "{screen}");
    }
    for screen in [
        "01: d4 e4\n",
        "01: d4 e4\n02: e3 a1\n",
        "02: e3\n01: d4 e4\n",
    ] {
        assert_eq!(first_unlisted(screen, list), Some("02: e3"), "{screen}");
    }
}
