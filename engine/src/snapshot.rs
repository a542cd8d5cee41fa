//! The state of a battle as an onlooker sees it.

use serde::{Deserialize, Serialize};

use crate::Colors;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RobotState {
    #[default]
    Active,
    HitWall,
    HitRobot,
    Dead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BulletState {
    Fired,
    Moving,
    HitVictim,
    HitBullet,
    HitWall,
    /// Not a bullet, but the wreck of its owner.
    Exploded,
    /// About to be removed, and so never in a snapshot.
    Inactive,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// Counted from 1.
    pub round: u32,
    /// 0 when the robots have just been placed.
    pub turn: u32,
    pub robots: Vec<RobotSnapshot>,
    pub bullets: Vec<BulletSnapshot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RobotSnapshot {
    pub state: RobotState,
    pub energy: f64,
    pub x: f64,
    pub y: f64,
    pub velocity: f64,
    pub heading: f64,
    pub gun_heading: f64,
    pub radar_heading: f64,
    /// Where this turn's sweep began.
    pub previous_radar_heading: f64,
    pub gun_heat: f64,
    /// In this round.
    pub score: f64,
    pub colors: Colors,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BulletSnapshot {
    pub id: i32,
    pub owner: usize,
    pub victim: Option<usize>,
    pub state: BulletState,
    pub x: f64,
    pub y: f64,
    pub heading: f64,
    pub power: f64,
    /// Turns since it was fired, or since it stopped.
    pub frame: u32,
    pub color: u32,
}
