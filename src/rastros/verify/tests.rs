//! Holds each lemma to a search of every move, and the checker to proofs that are wrong.

use std::collections::HashMap;

use super::lemmas::{Set, State, around, cells, only};
use super::{Fault, MAGIC, verify};
use crate::random::Random;
use crate::rastros::{Board, Budget, Cell, Engine, Position};

/// Whether the mover wins, by trying every move.
fn wins(state: State) -> bool {
    fn search(state: State, known: &mut HashMap<State, bool>) -> bool {
        if let Some(&wins) = known.get(&state) {
            return wins;
        }
        let wins = cells(state.open).any(|cell| !search(state.after(cell).unwrap(), known));
        known.insert(state, wins);
        wins
    }
    search(state, &mut HashMap::new())
}

/// Whether the mover wins a real game, by trying every move.
fn wins_literally(position: Position, known: &mut HashMap<Position, bool>) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome.winner == position.mover();
    }
    if let Some(&wins) = known.get(&position) {
        return wins;
    }
    let wins = position
        .legal_moves()
        .any(|to| !wins_literally(position.after(to), known));
    known.insert(position, wins);
    wins
}

/// One of the cells of `set`.
fn pick(set: Set, random: &mut Random) -> Option<u8> {
    random.choose(&cells(set).collect::<Vec<_>>()).copied()
}

/// The cells of `set`, each kept with a chance of one in `rarity`.
fn some_of(set: Set, rarity: usize, random: &mut Random) -> Set {
    cells(set)
        .filter(|_| random.below(rarity) == 0)
        .map(only)
        .sum()
}

/// Calls `each` with small ragged positions that have private cells and open moves anywhere.
fn for_random_states(count: usize, mut each: impl FnMut(State, &mut Random)) {
    let random = &mut Random::new(&15.into());
    for _ in 0..count {
        let mut free = only(pick(Set::MAX, random).unwrap());
        for _ in 0..random.below(12) {
            let from = pick(free, random).unwrap();
            free |= only(pick(around(from), random).unwrap());
        }
        let mine = some_of(free, 6, random);
        let theirs = some_of(free & !mine, 6, random);
        let open = some_of(free & !theirs, 3, random);
        each(
            State {
                free,
                open,
                mine,
                theirs,
            },
            random,
        );
    }
}

/// The cell with this number.
fn cell_at(number: u8) -> Cell {
    Cell::new(number % 8, number / 8).unwrap()
}

#[test]
fn private_cells_stand_for_the_goals() {
    let (random, mut compared) = (&mut Random::new(&1.into()), 0);
    for start in (0..64).cycle().take(640) {
        let board = Board::of_size(5).unwrap().starting_on(cell_at(start));
        assert_eq!(State::start(5, start).is_ok(), board.is_ok());
        let Ok(mut position) = board.map(Position::start) else {
            continue;
        };
        let Some(mut state) = State::start(5, start).unwrap() else {
            assert!(position.play(cell_at(0)).is_ok());
            continue;
        };
        while let Some(cell) = pick(state.open, random).filter(|_| state.free.count_ones() > 14) {
            (state, position) = (
                state.after(cell).unwrap(),
                position.play(cell_at(cell)).unwrap(),
            );
        }
        assert_eq!(
            wins(state),
            wins_literally(position, &mut HashMap::new()),
            "{position:?}"
        );
        compared += 1;
    }
    assert_eq!(compared, 200);
}

#[test]
fn symmetries_keep_the_winner() {
    for_random_states(300, |state, _| {
        for (mirror, turn) in [(true, false), (false, true), (true, true)] {
            assert_eq!(wins(state.image(mirror, turn)), wins(state), "{state:?}");
        }
    });
}

#[test]
fn every_accepted_region_and_pocket_keeps_the_winner() {
    let (mut regions, mut pockets) = (0, 0);
    for_random_states(3000, |state, random| {
        let expected = wins(state);
        for _ in 0..10 {
            let set =
                some_of(state.free, 2, random) & !some_of(state.open, 1 + random.below(2), random);
            if let Ok((within, rest)) = state.split(set) {
                assert_eq!(wins(within) || wins(rest), expected, "{set:x} in {state:?}");
                regions += usize::from(within.open != 0 && rest.open != 0);
            }
            for door in cells(state.free).filter(|_| set != 0) {
                if let Ok(games) = state.pocket_games(door, set) {
                    let folded = state.folded(door, set, games.map(wins));
                    assert_eq!(wins(folded), expected, "{set:x} behind {door} in {state:?}");
                    pockets += 1;
                }
            }
        }
    });
    assert!(regions > 5 && pockets > 1000, "{regions} and {pockets}");
}

