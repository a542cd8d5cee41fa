//! Codes one of a robot's figures, turn after turn, to the last bit.
//!
//! Most of a recording is such figures, at up to eight bytes each. Robots tend to repeat them or
//! to work them out in a few well-known ways, so each is stored as the best of some guesses and
//! the guess's error. Guesses use only arithmetic that is the same on every machine.

use crate::coder::{Coder, Odds, Tree};

/// A way to work out a figure: `base + factor * term`, where the factor is learned.
#[derive(Clone, Copy, Default)]
pub struct Formula {
    pub base: f64,
    pub term: f64,
}

pub const FORMULAS: usize = 16;
/// How many guesses need no learning: zero, what is left of the last order, its opposite, and the
/// opposite of the last value.
const OBVIOUS: usize = 4;
const RECENT: usize = 8;
const GUESSES: usize = OBVIOUS + RECENT + FORMULAS;
/// The choice for a figure that is spelled out, such as infinity.
const NO_GUESS: usize = 31;
/// The places that the last binary digit of a figure may have. Others are spelled out.
const PLACES: std::ops::Range<i32> = -112..16;
/// The largest error that is put down to rounding, and so leaves a formula's factor as it is.
const ROUNDING: f64 = 1e-11;

/// Codes one figure of a robot's replies, and learns how that robot works it out.
#[derive(Clone, Default)]
pub struct FloatCodec {
    /// The last distinct values, the latest first.
    recent: [f64; RECENT],
    factors: [f64; FORMULAS],
    last_choice: usize,
    /// The odds of each guess being chosen, by the choice before.
    choices: [Tree<32>; 32],
    /// The odds of each size of error, by the guess that was chosen.
    misses: [Misses; 32],
}

#[derive(Clone, Default)]
struct Misses {
    exact: Odds,
    places: Tree<128>,
    lengths: Tree<64>,
}

impl FloatCodec {
    /// Writes `value`, or reads it. `left` is what remains of the last order.
    pub fn code(&mut self, coder: &mut Coder, value: f64, left: f64, formulas: &[Formula]) -> f64 {
        let mut guesses = [0.0; GUESSES];
        guesses[..OBVIOUS].copy_from_slice(&[0.0, left, -left, -self.recent[0]]);
        guesses[OBVIOUS..][..RECENT].copy_from_slice(&self.recent);
        for (index, Formula { base, term }) in formulas.iter().enumerate() {
            // The bits of a computed NaN differ between processors.
            let guess = base + self.factors[index] * term;
            guesses[OBVIOUS + RECENT + index] = if guess.is_nan() { 0.0 } else { guess };
        }
        let guesses = &guesses[..OBVIOUS + RECENT + formulas.len()];

        let choice = if coder.is_writing() { self.choose(value, guesses) } else { 0 };
        self.last_choice = coder.symbol(&mut self.choices[self.last_choice], choice);
        let value = match guesses.get(self.last_choice) {
            Some(&guess) => self.misses[self.last_choice].code(coder, value, guess),
            None => f64::from_bits(coder.bits(64, value.to_bits())),
        };
        self.learn(value, formulas, &guesses[OBVIOUS + RECENT..]);
        value
    }

    /// The guess to code against. It keeps to the last choice, which is cheap to name, unless
    /// another is far better.
    fn choose(&self, value: f64, guesses: &[f64]) -> usize {
        let mut candidates = (self.last_choice..guesses.len()).take(1).chain(0..guesses.len());
        if let Some(exact) = candidates.find(|&at| guesses[at].to_bits() == value.to_bits()) {
            return exact;
        }
        if digits_of(value).is_none() {
            return NO_GUESS;
        }
        let cost = |at: usize| {
            let handicap = if at == self.last_choice { 1.0 } else { 16.0 };
            ((guesses[at] - value).abs() + f64::EPSILON) * handicap
        };
        (0..guesses.len()).fold(0, |best, at| if cost(at) < cost(best) { at } else { best })
    }

