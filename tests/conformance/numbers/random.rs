//! The engine's random numbers against `java.util.Random`. Seeds travel to Java as the bits of a
//! double, and lists come back as their `hashCode`.

use tankard_engine::JavaRandom;

use super::assert_as_in_java;

fn seeds() -> impl Iterator<Item = f64> {
    let mut random = JavaRandom::new(3);
    let drawn = (0..300).map(move |_| random.next_long());
    let edges = [0, 1, -1, 0x5_deec_e66d, 1 << 48, i64::MAX, i64::MIN];
    edges.into_iter().chain(drawn).map(|seed| f64::from_bits(seed.cast_unsigned()))
}

fn seeded(bits: f64) -> JavaRandom {
    JavaRandom::new(bits.to_bits().cast_signed())
}

fn with_each(sizes: &[u32]) -> Vec<[f64; 2]> {
    seeds().flat_map(|seed| sizes.iter().map(move |&size| [seed, size.into()])).collect()
}

fn hash_code(list: impl Iterator<Item = u32>) -> f64 {
    list.fold(1u32, |hash, item| hash.wrapping_mul(31).wrapping_add(item)).into()
}

#[test]
fn doubles_longs_and_booleans() {
    let seeds: Vec<_> = seeds().map(|seed| [seed]).collect();
    assert_as_in_java("double", &seeds, |[seed]| seeded(seed).next_double());
    assert_as_in_java("long", &seeds, |[seed]| {
        f64::from_bits(seeded(seed).next_long().cast_unsigned())
    });
    assert_as_in_java("boolean", &seeds, |[seed]| seeded(seed).next_bool().into());
}

#[test]
#[expect(clippy::cast_possible_truncation, reason = "the bounds are whole numbers")]
fn bounded_ints() {
    // Just above 2³⁰, half of all draws are rejected.
    let bounds = [1, 2, 3, 10, 64, 1000, 1 << 30, (1 << 30) + 1, (1 << 31) - 1];
    assert_as_in_java("ints", &with_each(&bounds), |[seed, bound]| {
        let mut random = seeded(seed);
        hash_code((0..8).map(|_| random.next_int(bound as u32)))
    });
}

#[test]
#[expect(clippy::cast_possible_truncation, reason = "the lengths are small whole numbers")]
fn shuffles() {
    assert_as_in_java("shuffle", &with_each(&[0, 1, 2, 3, 4, 5, 10, 33, 200]), |[seed, length]| {
        let mut order = Vec::new();
        seeded(seed).shuffle(length as usize, &mut order);
        hash_code(order.into_iter().map(|position| position as u32))
    });
}
