//! Moving the robots, and ramming.

use std::f64::consts::{FRAC_PI_2, PI};

use super::Battle;
use super::damage::Weapon;
use crate::math::{atan2, relative_angle};
use crate::physics::ROBOT_HIT_DAMAGE;
use crate::random::DeferredShuffle;
use crate::robot::Robot;
use crate::{Event, RobotState};

impl Battle {
    pub(super) fn move_robots(&mut self) {
        let is_inactive = self.inactive_turns > self.rules.inactivity_time;
        self.in_random_order(self.robots.len(), |battle, index| {
            let others = battle.random.defer_shuffle(battle.robots.len());
            if battle.robots[index].is_alive() {
                battle.move_robot(index, others);
                if is_inactive {
                    battle.penalize_inactivity(index);
                }
            }
        });
        // A rammer's box stays where it struck until everyone has moved.
        for robot in
            self.robots.iter_mut().filter(|robot| robot.round.state == RobotState::HitRobot)
        {
            robot.move_to(robot.position);
        }
    }

    #[inline]
    fn move_robot(&mut self, index: usize, others: DeferredShuffle) {
        let pose =
            |robot: &Robot| (robot.position, robot.heading, robot.gun_heading, robot.radar_heading);
        let robot = &mut self.robots[index];
        let before = pose(robot);
        robot.round.state = RobotState::Active;
        robot.round.gun_heat = (robot.round.gun_heat - self.rules.gun_cooling_rate).max(0.0);
        robot.round.previous_radar_heading = robot.radar_heading;
        robot.round.radar_was_on_gun = robot.radar_heading == robot.gun_heading;
        robot.turn();
        robot.drive();
        robot.keep_within_walls(&self.rules);
        robot.round.ramming = false;
        let hitbox = robot.hitbox;
        self.for_each_touched(
            index,
            others,
            |other| hitbox.overlaps(&other.hitbox),
            |battle, other| battle.collide(index, other),
        );
        let robot = &mut self.robots[index];
        robot.round.will_scan |= pose(robot) != before;
    }

    /// Handles a robot whose box overlaps another's. If it is driving toward the other, it has
    /// rammed it: it is put back, and both are hurt.
    fn collide(&mut self, index: usize, other: usize) {
        let target = self.robots[other].position;
        let robot = &mut self.robots[index];
        let direction = atan2(target.x - robot.position.x, target.y - robot.position.y);
        let bearing = relative_angle(direction - robot.heading);
        let (velocity, angle) = (robot.round.velocity, bearing.abs());
        if !(velocity > 0.0 && angle < FRAC_PI_2 || velocity < 0.0 && angle > FRAC_PI_2) {
            return;
        }
        let stride = robot.stride();
        robot.position.x -= stride.x;
        robot.position.y -= stride.y;
        robot.stop_dead();
        robot.round.ramming = true;
        robot.round.state = RobotState::HitRobot;

        self.credit_damage(index, other, Weapon::Ram, ROBOT_HIT_DAMAGE);
        self.change_energy(index, -ROBOT_HIT_DAMAGE);
        self.change_energy(other, -ROBOT_HIT_DAMAGE);
        self.kill_if_out_of_energy(index, other, Weapon::Ram);

        let (name, energy) = (self.name_seen_by(index, other), self.robots[other].round.energy);
        self.robots[index].queue_event(Event::HitRobot { name, bearing, energy, at_fault: true });
        // Classic hides the rammer's name as the rammer itself would see it.
        let (name, energy) = (self.name_seen_by(index, index), self.robots[index].round.energy);
        let bearing = relative_angle(PI + direction - self.robots[other].heading);
        self.robots[other].queue_event(Event::HitRobot { name, bearing, energy, at_fault: false });
    }

    /// Takes 0.1 energy from a robot, or kills one that has none, once the inactivity time is up.
    fn penalize_inactivity(&mut self, index: usize) {
        match self.robots[index].round.energy {
            0.0 => self.kill(index),
            energy if energy - 0.1 < 0.1 => self.robots[index].set_energy(0.0),
            energy => self.robots[index].set_energy(energy - 0.1),
        }
    }
}
