//! The game with private cells, and the conditions of each lemma about it.
//!
//! `docs/rastros-proof.md` gives the argument for each lemma, under the same number.

use std::sync::LazyLock;

use super::fault::Fault;

/// A position of the game in which whoever cannot move loses, as its mover sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    /// The cells that are still in play.
    pub(super) free: Set,
    /// The moves open to the mover. All are free, and none is in `theirs`.
    pub(super) open: Set,
    /// The free cells that only the mover may enter.
    pub(super) mine: Set,
    /// The free cells that only the opponent may enter.
    pub(super) theirs: Set,
}

impl State {
    /// Lemma 1: the start of a game of Rastros, or `None` if player 1 can step onto a1 at once.
    pub(super) fn start(size: u8, start: u8) -> Result<Option<Self>, Fault> {
        if !(5..=8).contains(&size) {
            return Err(Fault::NoSuchGame);
        }
        let (my_goal, their_goal) = (0, 9 * (size - 1));
        let board = set_where(|column, row| column < size && row < size);
        let board = board & !only(my_goal) & !only(their_goal);
        if !contains(board, start) {
            return Err(Fault::NoSuchGame);
        }
        let state = Self {
            free: board,
            open: around(start),
            mine: around(my_goal),
            theirs: around(their_goal),
        };
        Ok((!contains(around(my_goal), start)).then(|| state.without(only(start))))
    }

    /// This position with the cells of `gone` out of play.
    fn without(self, gone: Set) -> Self {
        let free = self.free & !gone;
        Self {
            free,
            open: self.open & free & !self.theirs,
            mine: self.mine & free,
            theirs: self.theirs & free,
        }
    }

    /// The same cells as the opponent sees them.
    fn exchanged(self) -> Self {
        Self {
            mine: self.theirs,
            theirs: self.mine,
            ..self
        }
    }

    /// This position with the piece on `cell`, and the same player to move.
    fn standing_on(self, cell: u8) -> Self {
        Self {
            open: around(cell),
            ..self
        }
        .without(only(cell))
    }

    /// The rules: the opponent's position after a move to `cell`.
    pub(super) fn after(self, cell: u8) -> Result<Self, Fault> {
        if !contains(self.open, cell) {
            return Err(Fault::IllegalMove { cell: name(cell) });
        }
        Ok(self.exchanged().standing_on(cell))
    }

    /// The free cells that can be visited right after one of `set`.
    ///
    /// The players take turns, so two cells private to one of them never follow each other.
    fn next_to(self, set: Set) -> Set {
        let next = |cell| {
            let same_owner = [self.mine, self.theirs]
                .into_iter()
                .find(|&own| contains(own, cell));
            around(cell) & self.free & !same_owner.unwrap_or(0)
        };
        cells(set).map(next).fold(0, |all, next| all | next)
    }

    /// Lemma 2: this position on a board that is reflected, turned half round, or both.
    pub(super) fn image(self, mirror: bool, turn: bool) -> Self {
        Self {
            free: image(self.free, mirror, turn),
            open: image(self.open, mirror, turn),
            mine: image(self.mine, mirror, turn),
            theirs: image(self.theirs, mirror, turn),
        }
    }

    /// Lemma 3: the game within `region`, which is cut off from the rest, and the game without it.
    pub(super) fn split(self, region: Set) -> Result<(Self, Self), Fault> {
        if region & !self.free != 0 || self.next_to(region) & !region != 0 {
            return Err(Fault::NotARegion);
        }
        Ok((self.without(!region), self.without(region)))
    }

    /// Lemma 4: the games in `pocket` after the mover, and after the opponent, steps on `door`.
    pub(super) fn pocket_games(self, door: u8, pocket: Set) -> Result<[Self; 2], Fault> {
        let is_pocket = contains(self.free & !pocket, door)
            && pocket & !self.free == 0
            && pocket & self.open == 0
            && self.next_to(pocket) & !pocket & !only(door) == 0;
        if !is_pocket {
            return Err(Fault::NotAPocket { door: name(door) });
        }
        Ok([self.exchanged(), self].map(|state| state.standing_on(door).without(!pocket)))
    }

    /// Lemma 4: this position without `pocket`, given whether the mover of each of its games wins.
    pub(super) fn folded(mut self, door: u8, pocket: Set, [they_win, i_win]: [bool; 2]) -> Self {
        if they_win {
            self.theirs |= only(door);
        }
        if i_win {
            self.mine |= only(door);
        }
        // A door that each player is barred from is as good as gone.
        self.without(pocket | (self.mine & self.theirs))
    }

