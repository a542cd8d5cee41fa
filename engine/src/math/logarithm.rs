//! Logarithms, in the order of operations that `StrictMath` specifies and the `libm` crate does not
//! keep.

use super::high_word;
use super::trig::polynomial;

/// ln 2, as a leading part whose product with an exponent is exact, and the rest.
const LN_2: (f64, f64) = (0.6931471803691238, 1.9082149292705877e-10);
/// log₁₀ 2, split in the same way.
const LOG10_2: (f64, f64) = (0.30102999566361177, 3.694239077158931e-13);
const ODD_SERIES: [f64; 4] =
    [0.6666666666666735, 0.2857142874366239, 0.1818357216161805, 0.14798198605116586];
const EVEN_SERIES: [f64; 3] = [0.3999999999940942, 0.22222198432149784, 0.15313837699209373];

/// The natural logarithm.
pub fn log(x: f64) -> f64 {
    let Some((exponent, fraction)) = split(x) else { return libm::log(x) };
    let bits = high_word(fraction) & 0xf_ffff;
    let is_over_root_two = bits >= 0x6_a09c;
    let (exponent, excess) = if is_over_root_two {
        (exponent + 1.0, fraction / 2.0 - 1.0)
    } else {
        (exponent, fraction - 1.0)
    };
    let (lead, rest) = (exponent * LN_2.0, exponent * LN_2.1);

    let ratio = excess / (2.0 + excess);
    let square = ratio * ratio;
    let fourth = square * square;
    let series =
        square * polynomial(&ODD_SERIES, fourth) + fourth * polynomial(&EVEN_SERIES, fourth);
    let shortfall = match bits {
        0 | 0xf_fffe.. => excess * excess * (0.5 - 1.0 / 3.0 * excess) - rest,
        0x6_147a..=0x6_b851 => {
            let half_square = 0.5 * excess * excess;
            half_square - (ratio * (half_square + series) + rest)
        }
        _ => ratio * (excess - series) - rest,
    };
    lead - (shortfall - excess)
}

/// The logarithm to base 10.
pub fn log10(x: f64) -> f64 {
    let Some((exponent, fraction)) = split(x) else { return libm::log(x) };
    let (exponent, fraction) =
        if exponent < 0.0 { (exponent + 1.0, fraction / 2.0) } else { (exponent, fraction) };
    exponent * LOG10_2.1 + std::f64::consts::LOG10_E * log(fraction) + exponent * LOG10_2.0
}

/// The power of two and the factor from 1 to 2 that make up a positive, finite number.
fn split(x: f64) -> Option<(f64, f64)> {
    let (half, exponent) = libm::frexp(x);
    (x > 0.0 && x.is_finite()).then_some((f64::from(exponent - 1), 2.0 * half))
}