#[test]
fn every_accepted_pair_keeps_the_winner() {
    let mut accepted = 0;
    for_random_states(3000, |state, _| {
        let expected = wins(state);
        for (one, other) in
            cells(state.free).flat_map(|one| cells(state.free).map(move |other| (one, other)))
        {
            if let Ok(smaller) = state.without_pair(one, other) {
                assert_eq!(wins(smaller), expected, "{one} and {other} in {state:?}");
                accepted += 1;
            }
        }
    });
    assert!(accepted > 1000, "{accepted}");
}

#[test]
fn no_pairing_is_accepted_against_a_mover_who_wins() {
    let mut accepted = 0;
    for_random_states(3000, |state, random| {
        let mover_wins = wins(state);
        for _ in 0..20 {
            let (mut left, mut pairs, mut barrier) = (state.free, Vec::new(), 0);
            while let Some(one) = pick(left, random) {
                left &= !only(one);
                if let Some(other) = pick(left & around(one), random) {
                    left &= !only(other);
                    pairs.push([one, other]);
                    barrier |= some_of(only(one), 2, random);
                }
            }
            if state.check_pairing(&pairs, barrier).is_ok() {
                assert!(!mover_wins, "{pairs:?} and {barrier:x} in {state:?}");
                accepted += usize::from(state.open != 0);
            }
        }
    });
    assert!(accepted > 1000, "{accepted}");
}

/// The solver's proof for `board`.
fn proof_of(board: Board) -> Vec<u8> {
    Engine::without_book()
        .proof(board, &mut Budget::unlimited())
        .unwrap()
}

/// The boards of `size`, with every start.
fn boards(size: u8) -> impl Iterator<Item = Board> {
    (0..64).filter_map(move |start| Board::of_size(size).ok()?.starting_on(cell_at(start)).ok())
}

#[test]
fn the_solvers_proofs_hold_for_every_start_and_not_for_the_other_winner() {
    for board in boards(5).chain(Board::of_size(6)) {
        let mut proof = proof_of(board);
        let theorem = verify(&proof).unwrap();
        let winner = Engine::new().winner(&Position::start(board), &mut Budget::unlimited());
        assert_eq!(
            (theorem.size, theorem.start, theorem.winner),
            (
                board.size(),
                board.start().to_string(),
                winner.unwrap().number()
            )
        );
        proof[MAGIC.len() + 3] ^= 1;
        assert!(verify(&proof).is_err(), "{board:?}");
    }
}

#[test]
fn a_proof_that_is_cut_short_or_goes_on_is_refused() {
    let proof = proof_of(Board::of_size(5).unwrap());
    for length in MAGIC.len()..proof.len() {
        assert_eq!(verify(&proof[..length]).unwrap_err().fault, Fault::CutShort);
    }
    let failure = verify(&[&proof[..], b"L"].concat()).unwrap_err();
    assert_eq!(
        (failure.byte, failure.fault),
        (proof.len(), Fault::TrailingBytes)
    );
}

