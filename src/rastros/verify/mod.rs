//! Checks a proof of who wins a game of Rastros. `docs/rastros-proof.md` has the format.
//!
//! This folder stands alone: it uses nothing of the solver, nor of the rest of the crate. It
//! follows the steps that the file names, and `lemmas.rs` checks that each one applies.
#![forbid(unsafe_code)]

mod fault;
mod lemmas;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use serde::Serialize;

pub use self::fault::Failure;
use self::fault::Fault;
use self::lemmas::{Set, State, cells, name, only};

/// How every proof begins. The version of the format comes next.
const MAGIC: &[u8] = b"rastros proof\n";
/// How deep proofs may nest, so that no file can overflow the stack. No game has 64 moves.
const MAX_DEPTH: usize = 128;

/// What a proof has shown.
///
/// ```
/// let proof = std::fs::read("fixtures/rastros/5x5-v1.proof").unwrap();
/// let theorem = tool::rastros::verify::verify(&proof).unwrap();
/// assert_eq!((theorem.size, theorem.winner), (5, 1));
/// ```
#[derive(Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Theorem {
    /// The number of cells along a side of the board.
    pub size: u8,
    /// Where the piece starts.
    pub start: String,
    /// The player, 1 or 2, who wins against any defence.
    pub winner: u8,
    /// The steps that were checked.
    pub steps: u64,
}

/// What the proof in `bytes` shows.
///
/// # Errors
/// Its first step that fails.
pub fn verify(bytes: &[u8]) -> Result<Theorem, Failure> {
    let mut checker = Checker {
        reader: Reader { bytes, offset: 0 },
        proved: HashMap::new(),
        steps: 0,
        step: (0, 0),
        moves: Vec::new(),
    };
    checker.check_file().map_err(|fault| Failure {
        step: checker.step.0,
        byte: checker.step.1,
        moves: checker.moves.iter().copied().map(name).collect(),
        fault,
    })
}

/// The state of one check.
struct Checker<'a> {
    reader: Reader<'a>,
    /// Whether the mover wins, for each position whose proof is finished.
    proved: HashMap<State, bool>,
    /// The steps that have begun. This and the fields below serve only the messages.
    steps: u64,
    /// The number and the first byte of the step being checked.
    step: (u64, usize),
    /// The moves that lead to it.
    moves: Vec<u8>,
}

