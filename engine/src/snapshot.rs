//! The whole state of a battle, as someone who watches it sees it.

use serde::{Deserialize, Serialize};

use crate::Colors;

/// Whether a robot is alive, and what it drove into in the latest turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RobotState {
    /// It is alive, and drove into nothing.
    #[default]
    Active,
    /// It drove into a wall.
    HitWall,
    /// It rammed another robot.
    HitRobot,
    /// It is dead for the rest of the round.
    Dead,
}

/// Whether a bullet is flying, or what stopped it. A stopped bullet stays listed while it explodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BulletState {
    /// It has left the gun and not moved yet. It moves in the same turn, so no snapshot shows this.
    Fired,
    /// It is flying.
    Moving,
    /// It hit a robot. This also marks the explosion, of power 4, on each teammate of a leader that
    /// has died.
    HitVictim,
    /// It hit another robot's bullet.
    HitBullet,
    /// It reached a wall.
    HitWall,
    /// It is no bullet, but the explosion of its dead owner.
    Exploded,
    /// It is about to be removed, so no snapshot shows this.
    Inactive,
}

/// The whole state of a battle after one turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Snapshot {
    /// The round, counted from 1.
    pub round: u32,
    /// The turn of the round. It is 0 when the robots have just been placed.
    pub turn: u32,
    /// Every robot, dead or alive, in the order of [`Roster::robots`](crate::Roster::robots).
    pub robots: Vec<RobotSnapshot>,
    /// The bullets and explosions, oldest first.
    pub bullets: Vec<BulletSnapshot>,
}

/// One robot in a [`Snapshot`]. Headings are in radians from 0 to 2π, clockwise from north.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RobotSnapshot {
    /// Whether it is alive, and what it drove into.
    pub state: RobotState,
    /// Its energy. A living robot with none is disabled.
    pub energy: f64,
    /// The distance of its centre east of the left wall.
    pub x: f64,
    /// The distance of its centre north of the bottom wall.
    pub y: f64,
    /// Its speed along its heading, from -8 to 8 units a turn. Negative is backwards.
    pub velocity: f64,
    /// Where its body points.
    pub heading: f64,
    /// Where its gun points.
    pub gun_heading: f64,
    /// Where its radar points.
    pub radar_heading: f64,
    /// Where its radar pointed before this turn, and so where the turn's sweep began.
    pub previous_radar_heading: f64,
    /// Its gun's heat. The gun can fire at 0.
    pub gun_heat: f64,
    /// Its points so far in this round.
    pub score: f64,
    /// Its colours.
    pub colors: Colors,
}

/// One bullet or explosion in a [`Snapshot`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BulletSnapshot {
    /// Its owner's number for it, or 0 for an explosion that was never a bullet.
    pub id: i32,
    /// The index of the robot that fired it, or whose death made the explosion.
    pub owner: usize,
    /// The index of the robot that it hit or explodes on. `None` if there is no such robot.
    pub victim: Option<usize>,
    /// Whether it is flying, or what stopped it.
    pub state: BulletState,
    /// Its distance east of the left wall.
    pub x: f64,
    /// Its distance north of the bottom wall.
    pub y: f64,
    /// The direction of its flight, in radians clockwise from north.
    pub heading: f64,
    /// The energy that it cost to fire, up to 3. For an explosion that was never a bullet, its
    /// size.
    pub power: f64,
    /// The turns since it was fired, or since it stopped.
    pub frame: u32,
    /// Its colour, as `0xAARRGGBB`.
    pub color: u32,
}
