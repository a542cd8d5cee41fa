//! The bundled Rust bots, and the [`parts`] that they are made of.
//!
//! Each has a twin in Java that makes the same moves to the last bit, so change them together.

#![warn(missing_docs)]

mod oscillator;
pub mod parts;
mod random_movement;
mod stop_and_go;
mod wall_smoother;

use tankard_bot_api::BotFactory;

pub use oscillator::{Oscillator, RandomOscillator, SineProductOscillator, SineSumOscillator};
use parts::{
    CircularGun, Duelist, GuessFactorGun, Gun, HeadOnGun, LinearGun, Movement, StandStill,
};
pub use random_movement::RandomMovement;
pub use stop_and_go::{StopAndGo, TimedStopAndGo};
pub use wall_smoother::WallSmoother;

/// The name and the factory of each bundled bot.
pub fn all() -> Vec<(&'static str, BotFactory)> {
    vec![
        ("rust.StopAndGo", duelist::<StopAndGo, LinearGun>()),
        ("rust.TimedStopAndGo", duelist::<TimedStopAndGo, LinearGun>()),
        ("rust.RandomMovement", duelist::<RandomMovement, LinearGun>()),
        ("rust.Oscillator", duelist::<Oscillator, LinearGun>()),
        ("rust.RandomOscillator", duelist::<RandomOscillator, LinearGun>()),
        ("rust.SineSumOscillator", duelist::<SineSumOscillator, LinearGun>()),
        ("rust.SineProductOscillator", duelist::<SineProductOscillator, LinearGun>()),
        ("rust.WallSmoother", duelist::<WallSmoother, LinearGun>()),
        ("rust.HeadOnShooter", duelist::<StandStill, HeadOnGun>()),
        ("rust.LinearShooter", duelist::<StandStill, LinearGun>()),
        ("rust.CircularShooter", duelist::<StandStill, CircularGun>()),
        ("rust.GuessFactorShooter", duelist::<StandStill, GuessFactorGun>()),
    ]
}

fn duelist<M: Movement + 'static, G: Gun + Default + 'static>() -> BotFactory {
    BotFactory::new(Duelist::<M, G>::default).with_version(env!("TANKARD_BOTS_ID"))
}