impl Checker<'_> {
    /// Checks the header's claim about the start of the game.
    fn check_file(&mut self) -> Result<Theorem, Fault> {
        if !MAGIC.iter().all(|&byte| self.reader.byte() == Ok(byte)) {
            return Err(Fault::NotAProof);
        }
        let version = self.reader.byte()?;
        if version != 1 {
            return Err(Fault::Version { version });
        }
        let (size, start) = (self.reader.byte()?, self.reader.cell()?);
        let mover_wins = self.reader.below(2)? == 1;
        match State::start(size, start)? {
            Some(state) => self.check(state, mover_wins, 0)?,
            None if mover_wins => {}
            None => return Err(Fault::OtherWinner),
        }
        if self.reader.offset < self.reader.bytes.len() {
            self.step = (self.steps + 1, self.reader.offset);
            return Err(Fault::TrailingBytes);
        }
        Ok(Theorem {
            size,
            start: name(start),
            winner: if mover_wins { 1 } else { 2 },
            steps: self.steps,
        })
    }

    /// Checks a proof that the mover of `state` wins, or loses: some reductions, then an ending.
    fn check(&mut self, mut state: State, mover_wins: bool, depth: usize) -> Result<(), Fault> {
        if depth > MAX_DEPTH {
            return Err(Fault::TooDeep);
        }
        let ending = loop {
            self.steps += 1;
            self.step = (self.steps, self.reader.offset);
            state = match self.reader.byte()? {
                b'I' => state.without_pair(self.reader.cell()?, self.reader.cell()?)?,
                b'R' => self.drop_region(state, mover_wins, depth)?,
                b'D' => self.fold_pocket(state, depth)?,
                ending => break ending,
            };
        };
        match (ending, mover_wins) {
            (b'W', true) => {
                let cell = self.reader.cell()?;
                self.check_after(cell, state.after(cell)?, false, depth)?;
            }
            (b'L', false) => self.check_replies(state, depth)?,
            (b'P', false) => self.check_pairing(state)?,
            (b'W' | b'L' | b'P', _) => return Err(Fault::OtherWinner),
            (b'E', _) => return self.check_earlier(state, mover_wins),
            (value, _) => return Err(Fault::Malformed { value }),
        }
        // A position may be cited only once its proof is finished, so that no proof can rest on
        // itself.
        self.proved.insert(state, mover_wins);
        Ok(())
    }

    /// Checks the proof for `state`, which a step to `cell` leads to.
    fn check_after(
        &mut self,
        cell: u8,
        state: State,
        mover_wins: bool,
        depth: usize,
    ) -> Result<(), Fault> {
        let step = self.step;
        self.moves.push(cell);
        self.check(state, mover_wins, depth + 1)?;
        self.moves.pop();
        self.step = step;
        Ok(())
    }

    /// Step `R`, which drops a region. That is sound if entering the region loses, or if the mover
    /// is claimed to win without it.
    fn drop_region(
        &mut self,
        state: State,
        mover_wins: bool,
        depth: usize,
    ) -> Result<State, Fault> {
        let (within, rest) = state.split(self.reader.set()?)?;
        if !mover_wins && within.open != 0 {
            self.check(within, false, depth + 1)?;
        }
        Ok(rest)
    }

    /// Step `D`. The two games in a pocket decide who may step on its door.
    fn fold_pocket(&mut self, state: State, depth: usize) -> Result<State, Fault> {
        let (door, pocket) = (self.reader.cell()?, self.reader.set()?);
        let mut results = [false; 2];
        for (game, mover_wins) in state
            .pocket_games(door, pocket)?
            .into_iter()
            .zip(&mut results)
        {
            *mover_wins = self.reader.below(2)? == 1;
            self.check_after(door, game, *mover_wins, depth)?;
        }
        Ok(state.folded(door, pocket, results))
    }

    /// Ending `L`. The opponent wins after each of the moves that the rules allow.
    fn check_replies(&mut self, state: State, depth: usize) -> Result<(), Fault> {
        let mut unanswered = state.open;
        for _ in 0..self.reader.below(9)? {
            let cell = self.reader.cell()?;
            self.check_after(cell, state.after(cell)?, true, depth)?;
            unanswered &= !only(cell);
        }
        match cells(unanswered).next() {
            Some(cell) => Err(Fault::MissingReply { cell: name(cell) }),
            None => Ok(()),
        }
    }

    /// Ending `P`. The opponent has a pairing strategy.
    fn check_pairing(&mut self, state: State) -> Result<(), Fault> {
        let (barrier, mut pairs) = (self.reader.set()?, Vec::new());
        for _ in 0..self.reader.below(33)? {
            pairs.push([self.reader.cell()?, self.reader.cell()?]);
        }
        state.check_pairing(&pairs, barrier)
    }

    /// Ending `E`. The position, or an image of it, was proved earlier.
    fn check_earlier(&mut self, state: State, mover_wins: bool) -> Result<(), Fault> {
        let symmetry = self.reader.below(4)?;
        match self
            .proved
            .get(&state.image(symmetry & 1 != 0, symmetry & 2 != 0))
        {
            Some(&wins) if wins == mover_wins => Ok(()),
            Some(_) => Err(Fault::OtherWinner),
            None => Err(Fault::NotProvedEarlier),
        }
    }
}

/// A place in the bytes of a proof. It reads numbers, cells and sets, trusting none of them.
struct Reader<'a> {
    bytes: &'a [u8],
    /// How many of them have been read.
    offset: usize,
}

impl Reader<'_> {
    /// The next byte.
    fn byte(&mut self) -> Result<u8, Fault> {
        let byte = *self.bytes.get(self.offset).ok_or(Fault::CutShort)?;
        self.offset += 1;
        Ok(byte)
    }

    /// The next byte, which must be less than `bound`.
    fn below(&mut self, bound: u8) -> Result<u8, Fault> {
        match self.byte()? {
            value if value < bound => Ok(value),
            value => Err(Fault::Malformed { value }),
        }
    }

    /// A cell.
    fn cell(&mut self) -> Result<u8, Fault> {
        self.below(64)
    }

    /// A set: a byte that says which rows follow, then a byte for each of those rows.
    fn set(&mut self) -> Result<Set, Fault> {
        let (rows, mut set) = (self.byte()?, 0);
        for row in (0..8).filter(|row| rows >> row & 1 == 1) {
            set |= Set::from(self.byte()?) << (8 * row);
        }
        Ok(set)
    }
}
