//! The length of a vector, in the order of operations that `StrictMath` specifies.

use super::{from_high_word, high_word};

/// The length of the vector, rounded as `StrictMath.hypot` rounds it.
#[inline]
pub fn hypot(x: f64, y: f64) -> f64 {
    let (long, short) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
    if !(x.is_finite() && y.is_finite()) {
        return if long == f64::INFINITY { long } else { f64::NAN };
    }
    if short == 0.0 || high_word(long) - high_word(short) > 60 << 20 {
        return long + short;
    }
    let power_of_two = |exponent: u32| from_high_word((1023 + exponent) << 20);
    if high_word(long) > high_word(power_of_two(500)) {
        let scale = power_of_two(600);
        careful_length(long / scale, short / scale, [long / scale, short / scale]) * scale
    } else if short < f64::MIN_POSITIVE {
        // The specification splits subnormals at their unscaled bits.
        let scale = power_of_two(1022);
        careful_length(long * scale, short * scale, [long, short]) / scale
    } else if short < 1.0 / power_of_two(500) {
        let scale = power_of_two(600);
        careful_length(long * scale, short * scale, [long * scale, short * scale]) / scale
    } else {
        careful_length(long, short, [long, short])
    }
}

/// The length of a vector whose squares neither overflow nor underflow. It splits the sides into
/// short leading parts, whose products are exact, and small corrections.
#[inline]
fn careful_length(long: f64, short: f64, split_at: [f64; 2]) -> f64 {
    let [long_word, short_word] = split_at.map(high_word);
    let gap = long - short;
    let square = if gap > short {
        let lead = from_high_word(long_word);
        lead * lead + (short * short + (long - lead) * (long + lead))
    } else {
        let (doubled, other) = (from_high_word(long_word + (1 << 20)), from_high_word(short_word));
        let cross_terms = doubled * (short - other) + (2.0 * long - doubled) * short;
        doubled * other + (gap * gap + cross_terms)
    };
    square.sqrt()
}
