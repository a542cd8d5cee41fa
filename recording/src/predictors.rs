//! The usual ways in which robots work out their orders from their last scan.

use std::f64::consts::{FRAC_PI_2, PI};

use tankard_engine::math::{asin, atan, relative_angle, sin_cos, tan};
use tankard_engine::physics::{ROBOT_SIZE, bullet_speed};
use tankard_engine::{Event, View};

use crate::float_codec::Formula;

/// The robot that was last scanned.
#[derive(Clone, Copy, Default)]
pub struct Target {
    direction: f64,
    distance: f64,
    /// Its speed across the line of sight.
    lateral: f64,
}

fn formula(base: f64, term: f64) -> Formula {
    Formula { base, term }
}

impl Target {
    pub fn update(&mut self, view: &View) {
        for event in view.events {
            if let &Event::Scanned { bearing, distance, heading, velocity, .. } = event {
                let direction = view.status.heading + bearing;
                let lateral = velocity * sin_cos(heading - direction).0;
                *self = Target { direction, distance, lateral };
            }
        }
    }

    /// The usual radar turns: locks that overshoot by a factor, by an angle, or by the width of a
    /// robot.
    pub fn radar(&self, heading: f64) -> [Formula; 7] {
        let aim = relative_angle(self.direction - heading);
        let side = 1f64.copysign(aim);
        let width = |size: f64| formula(aim, side * atan(size / self.distance));
        [
            formula(0.0, aim),
            formula(0.0, sin_cos(aim).0),
            formula(aim, side),
            formula(aim, side / self.distance),
            formula(0.0, self.direction - heading),
            width(ROBOT_SIZE),
            width(ROBOT_SIZE / 2.0),
        ]
    }

    /// The usual gun turns: head-on and linear aim, and a guess factor that holds from turn to
    /// turn.
    pub fn gun(&self, heading: f64, power: f64) -> [Formula; 7] {
        let aim = relative_angle(self.direction - heading);
        [
            formula(aim, 0.0),
            formula(aim, 1.0),
            formula(aim, 1f64.copysign(self.lateral)),
            formula(aim, self.lateral),
            formula(aim, asin(self.lateral / bullet_speed(power))),
            formula(0.0, sin_cos(aim).0),
            formula(0.0, aim),
        ]
    }

    /// The usual body turns: at the target or around it, with either end as the front.
    pub fn body(&self, heading: f64) -> [Formula; 8] {
        let aim = relative_angle(self.direction - heading);
        let square = relative_angle(2.0 * aim + PI) / 2.0;
        [
            formula(aim, 1.0),
            formula(relative_angle(aim + FRAC_PI_2), 1.0),
            formula(square, 0.0),
            formula(square, 1.0),
            formula(square, 1f64.copysign(aim)),
            formula(0.0, sin_cos(aim).1),
            formula(0.0, tan(square)),
            formula(0.0, tan(aim)),
        ]
    }

    /// The usual distances: slowing down in bends, and closing in.
    pub fn distance(&self, body_turn: f64) -> [Formula; 4] {
        [
            formula(0.0, sin_cos(body_turn).1),
            formula(0.0, 1.0 / (1.0 + body_turn * body_turn).sqrt()),
            formula(0.0, self.distance),
            formula(self.distance, 1.0),
        ]
    }
}