    fn learn(&mut self, value: f64, formulas: &[Formula], guessed: &[f64]) {
        let place = self.recent.iter().position(|old| old.to_bits() == value.to_bits());
        self.recent[..=place.unwrap_or(RECENT - 1)].rotate_right(1);
        self.recent[0] = value;
        // The obvious and the repeated say nothing about how the robot calculates.
        if place.is_some() || (1..OBVIOUS).contains(&self.last_choice) {
            return;
        }
        for ((factor, formula), guess) in self.factors.iter_mut().zip(formulas).zip(guessed) {
            let fitted = (value - formula.base) / formula.term;
            if fitted.is_finite() && (guess - value).abs() > ROUNDING {
                *factor = fitted;
            }
        }
    }
}

impl Misses {
    /// Codes the guess's error. A difference of angles ends in zeros, so the error is counted in
    /// the figure's last digit.
    fn code(&mut self, coder: &mut Coder, value: f64, guess: f64) -> f64 {
        if coder.flag(&mut self.exact, value.to_bits() == guess.to_bits()) {
            return guess;
        }
        let (odd, place) = digits_of(value).unwrap_or_default();
        let place = coder.symbol(&mut self.places, place);
        let unit = f64::from_bits((place as u64 + (1023 + PLACES.start) as u64) << 52);
        #[expect(clippy::cast_possible_truncation, reason = "any integer near it will do")]
        let guessed = (guess / unit).clamp(-1e17, 1e17) as i64 >> 1;
        let error = (odd >> 1) - guessed;
        let folded = coder.count(&mut self.lengths, (error << 1 ^ error >> 63).cast_unsigned());
        let error = (folded >> 1).cast_signed() ^ -(folded & 1).cast_signed();
        ((guessed + error) << 1 | 1) as f64 * unit
    }
}

/// The value as an odd integer, and the index in `PLACES` of the power of two that scales it.
fn digits_of(value: f64) -> Option<(i64, usize)> {
    let bits = value.to_bits();
    let mantissa = (bits & ((1 << 52) - 1) | 1 << 52).cast_signed();
    let zeros = mantissa.trailing_zeros();
    let place = i32::try_from(bits >> 52 & 0x7ff).ok()? - 1075 + zeros.cast_signed();
    let odd = if value < 0.0 { -(mantissa >> zeros) } else { mantissa >> zeros };
    PLACES.contains(&place).then(|| (odd, place.abs_diff(PLACES.start) as usize))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn pass(coder: &mut Coder, turns: &[[f64; 4]]) -> Vec<u64> {
        let mut figure = FloatCodec::default();
        let code = |&[value, left, base, term]: &[f64; 4]| {
            let value = if coder.is_writing() { value } else { 0.0 };
            figure.code(coder, value, left, &[Formula { base, term }]).to_bits()
        };
        turns.iter().map(code).collect()
    }

    fn any_figure() -> impl Strategy<Value = f64> {
        let special = [0.0, -0.0, 1.0, 100.0, 5e-324, f64::MAX, f64::INFINITY, f64::NAN];
        prop_oneof![
            any::<u64>().prop_map(f64::from_bits),
            -7.0..7.0,
            proptest::sample::select(special.to_vec())
        ]
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn every_figure_comes_back_bit_for_bit(
            turns in prop::collection::vec(prop::array::uniform4(any_figure()), 0..60)
        ) {
            let mut writer = Coder::writer();
            pass(&mut writer, &turns);
            let expected: Vec<u64> = turns.iter().map(|turn| turn[0].to_bits()).collect();
            prop_assert_eq!(pass(&mut Coder::reader(writer.finish()), &turns), expected);
        }
    }

    #[test]
    fn a_figure_that_follows_a_formula_takes_about_a_byte() {
        let bearing = |turn: i32| tankard_engine::math::sin(turn.into());
        let turns: Vec<_> =
            (0..1000).map(|turn| [1.9 * bearing(turn), 0.0, 0.0, bearing(turn)]).collect();
        let mut writer = Coder::writer();
        pass(&mut writer, &turns);
        assert!(writer.finish().len() < 1200);
    }
}
