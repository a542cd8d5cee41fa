//! A whole bot, from a movement and a gun.

use tankard_bot_api::{Bot, Tank};

use super::{Enemy, Gun, lock_radar, shoot};

const BULLET_POWER: f64 = 2.0;

/// A way of driving, for a [`Duelist`]. Each round starts with a new value.
pub trait Movement: Default + Send {
    /// Prepares for a round, before its first turn. By default it does nothing.
    fn start_round(&mut self, _tank: &mut Tank) {}

    /// Gives this turn's orders to drive and turn. It is called in every turn in which an enemy is
    /// known, whether or not that turn scanned it.
    fn steer(&mut self, tank: &mut Tank, enemy: &Enemy);
}

/// The movement that stays where it starts.
#[derive(Default)]
pub struct StandStill;

impl Movement for StandStill {
    fn steer(&mut self, _: &mut Tank, _: &Enemy) {}
}

/// A whole bot that locks its radar on one enemy, moves by the [`Movement`] `M`, and fires at power
/// 2 with the [`Gun`] `G`.
#[derive(Default)]
pub struct Duelist<M, G> {
    movement: M,
    gun: G,
    enemy: Option<Enemy>,
}

impl<M: Movement, G: Gun> Bot for Duelist<M, G> {
    fn start_round(&mut self, tank: &mut Tank) {
        tank.adjust_gun_for_body(true);
        tank.adjust_radar_for_gun(true);
        tank.adjust_radar_for_body(true);
        self.enemy = None;
        self.movement = M::default();
        self.movement.start_round(tank);
        self.gun.start_round();
    }

    fn turn(&mut self, tank: &mut Tank) {
        Enemy::track(&mut self.enemy, tank);
        lock_radar(tank, self.enemy.as_ref());
        let Some(enemy) = &self.enemy else { return tank.drive(0.0) };
        self.movement.steer(tank, enemy);
        if enemy.seen_at == tank.time() {
            shoot(tank, &mut self.gun, enemy, BULLET_POWER);
        }
    }
}
