//! The session, driven as a second front end would drive it.

use serde_json::json;
use tool::internal::rastros::{Action, Session};
use tool::rastros::{Board, Budget, Game, Level, WinIn};

use crate::save;

#[test]
fn events_and_refusals_are_data() {
    let mut session = Session::new(save("f6 f7 g7").parse().unwrap(), None, 1.into());
    let mut act = |action| json!(session.act(action, Budget::for_move));
    let shown = json!({
        "kind": "shown", "size": 8, "start": "e5", "moves": ["f6", "f7", "g7", "h8"],
        "later": [], "mover": 1, "legal": [], "winner": 2, "ending": "goal", "win_in": null,
    });
    let chose = json!({"kind": "chose", "player": 2, "target": "h8"});
    assert_eq!(
        act(Action::PlayAs(Level::FULL))["Ok"],
        json!([chose, shown])
    );
    assert_eq!(act(Action::GoToMove(3))["Ok"][0]["later"], json!(["h8"]));
    let cause = json!({"kind": "visited", "target": "f6"});
    assert_eq!(
        act(Action::Play("f6".parse().unwrap()))["Err"]["cause"],
        cause
    );
}

#[test]
fn a_hint_says_when_its_move_is_not_a_proved_win() {
    for (moves, ending) in [
        ("", "It loses against best play, as every move does.\n"),
        (
            "f5 f4 e4 d5 d6 e6 f6 g5 g4 f3",
            "It is not proved to win.\n",
        ),
    ] {
        let mut session = Session::new(save(moves).parse().unwrap(), None, 1.into());
        let events = session.act(Action::Hint, || Budget::nodes(0)).unwrap();
        assert!(events[0].to_string().ends_with(ending), "{}", events[0]);
    }
}

#[test]
fn a_problem_is_resumed_from_its_moves_alone() {
    for (moves, seed) in [(1, 1), (2, 2), (2, 3), (3, 4)] {
        let win_in = WinIn::new(moves).unwrap();
        let mut session = Session::new(Game::new(Board::of_size(5).unwrap()), None, seed.into());
        session
            .act(Action::Puzzle(win_in), Budget::for_move)
            .unwrap();
        let lead_up = session.whole().moves().len();
        loop {
            let resumed = Session::resume_problem(session.whole(), win_in, 1.into()).unwrap();
            assert_eq!(
                (resumed.lead_up(), resumed.view()),
                (lead_up, session.view())
            );
            if session
                .act(Action::PlayAs(Level::FULL), Budget::for_move)
                .is_err()
            {
                break;
            }
        }
        let review = json!(session.act(Action::Review, Budget::for_move).unwrap());
        let reviewed = review[0]["moves"].as_array().unwrap();
        let unjudged = reviewed.iter().filter(|it| it["verdict"] == "opening");
        assert_eq!(unjudged.count(), lead_up);
    }
    let game = save("d4").parse().unwrap();
    assert!(Session::resume_problem(&game, WinIn::new(1).unwrap(), 1.into()).is_none());
}
