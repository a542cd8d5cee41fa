//! A bullet, from the gun to the end of its explosion.

use crate::geometry::{Point, Segment};
use crate::math::sin_cos;
use crate::{BulletState, physics};

/// A bullet in flight, or an explosion.
///
/// Explosions do no harm, but they lengthen the lists that get shuffled, and so change the battle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bullet {
    pub id: i32,
    pub owner: usize,
    pub victim: Option<usize>,
    pub state: BulletState,
    pub position: Point,
    pub heading: f64,
    pub power: f64,
    pub color: u32,
    /// The turns since it was fired, or since it stopped.
    pub frame: u32,
    /// Its latest step. Before the first, it is a point that crosses nothing.
    pub path: Segment,
    /// Whether its owner has been told that it stopped.
    pub end_reported: bool,
    /// How far it moves in one turn.
    stride: Point,
}

impl Bullet {
    pub fn new(owner: usize, position: Point, heading: f64, power: f64, color: u32) -> Bullet {
        let (speed, (sin, cos)) = (physics::bullet_speed(power), sin_cos(heading));
        Bullet {
            id: 0,
            owner,
            victim: None,
            state: BulletState::Fired,
            position,
            heading,
            power,
            color,
            frame: 0,
            path: Segment::default(),
            end_reported: false,
            stride: Point { x: speed * sin, y: speed * cos },
        }
    }

    pub fn is_flying(&self) -> bool {
        matches!(self.state, BulletState::Fired | BulletState::Moving)
    }

    pub fn fly(&mut self) {
        let from = self.position;
        self.position = Point { x: from.x + self.stride.x, y: from.y + self.stride.y };
        self.path = Segment { from, to: self.position };
        self.state = BulletState::Moving;
    }

    pub fn stop(&mut self, state: BulletState) {
        self.state = state;
        self.frame = 0;
    }

    /// Whether its explosion has played to the end.
    pub fn has_finished_exploding(&self) -> bool {
        !self.is_flying() && self.frame >= if self.state == BulletState::Exploded { 71 } else { 17 }
    }
}
