//! What a Rust bot is written against.
//!
//! A [`Bot`] is called once a turn with its [`Tank`], from which it reads its state and the turn's
//! events, and to which it gives orders. Angles are in radians, clockwise from north.
//!
//! ```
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

#[doc(inline)]
pub use tankard_bot_api::{
    Bot, BotFactory, Bullet, BulletId, Colors, Event, Input, JavaRandom, Name, Point, Remaining,
    Rules, Scan, Score, SendError, Tank, math, paint, physics,
};
