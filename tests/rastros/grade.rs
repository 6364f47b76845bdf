//! `tool rastros grade`, on the smallest board.

use serde_json::{Value, json};
use tool::rastros::{Budget, Engine, Game};

use crate::common::{Run, Scratch};
use crate::scripts;

fn grade(scratch: &Scratch, bot: &str, flags: &[&str]) -> Run {
    let arguments = [
        "rastros", "grade", bot, "--size", "5", "--seed", "1", "--cpu", "10",
    ];
    scratch.run(&[&arguments, flags].concat()).succeeded()
}

/// The field `key` of each item of `list`.
fn column(list: &Value, key: &str) -> Value {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item[key].clone())
        .collect()
}

#[test]
fn the_engine_gets_full_marks() {
    let card = crate::json(&grade(
        &Scratch::new(),
        "tool rastros-bot",
        &["--json", "--strict"],
    ));
    let counts = ["positions", "kept", "inexact", "mistakes"].map(|key| &card[key]);
    assert_eq!(json!(counts), json!([54, 54, 0, []]));
    assert_eq!(
        column(&card["format"], "exact"),
        column(&card["format"], "positions")
    );
    // It wins at least one game of each pair, from whichever side is won.
    let wins = column(&card["levels"], "wins");
    assert!(
        wins.as_array()
            .unwrap()
            .iter()
            .all(|wins| wins.as_u64() >= Some(1))
    );
    assert_eq!(wins[4], 1);
}

#[test]
fn each_blunder_is_a_save_with_the_moves_that_win() {
    let scratch = Scratch::new();
    let card = grade(&scratch, "tool rastros-bot --level 1", &[]).stdout;
    let paths = (1..).map(|number| format!("report-card/blunder-{number:04}.json"));
    let blunders: Vec<Value> = paths
        .take_while(|path| scratch.path(path).exists())
        .map(|path| serde_json::from_str(&scratch.read(&path)).unwrap())
        .collect();
    assert!(blunders.len() > 20);
    let kept = format!("In all             {:2} of 54", 54 - blunders.len());
    assert!(card.contains(&kept), "{card}");
    assert!(card.contains("tool rastros analyze report-card/blunder-"));
    let mut engine = Engine::new();
    for blunder in &blunders {
        let game: Game = scratch
            .read(blunder["save"].as_str().unwrap())
            .parse()
            .unwrap();
        let mut wins = |target: &Value| {
            let after = game
                .position()
                .play(target.as_str().unwrap().parse().unwrap());
            engine.winner(&after.unwrap(), &mut Budget::unlimited())
                == Some(game.position().mover())
        };
        assert!(wins(&blunder["winning"][0]) && !wins(&blunder["played"]));
    }
    let again = grade(&scratch, "true", &[]).stderr;
    assert!(again.contains(&format!("removing {} blunders", blunders.len())));
}

#[test]
fn each_mistake_in_the_format_shows_under_its_own_heading() {
    let scratch = Scratch::new();
    let body = "[ $(wc -l < $IN) = 5 ] && kill -SEGV $$\n\
                move; sed 's/^1[0-9]:/0&/' $OUT > $IN; mv $IN $OUT";
    let card = grade(
        &scratch,
        &scripts::bot(&scratch, "bot.sh", body),
        &["--folder", "my card"],
    )
    .stdout;
    for expected in [
        "A first file with the rows alone  0 of 1  WRONG\n      crash: killed by SIGSEGV\n",
        "First moves                       3 of 3  ok\n",
        "Rounds past 09                    0 of 4  WRONG\n      line 16 is    \"010: ",
        "\n      and should be \"10: ",
        "crash, 1 time; the first in my card/forfeit-0001.txt\n",
        "sh 'my card/forfeit-0001-evidence/rerun.sh'\n",
    ] {
        assert!(card.contains(expected), "{expected}\n{card}");
    }
    assert_eq!(
        scratch
            .read("my card/forfeit-0001-evidence/in")
            .lines()
            .count(),
        5
    );
}

#[test]
fn under_strict_every_inexact_file_is_a_forfeit() {
    let scratch = Scratch::new();
    let bot = scripts::bot(&scratch, "bot.sh", "move; echo >> $OUT");
    let card = crate::json(&grade(&scratch, &bot, &["--json", "--strict"]));
    let forfeits = card["mistakes"].as_array().unwrap();
    assert_eq!(
        (&card["kept"], &card["inexact"]),
        (&json!(0), &card["cpu"]["moves"])
    );
    assert_eq!(card["inexact"], forfeits.len());
    assert_eq!(
        card["format"][1]["difference"],
        json!({"line": 8, "found": "\n", "expected": ""})
    );
    assert!(
        forfeits[14..68]
            .iter()
            .all(|forfeit| forfeit["winning"][0].is_string())
    );
    assert_eq!(column(&card["levels"], "wins"), json!([0, 0, 0, 0, 0]));
}
