//! The transposition table: it starts small, grows to a bound, then keeps the costliest results.

use super::node::Node;
use super::proof_numbers::ProofNumbers;
use crate::processor::MapInline;

/// The low bits of a slot's second word, which hold the logarithm of the work behind it.
const WORK_BITS: u32 = 0x1f;
/// A new table has 2^8 buckets, so that an easy position touches little memory.
const FIRST_SIZE_BITS: u32 = 8;

/// A node's 91-bit hash. Its top bits choose the bucket, and the table compares all of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct NodeHash(u64, u32);

impl NodeHash {
    /// The key of `node`.
    #[inline(always)]
    pub(super) fn of(node: &Node) -> Self {
        let rest = mix(mix(mix(node.open) ^ node.mine) ^ node.theirs);
        Self(mix(rest ^ node.free), (rest >> 32) as u32 & !WORK_BITS)
    }

    /// The place of this hash in a list whose `length` is a power of two.
    #[inline(always)]
    pub(super) fn index(self, length: usize) -> usize {
        usize::try_from(self.0 & (length as u64 - 1)).unwrap_or(0)
    }
}

/// Scrambles `word`, one to one, with the constants of `SplitMix64`.
#[inline(always)]
pub(super) fn mix(word: u64) -> u64 {
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

/// One node's entry. All zeros is an empty one.
#[derive(Clone, Copy, Default)]
struct Slot {
    hash: u64,
    check_and_work: u32,
    /// The upper 16 bits of the proof number and of the disproof number. That is enough to tell 0,
    /// which means solved, from any other value.
    numbers: [u16; 2],
}

impl Slot {
    /// Whether this is the entry for `key`.
    #[inline(always)]
    fn holds(&self, key: NodeHash) -> bool {
        self.hash == key.0 && self.check_and_work & !WORK_BITS == key.1
    }

    /// The logarithm of the nodes spent on this entry; 0 only if it is empty.
    #[inline(always)]
    fn work(&self) -> u32 {
        self.check_and_work & WORK_BITS
    }
}

/// The slots that share a cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

/// What the search has learnt about nodes.
pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    size_bits: u32,
    max_size_bits: u32,
    filled: usize,
}

impl TranspositionTable {
    /// An empty table that may grow to `mebibytes`, rounded down to a power of two.
    pub(super) fn new(mebibytes: usize) -> Self {
        let max_size_bits = ((mebibytes << 20) / size_of::<Bucket>())
            .max(1 << FIRST_SIZE_BITS)
            .ilog2();
        let buckets = vec![Bucket::default(); 1 << FIRST_SIZE_BITS];
        Self {
            buckets,
            size_bits: FIRST_SIZE_BITS,
            max_size_bits,
            filled: 0,
        }
    }

    /// The numbers last stored for `key`, to about two digits.
    #[inline(always)]
    pub(super) fn get(&self, key: NodeHash) -> Option<ProofNumbers> {
        let slot = self.buckets[self.place(key.0)]
            .0
            .iter()
            .find(|slot| slot.holds(key))?;
        let [proof, disproof] = slot
            .numbers
            .map(|half| f32::from_bits(u32::from(half) << 16));
        Some(ProofNumbers { proof, disproof })
    }

    /// Stores numbers that took `nodes` to find, in place of the bucket's cheapest entry.
    #[inline(always)]
    pub(super) fn put(&mut self, key: NodeHash, numbers: ProofNumbers, nodes: u64) {
        let mut work = (nodes.max(1).ilog2() + 1).min(WORK_BITS);
        let place = self.place(key.0);
        let slots = &mut self.buckets[place].0;
        let mut target = 0;
        for (index, slot) in slots.iter().enumerate() {
            if slot.holds(key) {
                (target, work) = (index, work.max(slot.work()));
                break;
            } else if slot.work() < slots[target].work() {
                target = index;
            }
        }
        self.filled += usize::from(slots[target].work() == 0);
        let numbers =
            [numbers.proof, numbers.disproof].map_inline(|number| (number.to_bits() >> 16) as u16);
        slots[target] = Slot {
            hash: key.0,
            check_and_work: key.1 | work,
            numbers,
        };
        if self.filled > self.buckets.len() && self.size_bits < self.max_size_bits {
            self.grow();
        }
    }

    /// Starts to fetch `key`'s bucket into the cache, where the processor can be told to.
    #[inline(always)]
    pub(super) fn prefetch(&self, key: NodeHash) {
        crate::processor::prefetch(&self.buckets[self.place(key.0)]);
    }

    /// The bucket for `hash`.
    #[inline(always)]
    fn place(&self, hash: u64) -> usize {
        usize::try_from(hash >> (64 - self.size_bits)).unwrap_or(0)
    }

    /// Moves to up to four times the buckets, or stays as it is when memory is short.
    #[cold]
    fn grow(&mut self) {
        let size_bits = (self.size_bits + 2).min(self.max_size_bits);
        let mut buckets = Vec::new();
        if buckets.try_reserve_exact(1 << size_bits).is_err() {
            self.max_size_bits = self.size_bits;
            return;
        }
        buckets.resize(1 << size_bits, Bucket::default());
        self.size_bits = size_bits;
        let old = std::mem::replace(&mut self.buckets, buckets);
        for slot in old
            .iter()
            .flat_map(|bucket| bucket.0)
            .filter(|slot| slot.work() > 0)
        {
            // A bucket's entries spread over new buckets of their own, so there is always room.
            let place = self.place(slot.hash);
            if let Some(empty) = self.buckets[place]
                .0
                .iter_mut()
                .find(|slot| slot.work() == 0)
            {
                *empty = slot;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(number: u64) -> NodeHash {
        NodeHash::of(&Node {
            free: number,
            ..Node::default()
        })
    }

    #[test]
    fn a_costly_entry_outlives_growth_and_a_flood_of_cheap_ones() {
        let mut table = TranspositionTable::new(1);
        let costly = ProofNumbers::solved(true, 96.0);
        table.put(key(1), costly, 1000);
        for number in 2..200_000 {
            table.put(key(number), ProofNumbers::solved(false, 1.0), 1);
        }
        assert_eq!(table.get(key(1)), Some(costly));
        assert_eq!(table.get(key(200_001)), None);
        assert_eq!(size_of_val(table.buckets.as_slice()), 1 << 20);
    }
}
