//! `tool rastros`, driven through a pipe.

use tool::rastros::Game;

use crate::common::{Run, Scratch, as_people_save_it};
use crate::{EXAMPLE, save};

/// Types `commands`, which commas separate.
fn typed(scratch: &Scratch, flags: &[&str], commands: &str) -> Run {
    let arguments = [&["rastros", "--time", "0.05"], flags].concat();
    scratch
        .pipe(&arguments, commands.replace(',', "\n"))
        .succeeded()
}

/// The game that is on show after `commands`.
fn game_after(flags: &[&str], commands: &str) -> Game {
    let scratch = Scratch::new();
    typed(&scratch, flags, &format!("{commands},gr out"));
    scratch.read("out").parse().unwrap()
}

fn board(moves: &str) -> String {
    save(moves)[..72].to_owned()
}

#[test]
fn a_pipe_gets_the_plain_board_after_each_move_and_nothing_else() {
    let run = typed(&Scratch::new(), &[], "d4,,E4,movs,pos 0,Q,e3");
    let expected = [board("d4"), board("d4 e4"), "01: d4 e4\n".into(), board("")];
    assert_eq!((run.stdout, run.stderr), (expected.concat(), String::new()));
}

#[test]
fn every_name_for_saving_and_loading_works() {
    let scratch = Scratch::new();
    typed(
        &scratch,
        &[],
        "d4,e4,e3,f4,f3,gr My Game,GRAVAR b,save \"c d\"",
    );
    for (name, load) in [("My Game", "ler"), ("b", "LOAD"), ("c d", "Ler")] {
        assert_eq!(scratch.read(name), save(EXAMPLE));
        assert_eq!(
            typed(&scratch, &[], &format!("{load} {name}")).stdout,
            board(EXAMPLE)
        );
    }
    assert_eq!(typed(&scratch, &["b"], "quit").stdout, board(EXAMPLE));
    scratch.run(&["rastros", "absent"]).refused("absent");
}

#[test]
fn a_refused_command_says_why_and_changes_nothing() {
    let scratch = Scratch::new();
    scratch.write("bad", save(EXAMPLE).replace("f3", "h1"));
    for (command, naming) in [
        ("a1", "choose one of c3 d3 e3 c4 e4 c5 d5"),
        ("e5", "visited already"),
        ("z9", "not a cell"),
        ("pos 2", "no round 2"),
        ("e4 e3 a1", "error: the move to a1 is not legal"),
        ("level 6", "from 1"),
        ("ler absent", "absent: no such file"),
        ("ler bad", "bad: line 12"),
        ("gr no/folder", "does not exist"),
        ("\x1b[2J", "\\u{1b}[2J"),
    ] {
        let run = typed(&scratch, &[], &format!("d4,{command},gr out"));
        assert!(run.stderr.contains(naming), "{run:?}");
        assert_eq!(scratch.read("out"), save("d4"));
    }
}

#[test]
fn commands_move_through_the_game() {
    for (commands, moves) in [
        ("d4,e4,e3,pos 0,pos 2", "d4 e4 e3"),
        ("d4,e4,e3,pos 1,d3,pos 2", "d4 e4 d3"),
        ("d4,e4,e3,undo,pos 2", "d4 e4"),
        ("d4,new,undo", ""),
        ("d4,hint", "d4"),
        ("d4 e4,2. e3 - f4,03: f3", EXAMPLE),
        ("d4/e4/e3,desfazer", "d4 e4"),
        ("f6,f7,g7,jog", "f6 f7 g7 h8"),
        ("f6,f7,g7,jog2", "f6 f7 g7 h8"),
        ("f6,g7,h8,h7,jog,hint", "f6 g7 h8"),
    ] {
        assert_eq!(
            game_after(&[], commands).to_string(),
            save(moves),
            "{commands}"
        );
    }
}

#[test]
fn saving_an_earlier_position_says_so() {
    let scratch = Scratch::new();
    let run = typed(&scratch, &[], "d4,e4,e3,pos 1,gr out");
    assert!(
        run.stdout
            .ends_with("after round 1, to out, without 1 later move.\n")
    );
    assert_eq!(scratch.read("out"), save("d4 e4"));
}

