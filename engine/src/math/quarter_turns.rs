//! Splits an angle into whole quarter turns and a small, very precise remainder.

use std::f64::consts::{FRAC_2_PI, FRAC_PI_2};

use super::high_word;

/// An angle written as `quarter_turns * π/2 + head + tail`, up to whole turns.
pub struct Reduced {
    pub quarter_turns: i32,
    pub head: f64,
    /// What rounding left out of `head`. `None` if the angle was small from the start.
    pub tail: Option<f64>,
}

/// π/2 in 33-bit slices, whose multiples are exact. Each comes with all that follows it.
const HALF_PI_SLICES: [[f64; 2]; 3] = [
    [1.5707963267341256, 6.077100506506192e-11],
    [6.077100506303966e-11, 2.0222662487959506e-21],
    [2.0222662487111665e-21, 8.4784276603689e-32],
];
const HALF_PI_TAIL: f64 = 6.123233995736766e-17;

/// The binary fraction of 2/π, after a word of zeros.
const TWO_OVER_PI: [u64; 20] = [
    0,
    0xa2f9836e4e441529,
    0xfc2757d1f534ddc0,
    0xdb6295993c439041,
    0xfe5163abdebbc561,
    0xb7246e3a424dd2e0,
    0x06492eea09d1921c,
    0xfe1deb1cb129a73e,
    0xe88235f52ebb4484,
    0xe99c7026b45f7e41,
    0x3991d639835339f4,
    0x9c845f8bbdf9283b,
    0x1ff897ffde05980f,
    0xef2f118b5a0a6d1f,
    0x6d367ecf27cb09b7,
    0x4f463f669e5fea2d,
    0x7527bac7ebe5f17b,
    0x3d0739f78a5292ea,
    0x6bfb5fb11f8d5d08,
    0x56033046fc7b6bab,
];

#[inline(always)]
pub fn reduce(angle: f64) -> Reduced {
    let size = angle.abs();
    let (quarter_turns, head, tail) = match high_word(size) {
        ..=0x3fe9_21fb => return Reduced { quarter_turns: 0, head: angle, tail: None },
        0x3fe9_21fc..0x4002_d97c => subtract_one(size),
        0x4002_d97c..=0x4139_21fb => subtract_many(size),
        _ => multiply_out(size),
    };
    if angle < 0.0 {
        Reduced { quarter_turns: -quarter_turns, head: -head, tail: Some(-tail) }
    } else {
        Reduced { quarter_turns, head, tail: Some(tail) }
    }
}

#[inline]
fn subtract_one(size: f64) -> (i32, f64, f64) {
    let [[first, after_first], [second, after_second], _] = HALF_PI_SLICES;
    let (rest, owed) = if high_word(size) == high_word(FRAC_PI_2) {
        (size - first - second, after_second)
    } else {
        (size - first, after_first)
    };
    (1, rest - owed, (rest - (rest - owed)) - owed)
}

/// Takes further slices of π/2 for as long as cancellation has eaten the remainder's precision.
#[inline]
fn subtract_many(size: f64) -> (i32, f64, f64) {
    #[expect(clippy::cast_possible_truncation, reason = "rounds a number below 2^21")]
    let quarter_turns = (size * FRAC_2_PI + 0.5) as i32;
    let count = f64::from(quarter_turns);
    let [[first, after_first], second, third] = HALF_PI_SLICES;
    let (mut rest, mut owed) = (size - count * first, count * after_first);
    if quarter_turns >= 32 || high_word(size) == high_word(count * FRAC_PI_2) {
        let exponent = |x: f64| high_word(x.abs()) >> 20;
        for ([slice, after], affordable_bits) in [(second, 16), (third, 49)] {
            if exponent(size) <= exponent(rest - owed) + affordable_bits {
                break;
            }
            let (before, taken) = (rest, count * slice);
            rest = before - taken;
            owed = count * after - ((before - rest) - taken);
        }
    }
    (quarter_turns, rest - owed, (rest - (rest - owed)) - owed)
}

/// Multiplies by the 192 bits of 2/π that decide the last two whole bits and the fraction.
#[cold]
#[expect(clippy::cast_possible_truncation, reason = "fixed-point arithmetic, modulo whole turns")]
fn multiply_out(size: f64) -> (i32, f64, f64) {
    let mantissa = u128::from(size.to_bits() & ((1 << 52) - 1) | 1 << 52);
    let first_bit = (size.to_bits() >> 52) as usize + 62 - 1075;
    let [high, middle, low] = [0, 1, 2].map(|word| {
        let at = first_bit / 64 + word;
        let pair = u128::from(TWO_OVER_PI[at]) << 64 | u128::from(TWO_OVER_PI[at + 1]);
        mantissa * (pair << (first_bit % 64) >> 64)
    });
    let product = (high << 64).wrapping_add(middle).wrapping_add(low >> 64);
    let quarter_turns = (product.wrapping_add(1 << 125) >> 126) as i32;
    let fraction = (product << 2).cast_signed();
    let coarse = fraction as f64;
    let fine = (fraction - coarse as i128) as f64;
    let rounded = coarse * FRAC_PI_2;
    let error = libm::fma(coarse, FRAC_PI_2, -rounded) + (coarse * HALF_PI_TAIL + fine * FRAC_PI_2);
    let head = rounded + error;
    (quarter_turns, libm::ldexp(head, -128), libm::ldexp((rounded - head) + error, -128))
}
