//! What is known of one enemy.

use tankard_bot_api::math::relative_angle;
use tankard_bot_api::physics::{
    MAX_BULLET_POWER, MIN_BULLET_POWER, ROBOT_HIT_DAMAGE, bullet_damage, bullet_hit_bonus, gun_heat,
};
use tankard_bot_api::{Event, Name, Point, Scan, Tank};

use super::project;

const STARTING_GUN_HEAT: f64 = 3.0;
/// The error allowed when a drop in energy is compared with a bullet's power.
const ROUNDING: f64 = 0.001;

/// An enemy as it was last scanned, with what its energy gives away about its gun.
#[derive(Clone, Debug)]
pub struct Enemy {
    /// Its name, as scans give it.
    pub name: Name,
    /// The turn of the round in which it was last scanned.
    pub seen_at: u32,
    /// Where its centre was.
    pub position: Point,
    /// The direction from us to it, in radians clockwise from north. Unlike a scan's bearing, it is
    /// not relative to our body. It can be from -π to 3π.
    pub bearing: f64,
    /// The distance from our centre to its centre.
    pub distance: f64,
    /// Where its body pointed, in radians clockwise from north.
    pub heading: f64,
    /// Its speed along its heading, from -8 to 8 units a turn. Negative is backwards.
    pub velocity: f64,
    /// How far its body turned per turn between the last two scans, in radians. Positive is
    /// clockwise.
    pub turn_rate: f64,
    /// Its energy at the last scan, corrected for the hits between it and us since then.
    pub energy: f64,
    /// The power of its last bullet, or 2 until it is seen to fire.
    pub bullet_power: f64,
    /// The turn of the round, with a fraction, at which its gun can fire again.
    pub gun_cold_at: f64,
}

impl Enemy {
    /// Updates `known` from the turn's events. Call it once in every turn, and set `known` to
    /// `None` when a round starts.
    ///
    /// It follows the first robot that is scanned and is no teammate. When that robot dies, `known`
    /// is `None` until another is scanned.
    pub fn track(known: &mut Option<Enemy>, tank: &Tank) {
        for event in tank.events() {
            match (&mut *known, event) {
                (None, Event::Scanned(scan)) if !tank.is_teammate(scan.name) => {
                    known.insert(Enemy::new(tank, &scan)).note_scan(tank, &scan);
                }
                (Some(enemy), Event::RobotDied { name }) if *name == enemy.name => *known = None,
                (Some(enemy), event) => enemy.note_event(tank, event),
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

    /// Takes in an event about this enemy. Changes in its energy that we can explain are counted,
    /// so that only its shots are left to explain a drop.
    fn note_event(&mut self, tank: &Tank, event: Event) {
        match event {
            Event::BulletHit { name, bullet, .. } if *name == self.name => {
                self.energy -= bullet_damage(bullet.power);
            }
            Event::HitRobot { name, .. } if *name == self.name => self.energy -= ROBOT_HIT_DAMAGE,
            Event::HitByBullet { bullet, .. } if *bullet.owner == self.name => {
                self.energy += bullet_hit_bonus(bullet.power);
            }
            Event::Scanned(scan) if *scan.name == self.name => self.note_scan(tank, &scan),
            _ => {}
        }
    }

    fn note_scan(&mut self, tank: &Tank, scan: &Scan) {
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

    /// Notes a shot fired in the last turn, if the enemy's gun was cold and its energy has dropped
    /// by a bullet's power.
    fn notice_shot(&mut self, tank: &Tank, drop: f64) {
        let now = f64::from(tank.time());
        let is_a_power = drop > MIN_BULLET_POWER - ROUNDING && drop < MAX_BULLET_POWER + ROUNDING;
        if is_a_power && now >= self.gun_cold_at {
            self.bullet_power = drop;
            self.gun_cold_at = now - 1.0 + gun_heat(drop) / tank.rules().gun_cooling_rate;
        }
    }
}
