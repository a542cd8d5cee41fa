//! Powers and roots, in which `StrictMath` and the `libm` crate differ.

use super::{from_high_word, high_word};

/// `base` to the power of `exponent`.
pub fn pow(base: f64, exponent: f64) -> f64 {
    // Java makes ±1 to an infinite or NaN power NaN, where C can make it 1.
    if base.abs() == 1.0 && !exponent.is_finite() { f64::NAN } else { libm::pow(base, exponent) }
}

/// The cube root, with the sign of `x`.
pub fn cbrt(x: f64) -> f64 {
    if x == 0.0 || !x.is_finite() {
        return x;
    }
    let size = x.abs();
    // A third of the exponent gives 5 bits, a rational function 23, and a Newton step the rest.
    let rough = if size < f64::MIN_POSITIVE {
        let scaled = size * from_high_word(0x4350_0000);
        let word = high_word(scaled) / 3 + 696_219_795;
        f64::from_bits(u64::from(word) << 32 | scaled.to_bits() & 0xffff_ffff)
    } else {
        from_high_word(high_word(size) / 3 + 715_094_163)
    };
    let error = 19.0 / 35.0 + rough * rough / size * rough;
    let better =
        rough * (5.0 / 14.0 + 45.0 / 28.0 / (error + 99.0 / 70.0 - 864.0 / 1225.0 / error));
    let above = from_high_word(high_word(better) + 1);
    let below = size / (above * above);
    (above + above * ((below - above) / (2.0 * above + below))).copysign(x)
}
