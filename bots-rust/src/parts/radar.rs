//! Keeping the radar on one robot.

use std::f64::consts::TAU;

use tankard_bot_api::Tank;
use tankard_bot_api::math::relative_angle;
use tankard_bot_api::physics::ROBOT_SIZE;

use super::Enemy;

/// Turns the radar a little past the enemy, so that it is seen in every turn. If there is no enemy,
/// or this turn did not scan it, the radar spins to search.
///
/// Turn on [`Tank::adjust_radar_for_body`] and [`Tank::adjust_radar_for_gun`] first.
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
