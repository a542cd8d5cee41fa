//! Battles' seeds, which follow from the series' seed and the names of those who meet.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::hashing::hash_parts;

/// The seed of these robots' battle with this number. No other robot in the series can shift it.
pub fn battle_seed<'a>(series: i64, names: impl IntoIterator<Item = &'a str>, number: u64) -> i64 {
    let series = series.to_le_bytes();
    let mut parts: Vec<&[u8]> = vec![&series];
    for name in names {
        parts.push(name.as_bytes());
    }
    let mut draws = ChaCha8Rng::from_seed(hash_parts(parts));
    draws.set_stream(number);
    // `java.util.Random` keeps 48 bits, and JavaScript and spreadsheets hold that many exactly.
    (draws.next_u64() >> 16).cast_signed()
}
