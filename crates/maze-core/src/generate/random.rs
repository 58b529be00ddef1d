//! The frozen source of chance. A seed keeps its maze only while every draw here, and the order
//! in which each generator makes them, stays as it is.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::Direction;

/// Bounded draws are made here, from `u64`s, because `rand` has changed its own between versions.
#[derive(Clone)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    #[inline]
    pub(super) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number under `bound`. The bias is under `bound` in 2^64.
    #[inline]
    pub(super) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// True with this probability.
    #[inline]
    pub(super) fn chance(&mut self, probability: f64) -> bool {
        ((self.bits() >> 11) as f64) < probability * (1_u64 << 53) as f64
    }

    #[inline]
    pub(super) fn direction(&mut self) -> Direction {
        Direction::ALL[(self.bits() >> 62) as usize]
    }

    /// One of a set of sides that is not empty, chosen without a branch.
    #[inline]
    pub(super) fn side_among(&mut self, sides: u8) -> Direction {
        SIDE_CHOICES[self.below(SIDE_DRAWS)][usize::from(sides & 0b1111)]
    }

    /// One of some things, if there are any. Among four or fewer it is the one that
    /// [`Self::side_among`] would choose.
    #[inline]
    pub(super) fn one_of<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        let chosen = match items.len() {
            0 => return None,
            few @ ..=4 => self.below(SIDE_DRAWS) % few,
            many => self.below(many),
        };
        Some(items[chosen])
    }

    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Sets of 1, 2, 3 and 4 sides all divide this evenly.
pub(super) const SIDE_DRAWS: usize = 12;

/// For a draw and a set of sides, one of them.
pub(super) static SIDE_CHOICES: [[Direction; 16]; SIDE_DRAWS] = {
    let mut table = [[Direction::Up; 16]; SIDE_DRAWS];
    let mut index = 0;
    while index < SIDE_DRAWS * 16 {
        let (draw, mut sides) = (index / 16, index as u32 % 16);
        if sides != 0 {
            let mut skip = draw as u32 % sides.count_ones();
            while skip > 0 {
                (sides, skip) = (sides & (sides - 1), skip - 1);
            }
            table[draw][index % 16] = Direction::ALL[sides.trailing_zeros() as usize];
        }
        index += 1;
    }
    table
};
