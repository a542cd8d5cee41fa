//! The API that a Rust bot is written against.
//!
//! A [`Bot`] is called once a turn with its [`Tank`], from which it reads its state and the turn's
//! events, and to which it gives orders. Angles are in radians, clockwise from north.
//!
//! ```
//! # mod tankard { pub use tankard_bot_api as bot; }
//! use tankard::bot::{Bot, Event, Tank};
//!
//! struct Spinner;
//!
//! impl Bot for Spinner {
//!     fn turn(&mut self, tank: &mut Tank) {
//!         tank.turn_gun(1.0);
//!         for event in tank.events() {
//!             if let Event::Scanned(enemy) = event {
//!                 tank.fire(if enemy.distance < 200.0 { 3.0 } else { 1.0 });
//!             }
//!         }
//!     }
//! }
//! ```

#![warn(missing_docs)]

mod bot;
mod data;
mod driver;
mod event;
mod orders;
pub mod paint;
mod tank;
mod tank_state;
#[cfg(test)]
mod tests;

pub use bot::{Bot, BotFactory};
pub use driver::Driver;
pub use event::{Bullet, BulletId, Event, Name, Scan};
pub use orders::{Remaining, SendError};
pub use tank::Tank;
pub use tankard_engine::geometry::Point;
pub use tankard_engine::{
    Colors, Input, JavaRandom, Rules, RulesError, Score, StartPosition, math, physics,
};
