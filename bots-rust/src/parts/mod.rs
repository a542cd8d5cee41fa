//! Radar, guns and steering, for the bundled bots and for yours.
//!
//! Angles are in radians. A course, bearing or heading here is a direction on the field, clockwise
//! from north.

mod duelist;
mod enemy;
mod geometry;
mod guess_factor;
mod guns;
mod radar;
mod steering;

pub use crate::{
    Oscillator, RandomMovement, RandomOscillator, SineProductOscillator, SineSumOscillator,
    StopAndGo, TimedStopAndGo, WallSmoother,
};
pub use duelist::{Duelist, Movement, StandStill};
pub use enemy::Enemy;
pub use geometry::{bearing, distance, project, wall_distance};
pub use guess_factor::GuessFactorGun;
pub use guns::{CircularGun, Gun, HeadOnGun, LinearGun, shoot};
pub use radar::lock_radar;
pub use steering::{drive_along, go_round, is_clear, orbit, smooth};
