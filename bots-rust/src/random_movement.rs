//! A movement that is random, so that a gun has little to learn.

use std::f64::consts::PI;

use tankard_bot_api::physics::{MAX_VELOCITY, bullet_speed};
use tankard_bot_api::{Point, Tank};

use crate::parts::{
    Enemy, Movement, bearing, distance, drive_along, orbit, project, wall_distance,
};

/// The least distance from a destination to a wall.
const WALL_ROOM: f64 = 50.0;
/// The distance at which a destination counts as reached.
const NEAR_ENOUGH: f64 = 20.0;
const TRIES: u32 = 50;
const MAX_SLANT: f64 = PI / 3.0;

/// A movement that drives to a random point that it can reach before a bullet does, at a random top
/// speed.
#[derive(Default)]
pub struct RandomMovement {
    destination: Point,
    give_up_at: f64,
    new_speed_at: u32,
}

impl Movement for RandomMovement {
    fn steer(&mut self, tank: &mut Tank, enemy: &Enemy) {
        if tank.time() >= self.new_speed_at {
            self.new_speed_at = tank.time() + 5 + tank.random().next_int(16);
            // Four draws in ten are over the limit, so it is often at full speed.
            let speed = 2.0 + 10.0 * tank.random().next_double();
            tank.set_max_velocity(speed.min(MAX_VELOCITY));
        }
        let (here, now) = (tank.position(), f64::from(tank.time()));
        if now >= self.give_up_at || distance(here, self.destination) < NEAR_ENOUGH {
            let flight_time = enemy.distance / bullet_speed(enemy.bullet_power);
            self.destination = pick_destination(tank, enemy, flight_time);
            self.give_up_at = now + flight_time;
        }
        drive_along(tank, bearing(here, self.destination), distance(here, self.destination));
    }
}

/// A random point that is clear of the walls, and that we can reach before a bullet does. If none
/// is found, the field's centre.
fn pick_destination(tank: &mut Tank, enemy: &Enemy, flight_time: f64) -> Point {
    for _ in 0..TRIES {
        let direction = if tank.random().next_bool() { 1.0 } else { -1.0 };
        // At most 60 degrees from square, so never straight at the enemy or away from it.
        let slant = (2.0 * tank.random().next_double() - 1.0) * MAX_SLANT;
        let turns = flight_time * tank.random().next_double();
        let point = project(tank.position(), orbit(enemy, direction) + slant, turns * MAX_VELOCITY);
        let bullet_turns = distance(enemy.position, point) / bullet_speed(enemy.bullet_power);
        if turns <= bullet_turns && wall_distance(tank, point) >= WALL_ROOM {
            return point;
        }
    }
    Point { x: f64::from(tank.rules().width) / 2.0, y: f64::from(tank.rules().height) / 2.0 }
}
