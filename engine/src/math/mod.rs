//! Java's `StrictMath` and classic's angle helpers, equal to the last bit on every machine.
//!
//! Angles are in radians, clockwise from north. Beyond 1.6 million radians, which no rule reaches,
//! a sine or cosine may differ from Java's in the last bit.

mod hyperbolic;
mod hypot;
mod logarithm;
mod powers;
mod quarter_turns;
mod trig;

use std::f64::consts::{FRAC_PI_2, PI, TAU};

pub use hyperbolic::{cosh, sinh, tanh};
pub use hypot::hypot;
pub use logarithm::{log, log10};
pub use powers::{cbrt, pow};
pub(crate) use trig::polynomial;
pub use trig::{atan2, cos, sin, sin_cos, tan};

/// The angle whose cosine is `x`, from 0 to π.
#[inline]
pub fn acos(x: f64) -> f64 {
    libm::acos(x)
}

/// The angle whose sine is `x`, from -π/2 to π/2.
#[inline]
pub fn asin(x: f64) -> f64 {
    libm::asin(x)
}

/// The angle whose tangent is `x`, from -π/2 to π/2.
#[inline]
pub fn atan(x: f64) -> f64 {
    libm::atan(x)
}

/// e to the power of `x`.
#[inline]
pub fn exp(x: f64) -> f64 {
    libm::exp(x)
}

/// `exp(x) - 1`, which stays accurate where `x` is near 0.
#[inline]
pub fn expm1(x: f64) -> f64 {
    libm::expm1(x)
}

/// The same direction, from 0 to 2π.
#[inline]
pub fn absolute_angle(angle: f64) -> f64 {
    let angle = within_one_turn(angle);
    if angle >= 0.0 { angle } else { angle + TAU }
}

/// The same direction, from -π to π.
#[inline]
pub fn relative_angle(angle: f64) -> f64 {
    match within_one_turn(angle) {
        angle if angle >= PI => angle - TAU,
        angle if angle < -PI => angle + TAU,
        angle => angle,
    }
}

/// Like [`absolute_angle`], but a direction very near a compass point becomes that point.
pub fn snapped_angle(angle: f64) -> f64 {
    let angle = absolute_angle(angle);
    match [0.0, FRAC_PI_2, PI, 3.0 * PI / 2.0, TAU].into_iter().find(|&at| is_near(angle, at)) {
        Some(TAU) => 0.0,
        Some(point) => point,
        None => angle,
    }
}

/// Whether two numbers differ by less than 0.00001, as classic's `Utils.isNear` tests.
#[inline]
pub fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() < 0.00001
}

/// The same as `angle % TAU`, but quicker. `%` is a library call, and nearly every angle is within
/// two turns, where subtracting is exact.
#[inline]
fn within_one_turn(angle: f64) -> f64 {
    match angle.abs() {
        size if size < TAU => angle,
        size if size < 2.0 * TAU => (size - TAU).copysign(angle),
        _ => angle % TAU,
    }
}

/// The sign, exponent and first 20 fraction bits, by which `StrictMath` chooses among formulas.
#[inline]
fn high_word(x: f64) -> u32 {
    (x.to_bits() >> 32) as u32
}

#[inline]
fn from_high_word(word: u32) -> f64 {
    f64::from_bits(u64::from(word) << 32)
}
