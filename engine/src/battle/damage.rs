//! Energy, death, and the points that they earn.

use super::Battle;
use crate::bullet::Bullet;
use crate::physics::ROBOT_HIT_DAMAGE;
use crate::{BulletState, Event, RobotState};

#[derive(Clone, Copy)]
pub(super) enum Weapon {
    Bullet,
    Ram,
}

impl Battle {
    /// Adds to a robot's energy, or takes from it. A loss counts as activity.
    pub(super) fn change_energy(&mut self, index: usize, change: f64) {
        let robot = &mut self.robots[index];
        if change < 0.0 || !robot.round.gains_no_energy {
            let (before, after) = (robot.round.energy, robot.round.energy + change);
            robot.set_energy(after);
            self.note_energy_lost(before - after);
        }
    }

    fn note_energy_lost(&mut self, energy: f64) {
        self.energy_lost += energy.max(0.0);
        while self.energy_lost >= 10.0 {
            self.energy_lost -= 10.0;
            self.inactive_turns = 0;
        }
    }

    /// Takes all of a misbehaving robot's energy for the rest of the round.
    pub(super) fn drain(&mut self, index: usize) {
        self.note_energy_lost(self.robots[index].round.energy);
        self.robots[index].set_energy(0.0);
        self.robots[index].round.gains_no_energy = true;
    }

    /// Kills a robot and voids its points for the round.
    pub(super) fn disqualify(&mut self, index: usize) {
        self.kill(index);
        let round = &mut self.robots[index].round;
        round.score = Default::default();
        round.damage_dealt.fill(0.0);
        round.scores_nothing = true;
    }

    /// Kills a robot. A leader's death costs each living teammate 30 energy.
    pub(super) fn kill(&mut self, index: usize) {
        self.note_energy_lost(10.0);
        if self.robots[index].is_alive() {
            self.robots[index].queue_event(Event::Death);
            if self.roster.is_leader(index) {
                for teammate in self.roster.entrant_robots(index).skip(1) {
                    if self.robots[teammate].is_alive() {
                        self.change_energy(teammate, -30.0);
                        self.add_explosion(index, teammate, BulletState::HitVictim, 4.0);
                    }
                }
            }
            self.newly_dead.push(index);
            self.add_explosion(index, index, BulletState::Exploded, 1.0);
        }
        self.change_energy(index, -self.robots[index].round.energy);
        self.robots[index].round.state = RobotState::Dead;
    }

    /// Adds an explosion at the victim's position. Classic lists these among the bullets.
    fn add_explosion(&mut self, owner: usize, victim: usize, state: BulletState, power: f64) {
        let color = self.robots[owner].colors.bullet;
        let mut explosion = Bullet::new(owner, self.robots[victim].position, 0.0, power, color);
        explosion.victim = Some(victim);
        explosion.stop(state);
        self.bullets.push(explosion);
    }

    fn earns_points(&self, attacker: usize, victim: usize) -> bool {
        !(self.robots[attacker].round.scores_nothing
            || self.robots[victim].sentry
            || self.roster.are_teammates(attacker, victim))
    }

    /// Gives the attacker its points for this damage, and counts the damage toward a kill bonus.
    pub(super) fn credit_damage(
        &mut self,
        attacker: usize,
        victim: usize,
        weapon: Weapon,
        damage: f64,
    ) {
        if self.earns_points(attacker, victim) {
            let round = &mut self.robots[attacker].round;
            round.damage_dealt[victim] += damage;
            match weapon {
                Weapon::Bullet => round.score.bullet_damage += damage,
                Weapon::Ram => round.score.ram_damage += 2.0 * ROBOT_HIT_DAMAGE,
            }
        }
    }

    /// Kills the victim if it has no energy left. The attacker's bonus is a share of all the damage
    /// that it and its teammates did to the victim.
    pub(super) fn kill_if_out_of_energy(&mut self, attacker: usize, victim: usize, weapon: Weapon) {
        if self.robots[victim].round.energy > 0.0 {
            return;
        }
        self.kill(victim);
        if !self.earns_points(attacker, victim) {
            return;
        }
        let (share, label) = match weapon {
            Weapon::Bullet => (0.2, "Bonus"),
            Weapon::Ram => (0.3, "Ram bonus"),
        };
        let members = &self.robots[self.roster.entrant_robots(attacker)];
        let bonus =
            members.iter().fold(0.0, |sum, robot| sum + robot.round.damage_dealt[victim] * share);
        let score = &mut self.robots[attacker].round.score;
        match weapon {
            Weapon::Bullet => score.bullet_bonus += bonus,
            Weapon::Ram => score.ram_bonus += bonus,
        }
        if bonus > 0.0 {
            let name = self.roster.text_of(self.name_seen_by(attacker, victim));
            let points = (bonus + 0.5).floor();
            self.notices.push((attacker, format!("SYSTEM: {label} for killing {name}: {points}")));
        }
    }
}
