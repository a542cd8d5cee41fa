//! Hyperbolic functions, by the formulas that `StrictMath` specifies for each range.

use super::{exp, expm1, high_word};

/// The size of x from which e⁻ˣ is too small to count beside eˣ.
const LARGE: f64 = 22.0;

/// The hyperbolic sine.
pub fn sinh(x: f64) -> f64 {
    let (size, grown) = (x.abs(), expm1(x.abs()));
    let magnitude = if high_word(size) < 0x3e30_0000 {
        size
    } else if size < 1.0 {
        0.5 * (2.0 * grown - grown * grown / (grown + 1.0))
    } else if size < LARGE {
        0.5 * (grown + grown / (grown + 1.0))
    } else {
        half_exp(size)
    };
    magnitude.copysign(x)
}

/// The hyperbolic cosine.
pub fn cosh(x: f64) -> f64 {
    let size = x.abs();
    if high_word(size) < 0x3fd6_2e43 {
        let grown = expm1(size);
        1.0 + grown * grown / (2.0 * (1.0 + grown))
    } else if size < LARGE {
        0.5 * exp(size) + 0.5 / exp(size)
    } else {
        half_exp(size)
    }
}

/// The hyperbolic tangent, from -1 to 1.
pub fn tanh(x: f64) -> f64 {
    let size = x.abs();
    let magnitude = if size >= 1.0 {
        1.0 - 2.0 / (expm1(2.0 * size) + 2.0)
    } else {
        let shrunk = expm1(-2.0 * size);
        -shrunk / (shrunk + 2.0)
    };
    magnitude.copysign(x)
}

/// Half of eˣ, even where eˣ itself overflows.
fn half_exp(x: f64) -> f64 {
    if high_word(x) < 0x4086_2e42 { 0.5 * exp(x) } else { 0.5 * exp(0.5 * x) * exp(0.5 * x) }
}
