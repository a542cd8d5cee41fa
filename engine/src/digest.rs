//! A fingerprint of a whole battle.

use xxhash_rust::xxh3::Xxh3Default;

use crate::bullet::Bullet;
use crate::robot::Robot;

/// A running XXH3-128 hash of a battle's state, as little-endian words. What goes in is fixed for
/// each rules version.
///
/// A bullet goes in once, as it is fired, since its flight follows from that and from the robots.
#[derive(Clone, Default)]
pub(crate) struct Digest {
    hasher: Xxh3Default,
    /// The bytes that are not hashed yet. They are gathered because the hasher is quickest on long
    /// inputs.
    pending: Vec<u8>,
}

impl Digest {
    pub fn add_turn(&mut self, robots: &[Robot], bullets: usize) {
        for robot in robots {
            let (at, round) = (robot.position, &robot.round);
            self.add([at.x, at.y, robot.heading, robot.gun_heading, robot.radar_heading]);
            self.add([round.energy, round.velocity, round.gun_heat, f64::from(round.state as u8)]);
        }
        self.add([bullets as f64]);
        if self.pending.len() >= 4096 {
            self.hasher.update(&self.pending);
            self.pending.clear();
        }
    }

    pub fn add_shot(&mut self, bullet: &Bullet) {
        self.add([bullet.owner as f64, bullet.heading, bullet.power]);
    }

    #[inline]
    pub fn add<const N: usize>(&mut self, words: [f64; N]) {
        self.pending.extend_from_slice(words.map(f64::to_le_bytes).as_flattened());
    }

    pub fn hex(&self) -> String {
        let mut hasher = self.hasher.clone();
        hasher.update(&self.pending);
        format!("{:032x}", hasher.digest128())
    }
}
