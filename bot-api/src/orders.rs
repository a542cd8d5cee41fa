//! What a bot can tell its tank to do.

use tankard_engine::{Shot, TeamMessage};

use crate::physics::{MAX_MESSAGE_BYTES, affordable_power, gun_heat};
use crate::{BulletId, Colors, Tank};

/// What is left of the orders to drive and turn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Remaining {
    /// How far there is still to drive. Negative is backwards.
    pub distance: f64,
    /// How far the body has still to turn, in radians. Positive is clockwise.
    pub body_turn: f64,
    /// How far the gun has still to turn, in radians. Positive is clockwise.
    pub gun_turn: f64,
    /// How far the radar has still to turn, in radians. Positive is clockwise.
    pub radar_turn: f64,
}

/// The reason why a message to teammates was not sent.
#[derive(Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SendError {
    /// The message had this many bytes, which is more than [`MAX_MESSAGE_BYTES`].
    #[error("the message has {0} bytes, but may have at most {MAX_MESSAGE_BYTES}")]
    TooLong(usize),
}

impl Tank<'_> {
    /// Drives this far and stops, at up to 8 units a turn. Negative is backwards. A tank with no
    /// energy ignores it.
    pub fn drive(&mut self, distance: f64) {
        if self.energy != 0.0 {
            self.commands.distance = distance;
        }
    }

    /// Turns the body clockwise by this many radians, or the other way if negative. It turns by up
    /// to 10° a turn at rest, and 4° at top speed. A tank with no energy ignores it.
    pub fn turn_body(&mut self, angle: f64) {
        if self.energy > 0.0 {
            self.commands.body_turn = angle;
        }
    }

    /// Turns the gun clockwise by this many radians, or the other way if negative, at up to 20° a
    /// turn.
    pub fn turn_gun(&mut self, angle: f64) {
        self.commands.gun_turn = angle;
    }

    /// Turns the radar clockwise by this many radians, or the other way if negative, at up to 45° a
    /// turn.
    pub fn turn_radar(&mut self, angle: f64) {
        self.commands.radar_turn = angle;
    }

    /// What is left of the orders to drive and turn, including those given in this turn.
    pub fn remaining(&self) -> Remaining {
        let tankard_engine::Commands { distance, body_turn, gun_turn, radar_turn, .. } =
            *self.commands;
        Remaining { distance, body_turn, gun_turn, radar_turn }
    }

    /// Cancels all driving and turning, and returns what was left for [`resume`](Tank::resume).
    pub fn stop(&mut self) -> Remaining {
        let remaining = self.remaining();
        self.resume(Remaining::default());
        remaining
    }

    /// Replaces all orders to drive and turn, usually with what [`stop`](Tank::stop) returned.
    pub fn resume(&mut self, remaining: Remaining) {
        self.commands.distance = remaining.distance;
        self.commands.body_turn = remaining.body_turn;
        self.commands.gun_turn = remaining.gun_turn;
        self.commands.radar_turn = remaining.radar_turn;
    }

    /// Fires along the gun's present heading, with a power from 0.1 to 3 that costs as much energy.
    ///
    /// Returns `None` and fires nothing if the gun is hot, the tank has no energy, or `power` is
    /// NaN.
    #[inline]
    pub fn fire(&mut self, power: f64) -> Option<BulletId> {
        if power.is_nan() {
            self.log("SYSTEM: You cannot call fire(NaN)");
            return None;
        }
        if self.gun_heat > 0.0 || self.energy == 0.0 {
            return None;
        }
        let power = affordable_power(power, self.energy);
        self.energy -= power;
        self.gun_heat += gun_heat(power);
        let id = self.own.last_bullet.wrapping_add(1);
        self.own.last_bullet = id;
        self.shots.push(Shot { id, power, assisted_heading: None });
        Some(BulletId(id))
    }

    /// Scans in this turn even if nothing moves. A radar that moves always scans.
    pub fn scan(&mut self) {
        self.commands.scan = true;
    }

    /// Limits the speed, in units a turn, for the rest of the round. It is never more than 8.
    pub fn set_max_velocity(&mut self, velocity: f64) {
        if !velocity.is_nan() {
            self.commands.max_velocity = velocity;
        }
    }

    /// Limits how many radians the body turns in one turn, for the rest of the round.
    pub fn set_max_turn_rate(&mut self, angle: f64) {
        if !angle.is_nan() {
            self.commands.max_turn_rate = angle;
        }
    }

    /// Sets whether, for the rest of the round, the gun keeps its heading when the body turns.
    pub fn adjust_gun_for_body(&mut self, adjust: bool) {
        self.commands.adjust_gun_for_body = adjust;
    }

    /// Sets whether, for the rest of the round, the radar keeps its heading when the gun turns.
    pub fn adjust_radar_for_gun(&mut self, adjust: bool) {
        self.commands.adjust_radar_for_gun = adjust;
    }

    /// Sets whether, for the rest of the round, the radar keeps its heading when the body turns.
    pub fn adjust_radar_for_body(&mut self, adjust: bool) {
        self.commands.adjust_radar_for_body = adjust;
    }

    /// The tank's colours.
    pub fn colors(&self) -> Colors {
        self.own.colors
    }

    /// Changes the tank's colours for the rest of the battle.
    pub fn set_colors(&mut self, colors: Colors) {
        self.own.colors = colors;
        *self.new_colors = Some(colors);
    }

    /// Sends up to 32,768 bytes to every teammate, as an [`Event::Message`](crate::Event::Message).
    pub fn broadcast(&mut self, body: &[u8]) -> Result<(), SendError> {
        self.queue_message(None, body)
    }

    /// Sends up to 32,768 bytes to the members of our team whose names start with `to`.
    pub fn send(&mut self, to: &str, body: &[u8]) -> Result<(), SendError> {
        self.queue_message(Some(to), body)
    }

    fn queue_message(&mut self, to: Option<&str>, body: &[u8]) -> Result<(), SendError> {
        if body.len() > MAX_MESSAGE_BYTES {
            return Err(SendError::TooLong(body.len()));
        }
        self.messages.push(TeamMessage { to: to.map(str::to_owned), body: body.into() });
        Ok(())
    }
}
