//! Firing, and what bullets hit.

use std::f64::consts::PI;

use super::Battle;
use super::damage::Weapon;
use crate::bullet::Bullet;
use crate::geometry::Point;
use crate::math::relative_angle;
use crate::random::DeferredShuffle;
use crate::{BulletInfo, BulletState, Event, Name, physics};

const BULLET_RADIUS: f64 = 3.0;

impl Battle {
    /// Fires each gun that is cool and has a shot waiting, and takes note of requests to scan.
    pub(super) fn fire_guns(&mut self) {
        for index in 0..self.robots.len() {
            let round = &mut self.robots[index].round;
            round.will_scan |= round.commands.scan;
            if !round.shots.is_empty() && round.gun_heat <= 0.0 && round.energy != 0.0 {
                self.fire(index);
            }
        }
    }

    fn fire(&mut self, index: usize) {
        let robot = &mut self.robots[index];
        let shot = robot.round.shots.remove(0);
        let power = physics::affordable_power(shot.power, robot.round.energy);
        let assisted =
            shot.assisted_heading.filter(|_| robot.radar_followed_gun && !robot.advanced);
        let heading = assisted.unwrap_or(robot.gun_heading);
        let mut bullet = Bullet::new(index, robot.position, heading, power, robot.colors.bullet);
        bullet.id = shot.id;
        robot.round.gun_heat += physics::gun_heat(power);
        self.change_energy(index, -power);
        // With a second shot waiting, classic meets a hot gun and forgets the first bullet.
        if self.robots[index].round.shots.is_empty() {
            self.digest.add_shot(&bullet);
            self.bullets.push(bullet);
        }
    }

    /// Moves each bullet by one turn, and removes those whose explosions are over.
    pub(super) fn move_bullets(&mut self) {
        let mut removed = 0;
        self.in_random_order(self.bullets.len(), |battle, index| {
            let robots = battle.random.defer_shuffle(battle.robots.len());
            let bullets = battle.random.defer_shuffle(battle.bullets.len() - removed);
            let bullet = &mut battle.bullets[index];
            bullet.frame += 1;
            if bullet.is_flying() {
                battle.fly(index, robots, bullets);
            } else if bullet.state == BulletState::Exploded {
                bullet.position = battle.robots[bullet.owner].position;
            }
            battle.report_to_owner(index);
            if battle.bullets[index].has_finished_exploding() {
                battle.bullets[index].state = BulletState::Inactive;
                removed += 1;
            }
        });
        if removed > 0 {
            self.bullets.retain(|bullet| bullet.state != BulletState::Inactive);
        }
    }

    /// Moves one bullet, and stops it at a wall, robot or bullet. The shuffles decide which one it
    /// hits if it meets several.
    #[inline]
    fn fly(&mut self, index: usize, robots: DeferredShuffle, bullets: DeferredShuffle) {
        let bullet = &mut self.bullets[index];
        bullet.fly();
        let (owner, path) = (bullet.owner, bullet.path);
        let leaves =
            |at: f64, size: u32| at - BULLET_RADIUS <= 0.0 || at + BULLET_RADIUS >= size.into();
        if leaves(path.to.x, self.rules.width) || leaves(path.to.y, self.rules.height) {
            bullet.stop(BulletState::HitWall);
            let bullet = self.seen_by_owner(index);
            return self.robots[owner].queue_event(Event::BulletMissed { bullet });
        }
        self.for_each_touched(
            owner,
            robots,
            |robot| robot.hitbox.touches(&path),
            |battle, victim| {
                if battle.bullets[index].is_flying() {
                    battle.hit_robot(index, victim);
                }
            },
        );
        if self.bullets[index].is_flying()
            && let Some(other) = self.first_crossed(index, bullets)
        {
            self.hit_bullet(index, other);
        }
    }

    /// The first bullet, in the order of `shuffle`, that this one collides with.
    #[inline]
    fn first_crossed(&mut self, index: usize, shuffle: DeferredShuffle) -> Option<usize> {
        let bullet = &self.bullets[index];
        let collides = |other: &Bullet| {
            bullet.path.crosses(&other.path)
                && other.owner != bullet.owner
                && other.is_flying()
                && !([bullet.owner, other.owner].iter().any(|&owner| self.robots[owner].sentry)
                    && is_in_safe_zone(&self.rules, bullet.position))
        };
        if !self.bullets.iter().any(collides) {
            return None;
        }
        let listed = || {
            self.bullets
                .iter()
                .enumerate()
                .filter(|(_, other)| other.state != BulletState::Inactive)
        };
        let crossed = listed().enumerate().filter(|(_, (_, other))| collides(other));
        let places = &mut self.scratch.touched;
        places.extend(crossed.map(|(place, _)| place));
        shuffle.arrange(places, &mut self.scratch.shuffled);
        let first = listed().nth(places[0]).map(|(other, _)| other);
        places.clear();
        first
    }

