//! Keeping the radar on one robot.

use std::f64::consts::TAU;

use tankard_bot_api::Tank;
use tankard_bot_api::math::relative_angle;
use tankard_bot_api::physics::ROBOT_SIZE;

use super::Enemy;

/// Sweeps a little past the enemy, so that it is seen in every turn. Without one, it searches.
///
/// The radar must be adjusted for the body's and the gun's turns.
pub fn lock_radar(tank: &mut Tank, enemy: Option<&Enemy>) {
    match enemy {
        Some(enemy) if enemy.seen_at == tank.time() => {
            let turn = relative_angle(enemy.bearing - tank.radar_heading());
            let overshoot = ROBOT_SIZE / enemy.distance;
            tank.turn_radar(if turn < 0.0 { turn - overshoot } else { turn + overshoot });
        }
        _ => tank.turn_radar(TAU),
    }
}
