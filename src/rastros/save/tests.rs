//! The exact format, the lenient reader, and its messages.

use proptest::prelude::*;

use crate::rastros::Game;
use crate::rastros::samples::{EXAMPLE, any_game, game, seeded};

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

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_is_written_reads_back(game in any_game()) {
        prop_assert_eq!(game.to_string().parse(), Ok(game));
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
        if let Ok(read) = save.parse::<Game>() {
            prop_assert_eq!(read, game);
        }
    }

    #[test]
    fn no_text_panics_or_blames_a_line_that_is_not_there(text in "([.#*12]{0,9}\n){0,9}[0-9a-h: \né]{0,30}") {
        if let Err(error) = text.parse::<Game>() {
            prop_assert!(error.line() <= text.lines().count().max(1));
        }
    }
}