    fn hit_bullet(&mut self, one: usize, other: usize) {
        for index in [one, other] {
            let bullet = &mut self.bullets[index];
            bullet.stop(BulletState::HitBullet);
            bullet.position = bullet.path.from;
        }
        for (own, theirs) in [(one, other), (other, one)] {
            let event = Event::BulletHitBullet {
                bullet: self.seen_by_owner(own),
                other: self.seen_by_target(theirs),
            };
            self.robots[self.bullets[own].owner].queue_event(event);
        }
    }

    fn hit_robot(&mut self, index: usize, victim: usize) {
        self.bullets[index].stop(BulletState::HitVictim);
        self.bullets[index].victim = Some(victim);
        let Bullet { owner, power, heading, path, .. } = self.bullets[index];
        let victim_is_sentry = self.robots[victim].sentry;
        let harmless = self.robots[owner].sentry
            && (victim_is_sentry || is_in_safe_zone(&self.rules, path.to));
        let damage = if harmless { 0.0 } else { physics::bullet_damage(power) };
        self.credit_damage(
            owner,
            victim,
            Weapon::Bullet,
            damage.min(self.robots[victim].round.energy),
        );
        self.change_energy(victim, -damage);
        self.kill_if_out_of_energy(owner, victim, Weapon::Bullet);
        if !victim_is_sentry {
            self.change_energy(owner, physics::bullet_hit_bonus(power));
        }

        let bearing = relative_angle(heading + PI - self.robots[victim].heading);
        let bullet = self.seen_by_target(index);
        self.robots[victim].queue_event(Event::HitByBullet { bearing, bullet });
        let (name, energy) = (self.name_seen_by(owner, victim), self.robots[victim].round.energy);
        let bullet = self.seen_by_owner(index);
        self.robots[owner].queue_event(Event::BulletHit { name, energy, bullet });
        if self.robots[victim].hitbox.contains(path.from) {
            self.bullets[index].position = path.from;
        }
    }

    /// Puts the bullet's latest state in its owner's inbox, in place of any that is still unread.
    #[inline]
    fn report_to_owner(&mut self, index: usize) {
        let bullet = &mut self.bullets[index];
        let owner = bullet.owner;
        if bullet.end_reported || !self.robots[owner].is_alive() || !self.robots[owner].is_running()
        {
            return;
        }
        bullet.end_reported = !bullet.is_flying();
        let latest = self.seen_by_owner(index);
        let unread = &mut self.robots[owner].inbox.bullets;
        match unread.iter_mut().find(|older| older.id == latest.id) {
            Some(older) => *older = latest,
            None => unread.push(latest),
        }
    }

    /// The bullet as its owner is told of it.
    #[inline]
    fn seen_by_owner(&self, index: usize) -> BulletInfo {
        let bullet = &self.bullets[index];
        BulletInfo {
            id: bullet.id,
            owner: Name { robot: bullet.owner, hidden: false },
            victim: bullet.victim.map(|victim| self.name_seen_by(bullet.owner, victim)),
            x: bullet.position.x,
            y: bullet.position.y,
            heading: bullet.heading,
            power: bullet.power,
            active: bullet.is_flying(),
        }
    }

    /// The bullet as it is told to the robot that it hit, or whose bullet it hit.
    ///
    /// Classic hides the owner's name as the owner itself would see it, so a team member's shows.
    fn seen_by_target(&self, index: usize) -> BulletInfo {
        let Bullet { owner, victim, .. } = self.bullets[index];
        BulletInfo {
            owner: self.name_seen_by(owner, owner),
            victim: victim.map(|robot| Name { robot, hidden: false }),
            ..self.seen_by_owner(index)
        }
    }
}

/// Whether the point is in the middle of the field, where sentries' bullets do no harm.
fn is_in_safe_zone(rules: &crate::Rules, point: Point) -> bool {
    let border = f64::from(rules.sentry_border_size);
    let inside = |at: f64, size: u32| at > border && at < f64::from(size) - border;
    inside(point.x, rules.width) && inside(point.y, rules.height)
}
