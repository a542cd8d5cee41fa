//! A whole bot, from a movement and a gun.

use tankard_bot_api::{Bot, Tank};

use super::{Enemy, Gun, lock_radar, shoot};

const BULLET_POWER: f64 = 2.0;

/// A way of driving. Each round starts with a new value.
pub trait Movement: Default + Send {
    fn start_round(&mut self, _tank: &mut Tank) {}

    /// Called in every turn in which there is an enemy.
    fn steer(&mut self, tank: &mut Tank, enemy: &Enemy);
}

#[derive(Default)]
pub struct StandStill;

impl Movement for StandStill {
    fn steer(&mut self, _: &mut Tank, _: &Enemy) {}
}

/// Locks its radar on one enemy, moves by `M` and aims by `G`.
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
