//! Union-find.

use crate::Error;
use crate::support::memory;

/// Numbered things, grouped into sets. Each set is known by its lowest member.
pub(super) struct DisjointSets {
    parents: Vec<u32>,
}

impl DisjointSets {
    pub(super) fn new(count: usize) -> Result<Self, Error> {
        let mut parents: Vec<u32> = memory::zeroed(count)?;
        parents.iter_mut().zip(0..).for_each(|(parent, member)| *parent = member);
        Ok(Self { parents })
    }

    #[inline]
    pub(super) fn find(&mut self, member: u32) -> u32 {
        let parents = &mut self.parents[..];
        // Most members are within three steps of their root. Taking them all costs less than
        // the branch that would stop early.
        let mut root = (0..3).fold(member, |at, _| parents[at as usize]);
        while parents[root as usize] != root {
            let above = parents[parents[root as usize] as usize];
            parents[root as usize] = above;
            root = above;
        }
        parents[member as usize] = root;
        root
    }

    /// Merges the sets of two members, and returns what they were known by, the lower first.
    #[inline]
    pub(super) fn merge(&mut self, one: u32, other: u32) -> (u32, u32) {
        let (one, other) = (self.find(one), self.find(other));
        let (low, high) = (one.min(other), one.max(other));
        self.parents[high as usize] = low;
        (low, high)
    }

    /// Merges the sets of two members, and says whether they were apart.
    pub(super) fn join(&mut self, one: u32, other: u32) -> bool {
        let (low, high) = self.merge(one, other);
        low != high
    }
}
