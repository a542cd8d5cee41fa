//! Movements that swing back and forth across the enemy's line of fire.

use std::f64::consts::{PI, TAU};

use tankard_bot_api::Tank;
use tankard_bot_api::math::{relative_angle, sin};

use crate::parts::{Enemy, Movement, orbit};

const PREFERRED_DISTANCE: f64 = 200.0;
/// How far the course is angled in or out, to hold the preferred distance.
const LEAN: f64 = PI / 6.0;
/// The periods of the two sines, in turns. They share no factor, so the pattern is slow to repeat.
const PERIODS: (f64, f64) = (47.0, 113.0);

/// A movement that reverses every 185 units, or when something stops it.
#[derive(Default)]
pub struct Oscillator {
    forwards: bool,
}

impl Oscillator {
    fn swing(&mut self, tank: &mut Tank, enemy: &Enemy, draw_length: fn(&mut Tank) -> f64) {
        let mut length = tank.remaining().distance;
        if length == 0.0 {
            self.forwards = !self.forwards;
            length = if self.forwards { draw_length(tank) } else { -draw_length(tank) };
        }
        drive_across(tank, enemy, length);
    }
}

impl Movement for Oscillator {
    fn steer(&mut self, tank: &mut Tank, enemy: &Enemy) {
        self.swing(tank, enemy, |_| 185.0);
    }
}

/// An oscillator that draws the length of each swing, from 35 to 335.
#[derive(Default)]
pub struct RandomOscillator(Oscillator);

impl Movement for RandomOscillator {
    fn steer(&mut self, tank: &mut Tank, enemy: &Enemy) {
        self.0.swing(tank, enemy, |tank| 35.0 + 300.0 * tank.random().next_double());
    }
}

/// An oscillator that drives by the sum of two sines.
#[derive(Default)]
pub struct SineSumOscillator;

impl Movement for SineSumOscillator {
    fn steer(&mut self, tank: &mut Tank, enemy: &Enemy) {
        drive_across(tank, enemy, 100.0 * (sine(tank, PERIODS.0) + sine(tank, PERIODS.1)));
    }
}

/// An oscillator that drives by the product of two sines.
#[derive(Default)]
pub struct SineProductOscillator;

impl Movement for SineProductOscillator {
    fn steer(&mut self, tank: &mut Tank, enemy: &Enemy) {
        drive_across(tank, enemy, 200.0 * (sine(tank, PERIODS.0) * sine(tank, PERIODS.1)));
    }
}

fn sine(tank: &Tank, period: f64) -> f64 {
    sin(TAU * f64::from(tank.time()) / period)
}

/// Drives across the enemy's line of fire, angled 30 degrees towards the preferred distance.
fn drive_across(tank: &mut Tank, enemy: &Enemy, length: f64) {
    let nose_in = (enemy.distance > PREFERRED_DISTANCE) == (length > 0.0);
    let course = orbit(enemy, 1.0) + if nose_in { LEAN } else { -LEAN };
    tank.turn_body(relative_angle(course - tank.heading()));
    tank.drive(length);
}