    /// Lemma 5: this position without the idle pair of `one` and `other`.
    pub(super) fn without_pair(self, one: u8, other: u8) -> Result<Self, Fault> {
        let pair = only(one) | only(other);
        let beyond = |cell| around(cell) & self.free & !pair;
        // Whoever goes in by `first` and is answered with `second` has gained no move by it.
        let gains_nothing = |first, second| {
            let exits = beyond(second);
            cells(beyond(first)).all(|from| exits & !around(from) & !only(from) == 0)
                && (!contains(self.open, first) || exits & !self.theirs & !self.open == 0)
        };
        let is_idle = contains(around(one), other)
            && pair & (!self.free | self.mine | self.theirs) == 0
            && gains_nothing(one, other)
            && gains_nothing(other, one);
        if !is_idle {
            return Err(Fault::NotIdle {
                one: name(one),
                other: name(other),
            });
        }
        Ok(self.without(pair))
    }

    /// Lemma 6: checks that the opponent wins by answering each move with its partner in `pairs`.
    pub(super) fn check_pairing(self, pairs: &[[u8; 2]], barrier: Set) -> Result<(), Fault> {
        let unanswered = |cell| Err(Fault::BadPairing { cell: name(cell) });
        let (mut partner, mut paired) = ([0; 64], 0);
        for &[one, other] in pairs {
            let pair = only(one) | only(other);
            if !contains(around(one), other) || pair & (paired | !self.free) != 0 {
                return unanswered(one);
            }
            partner[usize::from(one)] = only(other);
            partner[usize::from(other)] = only(one);
            paired |= pair;
        }
        // The opponent never needs their own unpaired cells, and the mover cannot enter them.
        let inside = self.without(barrier | (self.theirs & !paired));
        // Checks that every cell of the zone around `start`, except `base`, has its partner in that
        // zone.
        let check_zone = |start: Set, base: Set| {
            let mut zone = start;
            while inside.next_to(zone) & !zone != 0 {
                zone |= inside.next_to(zone);
            }
            let is_answered = |&cell: &u8| partner[usize::from(cell)] & zone & !self.mine != 0;
            cells(zone & !base)
                .find(|cell| !is_answered(cell))
                .map_or(Ok(()), unanswered)
        };
        check_zone(inside.open, 0)?;
        for cell in cells(barrier) {
            let base = partner[usize::from(cell)];
            if base & inside.free & !self.mine == 0 {
                return unanswered(cell);
            }
            check_zone(base, base)?;
        }
        Ok(())
    }
}

/// A set of cells: bit `n` says whether cell `n` is in it. Cell 0 is a1, 7 is h1 and 63 is h8.
pub(super) type Set = u64;

/// The set that holds only `cell`.
pub(super) fn only(cell: u8) -> Set {
    1 << cell
}

/// Whether `cell` is in `set`.
fn contains(set: Set, cell: u8) -> bool {
    set & only(cell) != 0
}

/// The cells of `set`.
pub(super) fn cells(mut set: Set) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = u8::try_from(set.trailing_zeros())
            .ok()
            .filter(|_| set != 0)?;
        set ^= only(lowest);
        Some(lowest)
    })
}

/// The set of the cells whose column and row pass `test`.
fn set_where(test: impl Fn(u8, u8) -> bool) -> Set {
    (0..64)
        .filter(|cell| test(cell % 8, cell / 8))
        .map(only)
        .sum()
}

/// The up to eight cells that touch `cell`.
pub(super) fn around(cell: u8) -> Set {
    static TABLE: LazyLock<Vec<Set>> = LazyLock::new(|| {
        let around = |cell: u8| {
            set_where(|column, row| column.abs_diff(cell % 8).max(row.abs_diff(cell / 8)) == 1)
        };
        (0..64).map(around).collect()
    });
    TABLE[usize::from(cell)]
}

/// `set` reflected in the diagonal from a1 to h8 if `mirror`, and turned half round if `turn`.
fn image(set: Set, mirror: bool, turn: bool) -> Set {
    cells(set)
        .map(|cell| {
            if mirror {
                cell % 8 * 8 + cell / 8
            } else {
                cell
            }
        })
        .map(|cell| if turn { 63 - cell } else { cell })
        .map(only)
        .sum()
}

/// The name of `cell`, such as `e5`.
pub(super) fn name(cell: u8) -> String {
    format!("{}{}", char::from(b'a' + cell % 8), cell / 8 + 1)
}
