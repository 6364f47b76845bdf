//! The exact format, the lenient reader, and its messages.

use proptest::prelude::*;
use tool::internal::rastros::{read_game, read_position};
use tool::rastros::{Board, Game};

use crate::EXAMPLE;
use crate::samples::{any_game, game, seeded};

const SAVE: &str = "\
.......2
........
........
....#...
...###..
....#*..
........
1.......

01: d4 e4
02: e3 f4
03: f3
";

#[test]
fn games_are_written_exactly() {
    assert_eq!(game(EXAMPLE).to_string(), SAVE);
    assert!(game("").to_string().ends_with("\n1.......\n\n"));
    assert!(game("f6 g7 h8").to_string().starts_with(".......*\n"));
}

#[test]
fn other_programs_habits_read_the_same() {
    for save in [
        SAVE.to_uppercase(),
        SAVE.replace("\n0", "\n"),
        SAVE.replace("\n0", "\n 000"),
        SAVE.replace("\n\n", "\n"),
        SAVE.replace('\n', "\n\n"),
        SAVE.replace(": ", ":"),
        SAVE.replace(": ", " :\t"),
        SAVE.replace('.', " . "),
        SAVE.replace(' ', "\u{a0}"),
        SAVE.replace(".2", "..").replace("1.", ".."),
        format!("\n{SAVE}04:\n05:\n"),
    ] {
        assert_eq!(save.parse(), Ok(game(EXAMPLE)), "{save}");
    }
    let won = game("f6 g7 h8");
    assert_eq!(won.to_string().replace('*', "2").parse(), Ok(won));
}

#[test]
fn a_fault_is_named_with_its_line() {
    let with = |old, new| SAVE.replacen(old, new, 1);
    for (save, line, naming) in [
        (" \n".to_owned(), 1, "empty"),
        (SAVE[73..].to_owned(), 1, "board is missing"),
        (SAVE[..73].to_owned(), 4, "list of moves is missing"),
        (SAVE[9..].to_owned(), 7, "has 7 rows"),
        (format!("........\n{SAVE}"), 9, "has 9 rows"),
        (format!("Jogo: 1\n{SAVE}"), 1, "\"Jogo: 1\" is not a row"),
        ("...\n.*.\n...\n".to_owned(), 1, "from 5 to 8"),
        (with("..2", ".2"), 1, "has 7 cells"),
        (with("*", "\x1b"), 6, "\\u{1b}"),
        (with("01:", "01"), 10, "not a round"),
        (with("02:", "04:"), 11, "round 02 comes next"),
        (with(" f4", ""), 11, "has 1 move;"),
        (with(" e3 f4", ""), 11, "has 0 moves"),
        (with("f4", "f4 f3"), 11, "has 3 moves"),
        (with("f3", "i9"), 12, "\"i9\" is not a cell"),
        (with("f3", "h1"), 12, "h1 is not next to the piece on f4"),
        (with("f3", "e4"), 12, "e4 has been visited"),
        (with("f3", "g3"), 6, "shows * on f3"),
        (with("###", "#.#"), 5, "shows . on e4"),
        (with("1.", "2."), 8, "shows 2 on a1"),
        (with("1.", "#."), 8, "shows # on a1"),
        (
            format!("{} h7\n", game("f6 g7 h8").to_string().trim()),
            11,
            "game is over",
        ),
    ] {
        let error = save.parse::<Game>().unwrap_err();
        assert!(error.to_string().contains(naming), "{naming}: {error}");
        assert_eq!(error.line(), line, "{error}");
    }
}

#[test]
fn a_list_of_moves_reads_in_any_common_notation() {
    for list in [
        "d4 e4 e3 f4 f3",
        "D4-E4-E3-F4-F3",
        "d4, e4, e3!, f4?, f3.",
        &SAVE[73..],
        "1.d4 e4 2.e3 2... f4 3.f3 1-0",
        "1) d4\n2) e4\n3) e3\n4) f4\n5) f3",
        "Final, 12/3/2020\n\nJogada | Ana | Rui\n---\n1 | d4 / e4\n2 | e3 – f4\n3 | f3 -\n4 |",
        "round;one;two\n1;\"d4\";\"e4\"\n2;e3;f4\n3;f3;",
    ] {
        assert_eq!(
            read_game(list, Board::STANDARD),
            Ok(game(EXAMPLE)),
            "{list}"
        );
    }
    for (list, message) in [
        ("d4 e4\ne33 f4", "line 2: \"e33\" is not a cell"),
        ("d44\ne4 f4", "line 1: \"d44\" is not a cell"),
        ("d4e4e3\nf4 f3", "line 1: \"d4e4e3\" is not a cell"),
        ("1. d4 e4\n3. e3", "line 2: this round is numbered \"3\""),
        ("1. d4\n2. e3 f4", "line 2: this round has 2 moves, but"),
        ("d4 e4 a1", "line 1: the move to a1 is not legal"),
        ("d4 e4\nresigns", "line 2: \"resigns\" is not a cell"),
        (&SAVE[9..], "line 7: the board has 7 rows"),
    ] {
        let error = read_game(list, Board::STANDARD).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_board_alone_must_be_one_that_a_game_could_leave() {
    let with = |old, new| SAVE[..72].replacen(old, new, 1);
    for (rows, message) in [
        (with("*", "#"), "line 1: the board shows 0 pieces"),
        (with("1.", "1*"), "line 8: the board shows 2 pieces"),
        (with("#", "."), "line 4: every game starts on e5"),
        (with(".", "#"), "line 1: no game leaves that mark on a8"),
        (with("2", "1"), "line 1: no game leaves that mark on h8"),
        (with("1", "2"), "line 8: no game leaves that mark on a1"),
        (with("*..", "..*"), "line 6: no game leaves that mark on h3"),
    ] {
        let error = read_position(&rows, Board::STANDARD).unwrap_err();
        assert!(error.to_string().starts_with(message), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_is_written_reads_back(game in any_game()) {
        let (save, position) = (game.to_string(), game.position());
        let (rows, list) = save.split_once("\n\n").unwrap();
        prop_assert_eq!(read_position(rows, Board::STANDARD), Ok(position));
        for text in [&save, list].into_iter().filter(|text| !text.is_empty()) {
            prop_assert_eq!(read_game(text, position.board()), Ok(game.clone()));
        }
        prop_assert_eq!(save.parse(), Ok(game));
    }

    #[test]
    fn a_damaged_save_is_refused_or_still_the_same_game(
        game in any_game(),
        place: prop::sample::Index,
        damage in "[.#*0-9a-i: \n\ré]?|\\PC",
    ) {
        let mut save = game.to_string();
        let place = place.index(save.len());
        save.replace_range(place..=place, &damage);
        if let Ok(read) = read_game(&save, Board::STANDARD) {
            prop_assert_eq!(read, game);
        }
    }

    #[test]
    fn no_text_panics_or_blames_a_line_that_is_not_there(text in "([.#*12]{0,9}\n){0,9}[0-9a-h: \né]{0,30}") {
        if let Err(error) = read_position(&text, Board::STANDARD) {
            prop_assert!(error.line() <= text.lines().count().max(1));
        }
    }
}
