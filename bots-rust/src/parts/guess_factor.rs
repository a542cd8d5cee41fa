//! A gun that learns.

use tankard_bot_api::math::{asin, relative_angle, sin};
use tankard_bot_api::physics::{MAX_VELOCITY, bullet_speed};
use tankard_bot_api::{Point, Tank};

use super::{Enemy, Gun, bearing, distance};

/// The bin of guess factor 0, straight at the enemy. The bins run from -1 to 1.
const MIDDLE: u8 = 15;
const BINS: usize = 2 * MIDDLE as usize + 1;
/// The number of sideways speeds that are counted apart: standing, slow and fast.
const SEGMENTS: usize = 3;

/// A gun that learns: it aims at the guess factor at which the enemy has most often been.
///
/// A guess factor is an angle from the enemy's bearing, as a share of the furthest that it can get
/// before the bullet arrives: 1 is full speed ahead, and -1 full speed back.
pub struct GuessFactorGun {
    /// How often the enemy was in each bin, for each segment.
    visits: [[u32; BINS]; SEGMENTS],
    waves: Vec<Wave>,
    /// 1 if the enemy last went clockwise round us, or else -1.
    direction: f64,
}

/// The growing circle formed by every bullet that we could have fired in one turn.
struct Wave {
    origin: Point,
    fired_at: u32,
    speed: f64,
    bearing: f64,
    /// The angle from one bin to the next, with the sign of the enemy's direction.
    bin_angle: f64,
    segment: usize,
}

impl Default for GuessFactorGun {
    fn default() -> GuessFactorGun {
        GuessFactorGun { visits: [[0; BINS]; SEGMENTS], waves: Vec::new(), direction: 1.0 }
    }
}

impl GuessFactorGun {
    /// Counts where the enemy is on each wave that has reached it.
    fn learn(&mut self, tank: &Tank, enemy: &Enemy) {
        self.waves.retain(|wave| {
            let radius = wave.speed * f64::from(tank.time() - wave.fired_at);
            if radius < distance(wave.origin, enemy.position) {
                return true;
            }
            let angle = relative_angle(bearing(wave.origin, enemy.position) - wave.bearing);
            #[expect(clippy::cast_possible_truncation, reason = "it rounds to the nearest bin")]
            let bin = (f64::from(MIDDLE) + angle / wave.bin_angle + 0.5) as usize;
            self.visits[wave.segment][bin.min(BINS - 1)] += 1;
            false
        });
    }
}

impl Gun for GuessFactorGun {
    fn start_round(&mut self) {
        self.waves.clear();
        self.direction = 1.0;
    }

    fn aim(&mut self, tank: &Tank, enemy: &Enemy, power: f64) -> f64 {
        self.learn(tank, enemy);
        let sideways = enemy.velocity * sin(enemy.heading - enemy.bearing);
        if sideways != 0.0 {
            self.direction = sideways.signum();
        }
        let speed = bullet_speed(power);
        let bin_angle = self.direction * asin(MAX_VELOCITY / speed) / f64::from(MIDDLE);
        let segment = usize::from(sideways.abs() > 1.0) + usize::from(sideways.abs() > 6.0);
        let (origin, fired_at, bearing) = (tank.position(), tank.time(), enemy.bearing);
        self.waves.push(Wave { origin, fired_at, speed, bearing, bin_angle, segment });

        let visits = &self.visits[segment];
        let mut best = usize::from(MIDDLE);
        for (bin, &count) in visits.iter().enumerate() {
            if count > visits[best] {
                best = bin;
            }
        }
        bearing + (best as f64 - f64::from(MIDDLE)) * bin_angle
    }
}
