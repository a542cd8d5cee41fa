//! Orbiting without ever turning back.

use tankard_bot_api::Tank;

use crate::parts::{Enemy, Movement, drive_along, orbit, smooth};

/// Goes round the enemy at full speed, feeling for walls with a stick and sliding along them.
#[derive(Default)]
pub struct WallSmoother {
    direction: f64,
    stick: f64,
}

impl Movement for WallSmoother {
    fn start_round(&mut self, tank: &mut Tank) {
        self.direction = if tank.random().next_bool() { 1.0 } else { -1.0 };
        self.stick = 120.0 + 30.0 * tank.random().next_double();
    }

    fn steer(&mut self, tank: &mut Tank, enemy: &Enemy) {
        let course = smooth(tank, orbit(enemy, self.direction), self.direction, self.stick);
        drive_along(tank, course, 100.0);
    }
}
