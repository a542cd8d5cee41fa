//! The numbers and formulas that no battle can change.
//!
//! Distances are in the field's units, rates are per turn, and angles are in radians unless the
//! name says degrees.

/// The width and height of the square that a robot fills, whichever way it faces.
pub const ROBOT_SIZE: f64 = 36.0;
/// The most speed that a robot gains in one turn.
pub const ACCELERATION: f64 = 1.0;
/// The most speed that a robot loses in one turn of braking.
pub const DECELERATION: f64 = 2.0;
/// A robot's top speed, forwards or backwards.
pub const MAX_VELOCITY: f64 = 8.0;
/// How far a radar sees.
pub const RADAR_SCAN_RADIUS: f64 = 1200.0;
/// The least power that a shot can ask for. Less is raised to this.
pub const MIN_BULLET_POWER: f64 = 0.1;
/// The most power that a shot can ask for. More is lowered to this.
pub const MAX_BULLET_POWER: f64 = 3.0;
/// The energy that each of two robots loses when one rams the other.
pub const ROBOT_HIT_DAMAGE: f64 = 0.6;

/// [`MAX_TURN_RATE`] in degrees.
pub const MAX_TURN_RATE_DEGREES: f64 = 10.0;
/// [`GUN_TURN_RATE`] in degrees.
pub const GUN_TURN_RATE_DEGREES: f64 = 20.0;
/// [`RADAR_TURN_RATE`] in degrees.
pub const RADAR_TURN_RATE_DEGREES: f64 = 45.0;
/// How far a standing robot's body can turn in one turn. [`turn_rate`] gives it at any speed.
pub const MAX_TURN_RATE: f64 = MAX_TURN_RATE_DEGREES.to_radians();
/// How far the gun can turn on the body in one turn.
pub const GUN_TURN_RATE: f64 = GUN_TURN_RATE_DEGREES.to_radians();
/// How far the radar can turn on the gun in one turn.
pub const RADAR_TURN_RATE: f64 = RADAR_TURN_RATE_DEGREES.to_radians();

/// The most events that wait for one robot.
pub const MAX_QUEUED_EVENTS: usize = 257;
/// The largest size of one message to teammates.
pub const MAX_MESSAGE_BYTES: usize = 32_768;
/// The largest total size of the files in a robot's data folder.
pub const DATA_QUOTA_BYTES: u64 = 200_000;

/// How far a bullet flies in one turn: from 19.7 at the least power to 11 at the most.
pub fn bullet_speed(power: f64) -> f64 {
    20.0 - 3.0 * power.clamp(MIN_BULLET_POWER, MAX_BULLET_POWER)
}

/// The energy that a bullet takes from the robot that it hits: 16 at the most power.
pub fn bullet_damage(power: f64) -> f64 {
    4.0 * power + 2.0 * (power - 1.0).max(0.0)
}

/// The energy that a robot gets back when its bullet hits.
pub fn bullet_hit_bonus(power: f64) -> f64 {
    3.0 * power
}

/// The heat that one shot adds to the gun.
pub fn gun_heat(power: f64) -> f64 {
    1.0 + power / 5.0
}

/// The power of the bullet that a robot with this much energy gets when it asks for `wanted`.
pub fn affordable_power(wanted: f64, energy: f64) -> f64 {
    energy.min(wanted.clamp(MIN_BULLET_POWER, MAX_BULLET_POWER))
}

/// The energy that an advanced robot loses by driving into a wall: 3 at top speed.
pub fn wall_hit_damage(velocity: f64) -> f64 {
    (velocity.abs() / 2.0 - 1.0).max(0.0)
}

/// How far the body can turn in one turn at this velocity: from 10° at rest to 4° at top speed.
pub fn turn_rate(velocity: f64) -> f64 {
    (0.4 + 0.6 * (1.0 - velocity.abs() / MAX_VELOCITY)) * MAX_TURN_RATE
}

/// Next turn's velocity, for a robot that means to stop after `distance`. Negative velocities and
/// distances are backwards.
pub fn next_velocity(velocity: f64, distance: f64, max_velocity: f64) -> f64 {
    if distance < 0.0 {
        return -next_velocity(-velocity, -distance, max_velocity);
    }
    let (slowest, fastest) = if velocity >= 0.0 {
        (velocity - DECELERATION, velocity + ACCELERATION)
    } else {
        // What is left of the turn after braking to a halt goes to speeding up.
        let braking = -velocity / DECELERATION;
        let change = braking.min(1.0) * DECELERATION + (1.0 - braking).max(0.0) * ACCELERATION;
        (velocity - ACCELERATION, velocity + change)
    };
    speed_to_stop_within(distance).min(max_velocity).min(fastest).max(slowest)
}

/// The highest speed from which a robot can stop within `distance`.
fn speed_to_stop_within(distance: f64) -> f64 {
    // Braking from top speed takes 8 + 6 + 4 + 2.
    if distance > 21.0 {
        return MAX_VELOCITY;
    }
    let turns = (((8.0 / DECELERATION * distance + 1.0).sqrt() - 1.0) / 2.0).ceil().max(1.0);
    let covered_by_full_steps = turns / 2.0 * (turns - 1.0) * DECELERATION;
    (turns - 1.0) * DECELERATION + (distance - covered_by_full_steps) / turns
}

/// How far a robot rolls on if it brakes from the next turn.
pub fn braking_distance(velocity: f64) -> f64 {
    let (mut speed, mut distance) = (velocity.abs(), 0.0);
    while speed > DECELERATION {
        speed -= DECELERATION;
        distance += speed;
    }
    distance
}
