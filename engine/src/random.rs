//! The generator that `java.util.Random` specifies.

use sha2::{Digest, Sha256};

const MULTIPLIER: u64 = 0x5_deec_e66d;
/// Java's increment, shifted: the 48-bit state sits at the top of a word, so that overflow does the
/// masking.
const INCREMENT: u64 = 0xb << 16;

/// The multipliers and increments that skip ahead. The pair at `k` makes `k + 1` draws at once.
const JUMPS: [(u64, u64); 64] = {
    let mut jumps = [(MULTIPLIER, INCREMENT); 64];
    let mut k = 1;
    while k < jumps.len() {
        let (multiplier, increment) = jumps[k - 1];
        jumps[k] = (multiplier.wrapping_mul(MULTIPLIER), step(increment));
        k += 1;
    }
    jumps
};

const fn step(state: u64) -> u64 {
    state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT)
}

/// The seed of a robot's own random stream. It is part of the rules, so it never changes.
pub fn stream_seed(battle_seed: i64, robot_name: &str) -> i64 {
    let hash = Sha256::digest(format!("{battle_seed}:{robot_name}"));
    i64::from_be_bytes(std::array::from_fn(|at| hash[at]))
}

/// A random number generator that gives the same numbers as `java.util.Random` with the same seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JavaRandom {
    state: u64,
}

impl JavaRandom {
    /// A generator that starts as `new Random(seed)` does.
    pub fn new(seed: i64) -> JavaRandom {
        JavaRandom { state: (seed.cast_unsigned() ^ MULTIPLIER) << 16 }
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "at most 32 bits are asked for")]
    fn next_bits(&mut self, count: u32) -> u32 {
        self.state = step(self.state);
        (self.state >> (64 - count)) as u32
    }

    /// A number from 0 up to but not including 1, as `Math.random()` gives.
    pub fn next_double(&mut self) -> f64 {
        let bits = u64::from(self.next_bits(26)) << 27 | u64::from(self.next_bits(27));
        bits as f64 / (1u64 << 53) as f64
    }

    /// True or false, with equal chances.
    pub fn next_bool(&mut self) -> bool {
        self.next_bits(1) == 1
    }

    /// A whole number of either sign, as `Random.nextLong()` gives.
    pub fn next_long(&mut self) -> i64 {
        let mut half = || i64::from(self.next_bits(32).cast_signed());
        (half() << 32).wrapping_add(half())
    }

    /// A whole number from 0 up to but not including `bound`, which must be from 1 to 2³¹ - 1.
    #[inline]
    pub fn next_int(&mut self, bound: u32) -> u32 {
        if bound.is_power_of_two() {
            return self.next_bits(31) >> (31 - bound.trailing_zeros());
        }
        loop {
            let draw = self.next_bits(31);
            let value = draw % bound;
            // A draw from the last, incomplete run of `bound` numbers would favour low values.
            if draw - value + bound <= 1 << 31 {
                return value;
            }
        }
    }

    /// Fills `order` with the numbers below `len`, in the order that `Collections.shuffle` gives.
    #[inline]
    pub fn shuffle(&mut self, len: usize, order: &mut Vec<usize>) {
        order.clear();
        order.extend(0..len);
        self.shuffle_items(order);
    }

    #[inline]
    pub(crate) fn shuffle_items(&mut self, items: &mut [usize]) {
        for (last, pick) in self.swaps(items.len()) {
            items.swap(last, pick);
        }
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "lists of robots and bullets are short")]
    fn swaps(&mut self, len: usize) -> impl Iterator<Item = (usize, usize)> {
        (1..len).rev().map(|last| (last, self.next_int(last as u32 + 1) as usize))
    }

    /// Moves past a shuffle without working it out. Classic shuffles far more often than order
    /// matters.
    #[inline]
    pub(crate) fn defer_shuffle(&mut self, len: usize) -> DeferredShuffle {
        let deferred = DeferredShuffle { random: self.clone(), len };
        // A duel's shuffle is one draw, which is never rejected.
        if len == 2 {
            self.state = step(self.state);
            return deferred;
        }
        // Only a draw within `len` of the top can be rejected and so cost an extra draw.
        let safe_below = ((1 << 31) - len as u64) << 33;
        let mut draws = len.saturating_sub(1);
        while draws > 0 {
            let (start, batch) = (self.state, draws.min(JUMPS.len()));
            for &(multiplier, increment) in &JUMPS[..batch] {
                self.state = start.wrapping_mul(multiplier).wrapping_add(increment);
                if self.state >= safe_below {
                    *self = deferred.random_afterwards();
                    return deferred;
                }
            }
            draws -= batch;
        }
        deferred
    }
}

/// A shuffle that has been drawn, and can be worked out if its order turns out to matter.
#[derive(Clone)]
pub(crate) struct DeferredShuffle {
    random: JavaRandom,
    len: usize,
}

impl DeferredShuffle {
    /// Puts some of the shuffled list's positions into their shuffled order.
    #[inline]
    pub fn arrange(mut self, positions: &mut Vec<usize>, scratch: &mut Vec<usize>) {
        if positions.len() > 1 {
            self.random.shuffle(self.len, scratch);
            scratch.retain(|position| positions.contains(position));
            positions.clone_from(scratch);
        }
    }

    #[cold]
    fn random_afterwards(&self) -> JavaRandom {
        let mut random = self.random.clone();
        random.swaps(self.len).for_each(drop);
        random
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deferred_shuffle_draws_as_much_as_a_real_one() {
        // Lists this long meet a rejected draw every few shuffles.
        let (mut real, mut deferred) = (JavaRandom::new(7), JavaRandom::new(7));
        for len in (0..200).chain(60_000..60_050) {
            real.shuffle(len, &mut Vec::new());
            deferred.defer_shuffle(len);
            assert_eq!(real, deferred, "after a list of {len}");
        }
    }

    #[test]
    fn arranging_follows_the_real_order() {
        let mut order = Vec::new();
        JavaRandom::new(3).shuffle(10, &mut order);
        order.retain(|position| position % 2 == 1);
        let mut odd = vec![1, 3, 5, 7, 9];
        JavaRandom::new(3).defer_shuffle(10).arrange(&mut odd, &mut Vec::new());
        assert_eq!(odd, order);
    }
}
