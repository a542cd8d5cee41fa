//! A movement that orbits without turning back at walls.

use std::f64::consts::PI;

use tankard_bot_api::physics::MAX_VELOCITY;
use tankard_bot_api::{Event, Tank};

use crate::parts::{Enemy, Movement, drive_along, orbit, smooth};

const SHARP_TURN: f64 = PI / 6.0;

/// A movement that goes round the enemy, and bends its course to slide along walls.
#[derive(Default)]
pub struct WallSmoother {
    /// 1 to go clockwise round the enemy, or -1.
    direction: f64,
    /// How far ahead it looks for walls.
    stick: f64,
}

impl Movement for WallSmoother {
    fn start_round(&mut self, tank: &mut Tank) {
        self.direction = if tank.random().next_bool() { 1.0 } else { -1.0 };
        self.stick = 120.0 + 30.0 * tank.random().next_double();
    }

    fn steer(&mut self, tank: &mut Tank, enemy: &Enemy) {
        // An enemy that stands by a wall blocks the way round.
        if tank.events().any(|event| matches!(event, Event::HitRobot { at_fault: true, .. })) {
            self.direction = -self.direction;
        }
        let course = smooth(tank, orbit(enemy, self.direction), self.direction, self.stick);
        drive_along(tank, course, 100.0);
        // At full speed it turns in a circle of radius 115, which is too wide for some corners.
        let is_sharp = tank.remaining().body_turn.abs() > SHARP_TURN;
        tank.set_max_velocity(if is_sharp { MAX_VELOCITY / 2.0 } else { MAX_VELOCITY });
    }
}
