//! Movements that go in bursts, so that the velocity that a gun sees says little of where we will
//! be.

use tankard_bot_api::physics::{DECELERATION, bullet_speed};
use tankard_bot_api::{Event, Tank};

use crate::parts::{Enemy, Movement, go_round, wall_distance};

/// The least distance from a wall at which to brake: 100 to stand clear, and 12 to roll on.
const STOPPING_ROOM: f64 = 112.0;

/// A movement that goes for 15 to 30 turns and stops for 5 to 15. When hit, it reverses, and
/// switches between going and standing.
pub struct StopAndGo {
    moving: bool,
    turns_left: u32,
    direction: f64,
}

impl Default for StopAndGo {
    fn default() -> StopAndGo {
        StopAndGo { moving: false, turns_left: 0, direction: 1.0 }
    }
}

impl Movement for StopAndGo {
    fn steer(&mut self, tank: &mut Tank, enemy: &Enemy) {
        let was_hit = tank.events().any(|event| matches!(event, Event::HitByBullet { .. }));
        let mut reverse = was_hit;
        let time_to_change = was_hit || self.turns_left == 0;
        if time_to_change && !self.moving {
            self.moving = true;
            self.turns_left = 15 + tank.random().next_int(16);
        } else if time_to_change && may_stop(tank) {
            self.moving = false;
            self.turns_left = 5 + tank.random().next_int(11);
            reverse |= tank.random().next_double() < 0.3;
        }
        self.turns_left = self.turns_left.saturating_sub(1);
        let direction = if reverse { -self.direction } else { self.direction };
        self.direction = go_round(tank, enemy, direction, self.moving);
    }
}

/// A movement that stops just as the enemy is about to fire, and goes as soon as it has.
pub struct TimedStopAndGo {
    moving: bool,
    direction: f64,
}

/// The turns that it takes to get out of a bullet's way from a standstill.
const TURNS_TO_DODGE: f64 = 8.0;
/// The most turns to stand and wait for an enemy that holds its fire.
const MAX_WAIT_TURNS: f64 = 15.0;

impl Default for TimedStopAndGo {
    fn default() -> TimedStopAndGo {
        TimedStopAndGo { moving: true, direction: 1.0 }
    }
}

impl Movement for TimedStopAndGo {
    fn steer(&mut self, tank: &mut Tank, enemy: &Enemy) {
        let turns_to_shot = enemy.gun_cold_at - f64::from(tank.time());
        // The enemy takes aim one turn before it fires, and must see us standing by then.
        let turns_to_stop = tank.velocity().abs() / DECELERATION + 2.0;
        let flight_time = enemy.distance / bullet_speed(enemy.bullet_power);
        let shot_is_due = turns_to_shot > -MAX_WAIT_TURNS && turns_to_shot <= turns_to_stop;
        let stop = shot_is_due && flight_time > TURNS_TO_DODGE && (!self.moving || may_stop(tank));
        self.moving = !stop;
        self.direction = go_round(tank, enemy, self.direction, self.moving);
    }
}

fn may_stop(tank: &Tank) -> bool {
    wall_distance(tank, tank.position()) > STOPPING_ROOM
}
