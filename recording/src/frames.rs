//! What there is to see of a battle, in terms that need no rules to be drawn.
//!
//! These types are stored with postcard, so a change to them is a new recording format.
//! `viewer/page/round.js` reads them as JSON.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};
use tankard_engine::physics::{MAX_BULLET_POWER, bullet_speed};
use tankard_engine::{BulletSnapshot, BulletState, RobotSnapshot, RobotState, Snapshot};

const COLUMNS: usize = 10;
/// A robot's states, each at the number that stands for it in a track.
pub const STATES: [RobotState; 4] =
    [RobotState::Active, RobotState::HitWall, RobotState::HitRobot, RobotState::Dead];
/// The steps in one unit of a bullet's heading, power and speed.
pub const SHOT_SCALE: f64 = 10_000.0;

/// The steps in one unit of x, y, heading, gun, radar, energy, score, state, velocity and gun
/// heat. A column with no steps is left out.
pub type Scales = [f64; COLUMNS];

/// The scales that are stored, which are enough to follow a battle: whole units, and 256
/// directions.
pub const COARSE: Scales = {
    let angle = 256.0 / TAU;
    [1.0, 1.0, angle, angle, angle, 10.0, 1.0, 1.0, 0.0, 0.0]
};

/// The scales that are as exact as the viewer's figures.
pub const FINE: Scales = {
    let angle = 3600.0 / TAU;
    [10.0, 10.0, angle, angle, angle, 100.0, 10.0, 1.0, 10.0, 100.0]
};

/// The field in one chunk's turns. It goes on from the round's earlier chunks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frames {
    /// How finely the tracks are measured.
    pub scales: Scales,
    /// For each robot and column, the second differences from turn to turn, which are mostly 0.
    pub tracks: Vec<[Vec<i32>; COLUMNS]>,
    /// Each change of a robot's colours.
    pub colors: Vec<ColorChange>,
    /// Each bullet that was fired.
    pub shots: Vec<Launch>,
    /// Each bullet that hit something.
    pub stops: Vec<Stop>,
}

/// A robot's colours from this turn on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ColorChange {
    pub turn: u32,
    pub robot: usize,
    pub body: u32,
    pub gun: u32,
    pub radar: u32,
    pub bullet: u32,
    pub scan: u32,
}

/// A bullet, which starts where its robot was a turn before. Figures are in ten-thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Launch {
    pub turn: u32,
    pub robot: usize,
    pub heading: i32,
    pub power: i32,
    pub speed: i32,
}

/// The end of a bullet's flight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stop {
    pub turn: u32,
    /// Which of the round's launches it ends.
    pub shot: usize,
    pub hit: Obstacle,
}

/// What a bullet hit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Obstacle {
    Wall,
    Bullet,
    Robot(usize),
}

/// Makes the frames of one round.
pub(super) struct FrameEncoder {
    frames: Frames,
    /// For each robot and column, the last value and the last difference.
    motion: Vec<[(i32, i32); COLUMNS]>,
    previous: Option<Snapshot>,
    /// For each bullet of `previous`, its launch if it is still flying.
    flights: Vec<Option<usize>>,
    launches: usize,
}

impl FrameEncoder {
    pub fn new(robots: usize, scales: Scales) -> FrameEncoder {
        FrameEncoder {
            frames: Frames {
                scales,
                tracks: vec![Default::default(); robots],
                ..Frames::default()
            },
            motion: vec![Default::default(); robots],
            previous: None,
            flights: Vec::new(),
            launches: 0,
        }
    }

    pub fn add(&mut self, snapshot: Snapshot) {
        let previous = self.previous.take();
        for (robot, now) in snapshot.robots.iter().enumerate() {
            self.track(robot, now);
            if previous.as_ref().is_none_or(|before| before.robots[robot].colors != now.colors) {
                let tankard_engine::Colors { body, gun, radar, bullet, scan } = now.colors;
                let turn = snapshot.turn;
                self.frames.colors.push(ColorChange {
                    turn,
                    robot,
                    body,
                    gun,
                    radar,
                    bullet,
                    scan,
                });
            }
        }
        self.follow_bullets(previous.as_ref().map_or(&[], |before| &before.bullets), &snapshot);
        self.previous = Some(snapshot);
    }

    /// Gives the frames since the last call.
    pub fn take(&mut self) -> Frames {
        let blank = FrameEncoder::new(self.motion.len(), self.frames.scales).frames;
        std::mem::replace(&mut self.frames, blank)
    }

    fn track(&mut self, robot: usize, now: &RobotSnapshot) {
        let state = STATES.iter().position(|&it| it == now.state).expect("all are listed") as f64;
        let &RobotSnapshot { x, y, heading, gun_heading: gun, radar_heading: radar, .. } = now;
        let row =
            [x, y, heading, gun, radar, now.energy, now.score, state, now.velocity, now.gun_heat];
        for (column, (level, slope)) in self.motion[robot].iter_mut().enumerate() {
            let difference = steps(row[column], self.frames.scales[column]) - *level;
            self.frames.tracks[robot][column].push(difference - *slope);
            (*level, *slope) = (*level + difference, difference);
        }
    }

    /// Notes the bullets that start or stop. The engine keeps bullets in order, and adds new ones
    /// at the end.
    fn follow_bullets(&mut self, before: &[BulletSnapshot], now: &Snapshot) {
        let mut known = before.iter().zip(std::mem::take(&mut self.flights));
        for bullet in &now.bullets {
            let hit = obstacle_of(bullet);
            let identity =
                |bullet: &BulletSnapshot| (bullet.owner, bullet.id, bullet.heading.to_bits());
            let same = known.find(|(old, flight)| {
                identity(old) == identity(bullet) && (flight.is_some() || hit.is_some())
            });
            let flight = same.map_or_else(|| self.launch(bullet, now.turn), |(_, flight)| flight);
            if let (Some(shot), Some(hit)) = (flight, hit) {
                self.frames.stops.push(Stop { turn: now.turn, shot, hit });
            }
            self.flights.push(flight.filter(|_| hit.is_none()));
        }
    }

    /// Notes a new bullet and gives its number, unless it is one of the blasts that the engine
    /// lists among its bullets when a robot dies.
    fn launch(&mut self, bullet: &BulletSnapshot, turn: u32) -> Option<usize> {
        if bullet.state == BulletState::Exploded || bullet.power > MAX_BULLET_POWER {
            return None;
        }
        let [heading, power, speed] = [bullet.heading, bullet.power, bullet_speed(bullet.power)]
            .map(|figure| steps(figure, SHOT_SCALE));
        self.frames.shots.push(Launch { turn, robot: bullet.owner, heading, power, speed });
        self.launches += 1;
        Some(self.launches - 1)
    }
}

fn obstacle_of(bullet: &BulletSnapshot) -> Option<Obstacle> {
    match bullet.state {
        BulletState::Fired | BulletState::Moving => None,
        BulletState::HitBullet => Some(Obstacle::Bullet),
        _ => Some(bullet.victim.map_or(Obstacle::Wall, Obstacle::Robot)),
    }
}

#[expect(clippy::cast_possible_truncation, reason = "it is rounded, and held to a range")]
fn steps(value: f64, scale: f64) -> i32 {
    // The range leaves room for second differences.
    (value * scale).round().clamp(-5e8, 5e8) as i32
}
