//! What is known of one enemy.

use tankard_bot_api::math::relative_angle;
use tankard_bot_api::physics::{
    MAX_BULLET_POWER, MIN_BULLET_POWER, ROBOT_HIT_DAMAGE, bullet_damage, bullet_hit_bonus, gun_heat,
};
use tankard_bot_api::{Event, Name, Point, Scan, Tank};

use super::project;

const STARTING_GUN_HEAT: f64 = 3.0;
const ROUNDING: f64 = 0.001;

/// An enemy as it was last scanned, with what its energy gives away about its gun.
#[derive(Clone, Debug)]
pub struct Enemy {
    pub name: Name,
    pub seen_at: u32,
    pub position: Point,
    /// The direction from us to it.
    pub bearing: f64,
    pub distance: f64,
    pub heading: f64,
    pub velocity: f64,
    /// How far its body turns in one turn.
    pub turn_rate: f64,
    pub energy: f64,
    /// The power of its last bullet.
    pub bullet_power: f64,
    /// The time, not a whole turn, at which its gun is cold.
    pub gun_cold_at: f64,
}

impl Enemy {
    /// Reads the turn's events. It follows the first robot that is scanned, until that one dies.
    pub fn track(known: &mut Option<Enemy>, tank: &Tank) {
        for event in tank.events() {
            match (&mut *known, event) {
                (None, Event::Scanned(scan)) if !tank.is_teammate(scan.name) => {
                    known.insert(Enemy::new(tank, &scan)).see(tank, &scan);
                }
                (Some(enemy), Event::RobotDied { name }) if *name == enemy.name => *known = None,
                (Some(enemy), event) => enemy.hear(tank, event),
                (None, _) => {}
            }
        }
    }

    fn new(tank: &Tank, scan: &Scan) -> Enemy {
        Enemy {
            name: scan.name.clone(),
            seen_at: tank.time(),
            position: Point::default(),
            bearing: 0.0,
            distance: 0.0,
            heading: scan.heading,
            velocity: 0.0,
            turn_rate: 0.0,
            energy: scan.energy,
            bullet_power: 2.0,
            gun_cold_at: STARTING_GUN_HEAT / tank.rules().gun_cooling_rate,
        }
    }

    /// Books the changes in its energy that we can explain, so that the rest stand out.
    fn hear(&mut self, tank: &Tank, event: Event) {
        match event {
            Event::BulletHit { name, bullet, .. } if *name == self.name => {
                self.energy -= bullet_damage(bullet.power);
            }
            Event::HitRobot { name, .. } if *name == self.name => self.energy -= ROBOT_HIT_DAMAGE,
            Event::HitByBullet { bullet, .. } if *bullet.owner == self.name => {
                self.energy += bullet_hit_bonus(bullet.power);
            }
            Event::Scanned(scan) if *scan.name == self.name => self.see(tank, &scan),
            _ => {}
        }
    }

    fn see(&mut self, tank: &Tank, scan: &Scan) {
        self.notice_shot(tank, self.energy - scan.energy);
        let elapsed = f64::from((tank.time() - self.seen_at).max(1));
        self.turn_rate = relative_angle(scan.heading - self.heading) / elapsed;
        self.seen_at = tank.time();
        self.bearing = tank.heading() + scan.bearing;
        self.distance = scan.distance;
        self.position = project(tank.position(), self.bearing, scan.distance);
        self.heading = scan.heading;
        self.velocity = scan.velocity;
        self.energy = scan.energy;
    }

    /// A drop the size of a bullet's power, once its gun is cold, is a shot fired in the last turn.
    fn notice_shot(&mut self, tank: &Tank, drop: f64) {
        let now = f64::from(tank.time());
        let is_a_power = drop > MIN_BULLET_POWER - ROUNDING && drop < MAX_BULLET_POWER + ROUNDING;
        if is_a_power && now >= self.gun_cold_at {
            self.bullet_power = drop;
            self.gun_cold_at = now - 1.0 + gun_heat(drop) / tank.rules().gun_cooling_rate;
        }
    }
}
