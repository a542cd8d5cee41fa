//! The engine's mathematics against `StrictMath` and classic's angle helpers.

use std::f64::consts::{FRAC_PI_4, TAU};

use tankard_engine::{JavaRandom, math};

use super::{around, ask_java, assert_as_in_java};

const EDGES: [f64; 12] = [
    0.0,
    5e-324,
    f64::MIN_POSITIVE,
    1e-150,
    7.450580596923828e-9,
    0.3,
    0.78125,
    1.0,
    1e150,
    f64::MAX,
    f64::INFINITY,
    f64::NAN,
];

fn edges() -> impl Iterator<Item = f64> + Clone {
    EDGES.into_iter().flat_map(around).flat_map(|number| [number, -number])
}

fn any_double(random: &mut JavaRandom) -> f64 {
    f64::from_bits(random.next_long().cast_unsigned())
}

/// Headings, doubles of every size, and the multiples of 45° at which reducing an angle loses most.
fn angles() -> Vec<[f64; 1]> {
    let mut random = JavaRandom::new(1);
    let mut angles: Vec<f64> = edges().collect();
    angles.extend((0..100_000).map(|_| (random.next_double() - 0.5) * 4.0 * TAU));
    angles.extend((0..10_000).map(|_| (random.next_double() - 0.5) * 1e7));
    angles.extend((0..10_000).map(|_| any_double(&mut random)));
    for eighth in (-1000..1000).map(|count| f64::from(count) * FRAC_PI_4) {
        angles.extend([0.0, 1e-9, 1e-5, -1e-5].into_iter().flat_map(|off| around(eighth + off)));
    }
    angles.extend((-720..=720).map(|degrees| f64::from(degrees).to_radians()));
    angles.into_iter().map(|angle| [angle]).collect()
}

/// Offsets on a field, doubles of every size, and every pair of edge values.
fn offsets() -> Vec<[f64; 2]> {
    let mut random = JavaRandom::new(2);
    let mut pairs: Vec<_> = edges().flat_map(|x| edges().map(move |y| [x, y])).collect();
    pairs.extend((0..100_000).map(|_| [(); 2].map(|()| (random.next_double() - 0.5) * 2000.0)));
    pairs.extend((0..10_000).map(|_| [(); 2].map(|()| f64::from(random.next_int(200)) - 100.0)));
    pairs.extend((0..10_000).map(|_| [(); 2].map(|()| any_double(&mut random))));
    pairs.extend((0..10_000).map(|_| {
        let x = any_double(&mut random);
        [x, x * random.next_double()]
    }));
    pairs
}

#[test]
fn sines_cosines_and_tangents() {
    assert_as_in_java("tan", &angles(), |[angle]| math::tan(angle));
    let angles: Vec<_> = angles().into_iter().filter(|angle| !is_huge(angle)).collect();
    assert_as_in_java("sin", &angles, |[angle]| math::sin(angle));
    assert_as_in_java("cos", &angles, |[angle]| math::cos(angle));
    assert_as_in_java("sin", &angles, |[angle]| math::sin_cos(angle).0);
    assert_as_in_java("cos", &angles, |[angle]| math::sin_cos(angle).1);
}

/// Whether the angle is too large for sines to be exact. No rule meets such an angle.
fn is_huge([angle]: &[f64; 1]) -> bool {
    angle.is_finite() && angle.abs() > 1.6e6
}

#[test]
fn sines_and_cosines_of_huge_angles_are_off_by_the_last_bit_at_most() {
    let angles: Vec<_> = angles().into_iter().filter(is_huge).collect();
    for (function, ours) in [("sin", math::sin as fn(f64) -> f64), ("cos", math::cos)] {
        for ([angle], java) in angles.iter().zip(ask_java(function, &angles).unwrap()) {
            assert!(around(java).contains(&ours(*angle)), "{function} of {angle:?}");
        }
    }
}

#[test]
fn directions_and_distances() {
    let offsets = offsets();
    assert_as_in_java("atan2", &offsets, |[y, x]| math::atan2(y, x));
    assert_as_in_java("hypot", &offsets, |[x, y]| math::hypot(x, y));
}

#[test]
fn normalised_angles() {
    let angles = angles();
    assert_as_in_java("absolute angle", &angles, |[angle]| math::absolute_angle(angle));
    assert_as_in_java("relative angle", &angles, |[angle]| math::relative_angle(angle));
    assert_as_in_java("snapped angle", &angles, |[angle]| math::snapped_angle(angle));
}

#[test]
fn the_functions_that_only_bots_use() {
    let mut random = JavaRandom::new(3);
    let mut numbers: Vec<_> = edges().chain([22.0, 709.9, 710.5]).map(|number| [number]).collect();
    for (middle, spread) in [(0.0, 1e-8), (0.0, 2.0), (0.0, 60.0), (0.0, 1600.0), (1.0, 1e-5)] {
        numbers.extend((0..4000).map(|_| [middle + (random.next_double() - 0.5) * spread]));
    }
    numbers.extend((0..10_000).map(|_| [any_double(&mut random)]));
    let check = |name, ours: fn(f64) -> f64| assert_as_in_java(name, &numbers, |[x]| ours(x));
    check("asin", math::asin);
    check("acos", math::acos);
    check("atan", math::atan);
    check("exp", math::exp);
    check("expm1", math::expm1);
    check("log", math::log);
    check("log10", math::log10);
    check("sinh", math::sinh);
    check("cosh", math::cosh);
    check("tanh", math::tanh);
    check("cbrt", math::cbrt);
    let powers: Vec<_> =
        offsets().into_iter().flat_map(|[x, y]| [[x, y], [x, y / 100.0]]).collect();
    assert_as_in_java("pow", &powers, |[base, exponent]| math::pow(base, exponent));
}
