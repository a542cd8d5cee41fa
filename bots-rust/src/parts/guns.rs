//! Guns that assume that the enemy keeps doing what it does.

use tankard_bot_api::Tank;
use tankard_bot_api::math::{asin, relative_angle, sin};
use tankard_bot_api::physics::{ROBOT_SIZE, bullet_speed};

use super::{Enemy, bearing, distance, project, wall_distance};

/// A way of aiming. One value lasts for a whole battle, so it can learn.
pub trait Gun: Send {
    /// Forgets what held only for the last round. By default it does nothing.
    fn start_round(&mut self) {}

    /// The heading on which to fire a bullet of this power, in radians clockwise from north. A
    /// [`Duelist`](super::Duelist) asks in every turn that scans the enemy.
    fn aim(&mut self, tank: &Tank, enemy: &Enemy, power: f64) -> f64;
}

/// Fires if the gun has reached its last aim, and aims again. It never spends its last energy.
pub fn shoot(tank: &mut Tank, gun: &mut impl Gun, enemy: &Enemy, power: f64) {
    let heading = gun.aim(tank, enemy, power);
    if tank.remaining().gun_turn == 0.0 && tank.energy() > power {
        tank.fire(power);
    }
    tank.turn_gun(relative_angle(heading - tank.gun_heading()));
}

/// A gun that aims at where the enemy is.
#[derive(Default)]
pub struct HeadOnGun;

impl Gun for HeadOnGun {
    fn aim(&mut self, _: &Tank, enemy: &Enemy, _: f64) -> f64 {
        enemy.bearing
    }
}

/// A gun that aims at where the enemy will be if it keeps its velocity and heading.
#[derive(Default)]
pub struct LinearGun;

impl Gun for LinearGun {
    fn aim(&mut self, _: &Tank, enemy: &Enemy, power: f64) -> f64 {
        // To meet it, the bullet must cross the line of sight as fast as the enemy does.
        let sideways = enemy.velocity * sin(enemy.heading - enemy.bearing);
        enemy.bearing + asin(sideways / bullet_speed(power))
    }
}

/// A gun that aims at where the enemy will be if it keeps its velocity and rate of turn, until a
/// wall stops it.
#[derive(Default)]
pub struct CircularGun;

impl Gun for CircularGun {
    fn aim(&mut self, tank: &Tank, enemy: &Enemy, power: f64) -> f64 {
        let (mut position, mut heading, mut flown) = (enemy.position, enemy.heading, 0.0);
        while flown < distance(tank.position(), position) {
            heading += enemy.turn_rate;
            let next = project(position, heading, enemy.velocity);
            if wall_distance(tank, next) < ROBOT_SIZE / 2.0 {
                break;
            }
            position = next;
            flown += bullet_speed(power);
        }
        bearing(tank.position(), position)
    }
}