#[test]
fn the_end_is_announced_and_the_prompt_stays_open() {
    let run = typed(&Scratch::new(), &[], "f6,f7,g7,hint,h8,movs");
    assert!(
        run.stdout
            .contains("Hint: h8\nIt is proved to win: it wins in 1.\n")
    );
    assert!(
        run.stdout
            .ends_with("Player 2 wins: the piece reached h8.\n01: f6 f7\n02: g7 h8\n")
    );
    let run = typed(&Scratch::new(), &[], "f4,g3,h2,g2,g1,h1");
    assert!(
        run.stdout
            .ends_with("Player 2 wins: player 1 cannot move.\n")
    );
}

#[test]
fn the_computer_answers_waits_and_takes_back_whole_rounds() {
    for (side, commands, moves) in [
        ("1", "", 1),
        ("1", "undo", 1),
        ("1", "pos 0", 0),
        ("1", "jog2,new", 1),
        ("2", "d4", 2),
        ("2", "d4,jog2,undo", 2),
    ] {
        let game = game_after(&["--computer", side, "--level", "2"], commands);
        assert_eq!(game.moves().len(), moves, "{side}: {commands}");
    }
}

#[test]
fn the_computer_plays_as_the_bot_of_its_level_and_seed() {
    let scratch = Scratch::new();
    scratch.write("in", save(EXAMPLE));
    for seed in ["1", "2", "3"] {
        let flags = ["--level", "1", "--seed", seed];
        scratch
            .run(&[&["rastros-bot", "in", "bot"], &flags[..]].concat())
            .succeeded();
        typed(
            &scratch,
            &[&["in", "--computer", "2"], &flags[..]].concat(),
            "gr prompt",
        );
        assert_eq!(scratch.read("bot"), scratch.read("prompt"));
    }
}

#[test]
fn level_starts_a_game_against_the_computer_or_changes_its_strength() {
    let expected = game_after(&["--computer", "2", "--level", "2", "--seed", "1"], "d4");
    assert_eq!(game_after(&["--seed", "1"], "level 2,d4"), expected);
    assert_eq!(
        game_after(&["--computer", "2", "--seed", "1"], "level 2,d4"),
        expected
    );
    let run = typed(&Scratch::new(), &[], "d4,level 3");
    assert!(
        run.stdout
            .ends_with("The computer is player 1, at level 3.\n")
    );
}

#[cfg(unix)]
#[test]
fn a_bot_can_be_the_opponent_and_its_forfeit_keeps_the_game() {
    let bot = ["--opponent", "tool rastros-bot --level 2 --seed 1"];
    for (side, commands) in [("1", "jog2"), ("2", "d4,jog2,undo")] {
        let flags = ["--computer", side, "--seed", "1"];
        let built_in = game_after(&[&flags[..], &["--level", "2"]].concat(), commands);
        assert_eq!(game_after(&[&flags[..], &bot].concat(), commands), built_in);
    }
    let scratch = Scratch::new();
    let run = typed(&scratch, &["--opponent", "cp"], "d4,movs,pos 1,e4,gr out");
    assert_eq!(
        run.stderr.matches("no move was added").count(),
        2,
        "{run:?}"
    );
    assert_eq!(scratch.read("out"), save("d4 e4"));
    let run = scratch.run(&["rastros", "--opponent", "./absent"]);
    run.refused("cannot start the bot");
}

#[test]
fn the_championship_board_has_seven_rows_and_files_tell_their_size() {
    let scratch = Scratch::new();
    let run = typed(&scratch, &["--size", "7"], "f6,gr seven,g7");
    assert!(
        run.stdout
            .ends_with("Player 2 wins: the piece reached g7.\n")
    );
    let seven = "......2\n.....*.\n....#..\n.......\n.......\n.......\n1......\n";
    assert_eq!(scratch.read("seven"), format!("{seven}\n01: f6\n"));
    assert_eq!(typed(&scratch, &[], "ler seven").stdout, seven);
    assert!(
        typed(&scratch, &["seven", "--size", "8"], "")
            .stderr
            .contains("--size is ignored")
    );
}

#[test]
fn scripts_read_however_they_were_saved() {
    for script in as_people_save_it("d4\ne4\ngr ação\n") {
        let scratch = Scratch::new();
        assert_eq!(scratch.pipe(&["rastros"], script).succeeded().stderr, "");
        assert_eq!(scratch.read("ação"), save("d4 e4"));
    }
}

#[test]
fn wrong_flags_exit_with_2() {
    for flags in [
        ["--computer", "3"],
        ["--level", "2"],
        ["--size", "9"],
        ["--time", "0"],
    ] {
        let run = Scratch::new().run(&[&["rastros"], &flags[..]].concat());
        assert_eq!(run.code, 2, "{run:?}");
    }
}
