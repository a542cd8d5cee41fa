//! Trigonometry. `StrictMath` is specified by the fdlibm algorithms, so their coefficients and
//! order of operations are fixed. The `libm` crate rounds about 1% of sines and cosines
//! differently.

use std::f64::consts::FRAC_PI_2;

use super::quarter_turns::{Reduced, reduce};
use super::{from_high_word, high_word};

const SINE_SERIES: [f64; 6] = [
    -0.16666666666666632,
    0.00833333333332249,
    -0.0001984126982985795,
    2.7557313707070068e-06,
    -2.5050760253406863e-08,
    1.58969099521155e-10,
];
const COSINE_SERIES: [f64; 6] = [
    0.0416666666666666,
    -0.001388888888887411,
    2.480158728947673e-05,
    -2.7557314351390663e-07,
    2.087572321298175e-09,
    -1.1359647557788195e-11,
];

/// The sine of an angle in radians.
pub fn sin(angle: f64) -> f64 {
    sin_cos(angle).0
}

/// The cosine of an angle in radians.
pub fn cos(angle: f64) -> f64 {
    sin_cos(angle).1
}

/// The sine and the cosine, for the cost of one. For a heading, they are the steps east and north.
#[inline]
pub fn sin_cos(angle: f64) -> (f64, f64) {
    if !angle.is_finite() {
        return (f64::NAN, f64::NAN);
    }
    let Reduced { quarter_turns, head, tail } = reduce(angle);
    let (sine, cosine) = if high_word(head.abs()) < 0x3e40_0000 {
        (head, 1.0)
    } else {
        (small_sine(head, tail), small_cosine(head, tail.unwrap_or(0.0)))
    };
    match quarter_turns & 3 {
        0 => (sine, cosine),
        1 => (cosine, -sine),
        2 => (-sine, -cosine),
        _ => (-cosine, sine),
    }
}

/// The tangent of an angle in radians.
pub fn tan(angle: f64) -> f64 {
    match angle.is_finite().then(|| reduce(angle)) {
        // Right beside a zero or a pole, `StrictMath` leaves out the series that `libm` still adds.
        Some(Reduced { quarter_turns, head, tail: Some(tail) })
            if high_word(head.abs()) < 0x3e30_0000 =>
        {
            if quarter_turns & 1 == 0 {
                head
            } else {
                -reciprocal(head, tail)
            }
        }
        _ => libm::tan(angle),
    }
}

/// `1 / (head + tail)`, by one step of Newton's method on halves short enough for their product to
/// be exact.
fn reciprocal(head: f64, tail: f64) -> f64 {
    let shorten = |x: f64| from_high_word(high_word(x));
    let (estimate, short) = (1.0 / (head + tail), shorten(head + tail));
    let (guess, dropped) = (shorten(estimate), tail - (short - head));
    guess + estimate * ((1.0 - guess * short) - guess * dropped)
}

/// The angle whose tangent is `y / x`, from -π to π.
///
/// For a heading, which runs clockwise from north, pass the step east first: `atan2(east, north)`.
#[inline]
pub fn atan2(y: f64, x: f64) -> f64 {
    let angle = libm::atan2(y, x);
    // However small a negative `x` is, `StrictMath` goes past the right angle.
    let is_past = angle.abs() == FRAC_PI_2 && x < 0.0 && y.is_finite();
    if is_past { FRAC_PI_2.next_up().copysign(y) } else { angle }
}

/// The value of a polynomial whose coefficients are listed from the constant term up.
#[inline]
pub(crate) fn polynomial(coefficients: &[f64], at: f64) -> f64 {
    coefficients.iter().rev().copied().reduce(|sum, next| next + at * sum).unwrap_or(0.0)
}

#[inline]
fn small_sine(head: f64, tail: Option<f64>) -> f64 {
    let [first, later @ ..] = SINE_SERIES;
    let square = head * head;
    let cube = square * head;
    let later = polynomial(&later, square);
    match tail {
        None => head + cube * (first + square * later),
        Some(tail) => head - ((square * (0.5 * tail - cube * later) - tail) - cube * first),
    }
}

#[inline]
fn small_cosine(head: f64, tail: f64) -> f64 {
    let square = head * head;
    let correction = square * (square * polynomial(&COSINE_SERIES, square)) - head * tail;
    // Taking a short number from both 1 and x²/2 makes those two subtractions exact.
    let borrowed = match high_word(head.abs()) {
        ..0x3fd3_3333 => 0.0,
        0x3fe9_0001.. => 0.28125,
        word => from_high_word(word - 0x0020_0000),
    };
    (1.0 - borrowed) - ((0.5 * square - borrowed) - correction)
}
