//! `tool rastros solve --proof`, `tool rastros verify` and `tool rastros book`.

use serde_json::json;

use crate::common::Scratch;

/// A folder that holds the proof of 5x5 as `proof`.
fn with_proof() -> Scratch {
    let scratch = Scratch::new();
    scratch
        .run(&["rastros", "solve", "--size", "5", "--proof", "proof"])
        .succeeded();
    scratch
}

#[test]
fn a_written_proof_is_verified() {
    let scratch = with_proof();
    let run = scratch.run(&["rastros", "verify", "proof"]).succeeded();
    assert!(
        run.stdout
            .starts_with("5x5 from c3: the winner is player 1.\nThe proof holds, in ")
    );
    let check = crate::json(
        &scratch
            .run(&["rastros", "verify", "proof", "--json"])
            .succeeded(),
    );
    assert_eq!(
        json!([
            check["valid"],
            check["size"],
            check["start"],
            check["winner"]
        ]),
        json!([true, 5, "c3", 1])
    );
}

#[test]
fn a_proof_kept_in_the_first_format_still_holds() {
    let scratch = Scratch::new();
    let proof = include_bytes!("../../fixtures/rastros/5x5-v1.proof");
    scratch.write("proof", proof);
    assert_eq!(
        scratch
            .run(&["rastros", "verify", "proof"])
            .succeeded()
            .stdout,
        "5x5 from c3: the winner is player 1.\nThe proof holds, in 343 steps.\n"
    );
}

#[test]
fn a_wrong_proof_exits_with_1_and_names_the_step() {
    let scratch = Scratch::new();
    scratch.write("proof", b"rastros proof\n\x01\x08\x24\x01W\x1bL\x00");
    let detail = "step 2 fails, at byte 20, after d4: the loser's move c3 gets no reply";
    let run = scratch.run(&["rastros", "verify", "proof"]);
    assert_eq!((run.code, run.stdout.as_str()), (1, ""));
    assert!(
        run.stderr.contains(&format!("proof: {detail}")),
        "{}",
        run.stderr
    );

    let run = scratch.run(&["rastros", "verify", "proof", "--json"]);
    let failure =
        json!({"step": 2, "byte": 20, "moves": ["d4"], "kind": "missing-reply", "cell": "c3"});
    assert_eq!(run.code, 1);
    assert_eq!(
        crate::json(&run),
        json!({"valid": false, "failure": failure, "detail": detail})
    );
}

#[test]
fn a_proof_with_nowhere_to_go_is_refused_before_the_search() {
    let run = Scratch::new().run(&["rastros", "solve", "--proof", "missing/proof"]);
    assert_eq!((run.code, run.stdout.as_str()), (1, ""));
    assert!(run.stderr.contains("missing"), "{}", run.stderr);
}

#[cfg(feature = "maintainer")]
#[test]
fn training_depends_on_the_seed_and_on_where_it_starts() {
    let scratch = Scratch::new();
    let train = |flags: &[&str]| {
        scratch
            .run(
                &[
                    &["rastros", "book", "train", "weights", "--nodes", "1000"],
                    flags,
                ]
                .concat(),
            )
            .succeeded();
        std::fs::read(scratch.path("weights")).unwrap()
    };
    let fresh = train(&["--from-scratch", "--seed", "1"]);
    assert!(fresh == train(&["--from-scratch", "--seed", "1"]));
    for other in [
        train(&["--from-scratch", "--seed", "2"]),
        train(&["--seed", "1"]),
    ] {
        assert!(other != fresh && other.len() == fresh.len());
    }
}

#[test]
fn the_built_in_strategy_walks_to_a_proof_and_wins_its_games() {
    let scratch = Scratch::new();
    let said = |command: &str| {
        let words: Vec<_> = ["rastros"].into_iter().chain(command.split(' ')).collect();
        scratch.run(&words).succeeded().stdout
    };
    for size in [5, 6] {
        said(&format!("book walk proof --size {size}"));
        assert!(said("verify proof").contains("the winner is player 1"));
        assert!(said(&format!("book spar --size {size}")).contains("player 1 won all"));
    }
    for (size, winner) in [(7, 1), (8, 2)] {
        let tally = said(&format!("book spar --size {size} --games 150 --seed 1"));
        assert!(tally.contains(&format!("player {winner} won all 150 games")));
        assert!(!tally.contains(" 0 "), "no detour was tried: {tally}");
    }
}