#[test]
fn each_wrong_step_is_named() {
    // On 5x5 from e1, the moves are d1, d2 and e2: cells 3, 11 and 12.
    let won = |steps: &[u8]| [MAGIC, &[1, 5, 4, 1], steps].concat();
    let lost = |steps: &[u8]| [MAGIC, &[1, 5, 4, 0], steps].concat();
    let everything = [b'R', 0x1f, 0x0e, 0x1f, 0x1f, 0x1f, 0x0f];
    for (proof, expected) in [
        (
            b"d4 c3\n".to_vec(),
            "the header fails: this is not a Rastros proof",
        ),
        (
            [MAGIC, &[2]].concat(),
            "the header fails: the format has version 2",
        ),
        (
            [MAGIC, &[1, 9, 4, 1]].concat(),
            "the header fails: no game has",
        ),
        (
            [MAGIC, &[1, 5, 36, 1]].concat(),
            "the header fails: no game has",
        ),
        (
            [MAGIC, &[1, 5, 1, 0]].concat(),
            "the header fails: it argues for the other",
        ),
        (
            lost(&[b'W', 3]),
            "step 1 fails, at byte 18: it argues for the other",
        ),
        (won(&[b'L', 0]), "it argues for the other"),
        (won(&[b'W', 2]), "the mover may not play c1"),
        (won(&[b'W', 64]), "a byte of value 64"),
        (
            won(&[b'W', 3, b'L', 1, 4]),
            "step 2 fails, at byte 20, after d1: the mover may not play e1",
        ),
        (
            won(&[b'W', 3, b'L', 0]),
            "the loser's move c1 gets no reply",
        ),
        (won(&[b'E', 0]), "it cites a position that no finished part"),
        (
            lost(&[&everything[..], &[b'E', 0]].concat()),
            "step 2 fails, at byte 25: it cites",
        ),
        (lost(&everything.repeat(100_000)), "nested deeper"),
        (won(&[b'I', 18, 19]), "c3 and d3 are not an idle pair"),
        (won(&[b'I', 18, 18]), "c3 and c3 are not an idle pair"),
        (lost(&[b'R', 0x03, 0x08, 0x18]), "the region is not cut off"),
        (
            won(&[b'D', 24, 0x10, 0x01]),
            "a4 is not the only way into the pocket",
        ),
        (lost(&[b'P', 0, 0]), "the pairing does not answer"),
        (
            lost(&[b'P', 0x03, 0x08, 0x18, 3, 3, 2, 11, 2, 12, 20]),
            "does not answer a move to d2",
        ),
    ] {
        let message = verify(&proof).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_proof_that_lacks_its_last_reply_is_refused() {
    // The whole proof of a lost start is one `L`, so any count that is too low drops a reply.
    let mut proof = boards(5)
        .map(proof_of)
        .find(|proof| proof.get(18) == Some(&b'L'))
        .unwrap();
    proof[19] -= 1;
    let failure = verify(&proof).unwrap_err();
    assert!(
        matches!(failure.fault, Fault::MissingReply { .. }),
        "{failure}"
    );
    assert_eq!((failure.step, failure.byte), (1, 18));
}

/// Damages true proofs `count` times. None may panic, and none may prove the wrong winner.
fn fuzz(count: usize) {
    let proofs: Vec<Vec<u8>> = boards(5).map(proof_of).collect();
    let theorems = proofs.iter().map(|proof| verify(proof).unwrap());
    let winners: HashMap<String, u8> = theorems
        .map(|theorem| (theorem.start, theorem.winner))
        .collect();
    let random = &mut Random::new(&4.into());
    for _ in 0..count {
        let mut proof = random.choose(&proofs).unwrap().clone();
        proof[MAGIC.len() + 3] ^= u8::from(random.below(4) == 0);
        for _ in 0..=random.below(3) {
            let (at, other) = (random.below(proof.len()), random.choose(&proofs).unwrap());
            let end = proof.len().min(at + random.below(8));
            match random.below(5) {
                0 => proof[at] ^= 1 << random.below(8),
                1 => proof[at] = *random.choose(b"IRDWLPE\0\x01\xff").unwrap(),
                2 => drop(proof.drain(at + 1..end.max(at + 1))),
                3 => proof.insert(at, random.word().to_le_bytes()[0]),
                _ => {
                    let piece = other[random.below(other.len())..]
                        .iter()
                        .take(random.below(40));
                    drop(proof.splice(at..end, piece.chain(b"E").copied()));
                }
            }
        }
        if let Some(theorem) = verify(&proof).ok().filter(|theorem| theorem.size == 5) {
            assert_eq!(theorem.winner, winners[&theorem.start], "{proof:?}");
        }
    }
}

#[test]
fn damaged_proofs_prove_nothing_false() {
    fuzz(3000);
}

#[test]
#[ignore = "it takes minutes"]
fn many_damaged_proofs_prove_nothing_false() {
    fuzz(20_000_000);
}

#[test]
fn the_verifier_is_small_and_stands_alone() {
    let source = [
        include_str!("mod.rs"),
        include_str!("fault.rs"),
        include_str!("lemmas.rs"),
    ]
    .concat();
    assert!(source.lines().count() <= 600);
    assert!(!source.contains("crate::") && !source.contains("super::super"));
}
