//! The session, driven as a second front end would drive it.

use serde_json::json;
use tool::internal::rastros::{Action, Session};
use tool::rastros::{Budget, Level};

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
