//! The four sides of a cell, alone and in sets.

use crate::grid::Direction;
use crate::random::Random;

/// A side of a cell, in the order of its bit in a hex digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Side {
    /// Bit 1.
    North,
    /// Bit 2.
    East,
    /// Bit 4.
    South,
    /// Bit 8.
    West,
}

impl Side {
    /// All four, clockwise from north.
    pub(super) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The side that the low two bits of `number` stand for.
    pub(super) const fn numbered(number: u8) -> Self {
        match number % 4 {
            0 => Self::North,
            1 => Self::East,
            2 => Self::South,
            _ => Self::West,
        }
    }

    /// The side that faces `direction`. A diagonal has none.
    pub(super) fn facing(direction: Direction) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|side| side.direction() == direction)
    }

    /// This side's bit in a hex digit.
    pub(super) const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// The same wall, seen from the neighbour.
    pub(super) const fn opposite(self) -> Self {
        Self::numbered(self as u8 ^ 2)
    }

    /// The next side, going clockwise.
    pub(super) const fn clockwise(self) -> Self {
        Self::numbered(self as u8 + 1)
    }

    /// The two sides at right angles to this one.
    pub(super) const fn across(self) -> [Self; 2] {
        [self.opposite().clockwise(), self.clockwise()]
    }

    /// The direction that leads out through this side.
    pub(super) const fn direction(self) -> Direction {
        Direction::ALL[2 * self as usize]
    }

    /// This side's letter in a path.
    pub(super) const fn letter(self) -> u8 {
        b"NESW"[self as usize]
    }
}

/// A set of sides, which iterates clockwise from north.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sides(u8);

impl Sides {
    /// How many values [`Self::pick`] tells apart: a multiple of every size that a set can have.
    const ROLLS: usize = 12;

    /// The sides whose bits are set among the low four of `bits`.
    pub(super) const fn from_bits(bits: u8) -> Self {
        Self(bits & 0xf)
    }

    /// The sides that pass `test`.
    #[inline]
    pub(super) fn such_that(test: impl Fn(Side) -> bool) -> Self {
        let mut bits = 0;
        for side in Side::ALL {
            bits |= u8::from(test(side)) << side as u8;
        }
        Self(bits)
    }

    /// Whether the set holds no side.
    pub(super) const fn is_empty(&self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds `side`.
    pub(super) const fn contains(&self, side: Side) -> bool {
        self.0 & side.bit() != 0
    }

    /// Whether the set holds exactly two sides.
    pub(super) const fn is_pair(&self) -> bool {
        self.0.count_ones() == 2
    }

    /// The set without `side`.
    pub(super) const fn without(&self, side: Side) -> Self {
        Self(self.0 & !side.bit())
    }

    /// The set's side, if it has exactly one.
    pub(super) fn only(mut self) -> Option<Side> {
        self.0.is_power_of_two().then(|| self.next())?
    }

    /// One of the sides at random, if there are any.
    #[inline]
    pub(super) fn choose(&self, random: &mut Random) -> Option<Side> {
        (!self.is_empty()).then(|| self.pick(random.below(Self::ROLLS)))
    }

    /// The side that `roll` selects, from a set that is not empty.
    ///
    /// It is looked up in a table. A branch on the set's size would be slower, because the processor
    /// could seldom predict it.
    #[inline]
    fn pick(&self, roll: usize) -> Side {
        PICKS[usize::from(self.0 & 0xf)][roll]
    }
}

/// For each set, its sides repeated until they fill a row.
const PICKS: [[Side; Sides::ROLLS]; 16] = {
    let mut table = [[Side::North; Sides::ROLLS]; 16];
    let mut set = 1;
    while set < 16 {
        let (mut roll, mut number) = (0, 0);
        while roll < Sides::ROLLS {
            let side = Side::numbered(number);
            if set & side.bit() != 0 {
                table[set as usize][roll] = side;
                roll += 1;
            }
            number += 1;
        }
        set += 1;
    }
    table
};

impl Iterator for Sides {
    type Item = Side;

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a byte has eight bits")]
    fn next(&mut self) -> Option<Side> {
        if self.is_empty() {
            return None;
        }
        let side = Side::numbered(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(side)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_side_of_a_set_is_picked_equally_often() {
        for set in (1..16).map(Sides::from_bits) {
            let share = Sides::ROLLS / set.clone().count();
            for side in Side::ALL {
                let picks = (0..Sides::ROLLS).filter(|&roll| set.pick(roll) == side);
                assert_eq!(picks.count(), share * usize::from(set.contains(side)));
            }
        }
    }

    #[test]
    fn sides_agree_with_directions() {
        for side in Side::ALL {
            let direction = side.direction();
            assert_eq!(side.opposite().direction(), direction.opposite());
            assert_eq!(direction.to_string().as_bytes(), [side.letter()]);
            assert_eq!(Side::facing(direction), Some(side));
        }
        assert_eq!(Side::facing(Direction::NorthEast), None);
    }
}
