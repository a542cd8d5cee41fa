//! What there is to see of a battle, in terms that need no rules to be drawn.
//!
//! These types are stored with postcard, so a change to them is a new recording format.
//! `viewer/page/round.js` reads them as JSON.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};
use tankard_engine::physics::{MAX_BULLET_POWER, bullet_speed};
use tankard_engine::{BulletSnapshot, BulletState, RobotSnapshot, RobotState, Snapshot};

const COLUMNS: usize = 10;
const SHOT_SCALE: f64 = 10_000.0;

/// The steps in one unit of x, y, heading, gun, radar, energy, score, state, velocity and gun
/// heat. A column with no steps is left out.
pub type Scales = [f64; COLUMNS];

/// Enough to follow a battle, and small: whole units, and 256 directions.
pub const COARSE: Scales = {
    let angle = 256.0 / TAU;
    [1.0, 1.0, angle, angle, angle, 10.0, 1.0, 1.0, 0.0, 0.0]
};

/// As exact as the viewer's figures.
pub const FINE: Scales = {
    let angle = 3600.0 / TAU;
    [10.0, 10.0, angle, angle, angle, 100.0, 10.0, 1.0, 10.0, 100.0]
};

/// Some turns of one round. It goes on from the round's earlier films.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Film {
    pub scales: Scales,
    /// For each robot and column, the second differences from turn to turn, which are mostly 0.
    pub tracks: Vec<[Vec<i32>; COLUMNS]>,
    pub colors: Vec<Livery>,
    pub shots: Vec<Launch>,
    pub stops: Vec<Stop>,
}

/// A robot's colours from this turn on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Livery {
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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stop {
    pub turn: u32,
    /// Which of the round's launches it ends.
    pub shot: usize,
    pub hit: Obstacle,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Obstacle {
    Wall,
    Bullet,
    Robot(usize),
}

/// Makes the films of one round.
pub(super) struct Camera {
    film: Film,
    /// For each robot and column, the last value and the last difference.
    motion: Vec<[(i32, i32); COLUMNS]>,
    previous: Option<Snapshot>,
    /// For each bullet of `previous`, its launch if it is still flying.
    flights: Vec<Option<usize>>,
    launches: usize,
}

impl Camera {
    pub fn new(robots: usize, scales: Scales) -> Camera {
        Camera {
            film: Film { scales, tracks: vec![Default::default(); robots], ..Film::default() },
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
                self.film.colors.push(Livery { turn, robot, body, gun, radar, bullet, scan });
            }
        }
        self.follow_bullets(previous.as_ref().map_or(&[], |before| &before.bullets), &snapshot);
        self.previous = Some(snapshot);
    }

    /// The turns since the last cut.
    pub fn cut(&mut self) -> Film {
        let blank = Camera::new(self.motion.len(), self.film.scales).film;
        std::mem::replace(&mut self.film, blank)
    }

    fn track(&mut self, robot: usize, now: &RobotSnapshot) {
        let state = match now.state {
            RobotState::Active => 0.0,
            RobotState::HitWall => 1.0,
            RobotState::HitRobot => 2.0,
            RobotState::Dead => 3.0,
        };
        let &RobotSnapshot { x, y, heading, gun_heading: gun, radar_heading: radar, .. } = now;
        let row =
            [x, y, heading, gun, radar, now.energy, now.score, state, now.velocity, now.gun_heat];
        for (column, (level, slope)) in self.motion[robot].iter_mut().enumerate() {
            let difference = steps(row[column], self.film.scales[column]) - *level;
            self.film.tracks[robot][column].push(difference - *slope);
            (*level, *slope) = (*level + difference, difference);
        }
    }

    /// The engine keeps bullets in order, and adds new ones at the end.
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
                self.film.stops.push(Stop { turn: now.turn, shot, hit });
            }
            self.flights.push(flight.filter(|_| hit.is_none()));
        }
    }

    /// Passes over the blasts that the engine lists among its bullets when a robot dies.
    fn launch(&mut self, bullet: &BulletSnapshot, turn: u32) -> Option<usize> {
        if bullet.state == BulletState::Exploded || bullet.power > MAX_BULLET_POWER {
            return None;
        }
        let [heading, power, speed] = [bullet.heading, bullet.power, bullet_speed(bullet.power)]
            .map(|figure| steps(figure, SHOT_SCALE));
        self.film.shots.push(Launch { turn, robot: bullet.owner, heading, power, speed });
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
