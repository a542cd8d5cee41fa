//! The numbers and formulas that no battle can change. Rates are per turn.

pub const ROBOT_SIZE: f64 = 36.0;
pub const ACCELERATION: f64 = 1.0;
pub const DECELERATION: f64 = 2.0;
pub const MAX_VELOCITY: f64 = 8.0;
pub const RADAR_SCAN_RADIUS: f64 = 1200.0;
pub const MIN_BULLET_POWER: f64 = 0.1;
pub const MAX_BULLET_POWER: f64 = 3.0;
pub const ROBOT_HIT_DAMAGE: f64 = 0.6;

pub const MAX_TURN_RATE_DEGREES: f64 = 10.0;
pub const GUN_TURN_RATE_DEGREES: f64 = 20.0;
pub const RADAR_TURN_RATE_DEGREES: f64 = 45.0;
pub const MAX_TURN_RATE: f64 = MAX_TURN_RATE_DEGREES.to_radians();
pub const GUN_TURN_RATE: f64 = GUN_TURN_RATE_DEGREES.to_radians();
pub const RADAR_TURN_RATE: f64 = RADAR_TURN_RATE_DEGREES.to_radians();

/// The most events that wait for one robot.
pub const MAX_QUEUED_EVENTS: usize = 257;
pub const MAX_MESSAGE_BYTES: usize = 32_768;
pub const DATA_QUOTA_BYTES: u64 = 200_000;

pub fn bullet_speed(power: f64) -> f64 {
    20.0 - 3.0 * power.clamp(MIN_BULLET_POWER, MAX_BULLET_POWER)
}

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

pub fn wall_hit_damage(velocity: f64) -> f64 {
    (velocity.abs() / 2.0 - 1.0).max(0.0)
}

/// How far the body can turn at this velocity, in radians.
pub fn turn_rate(velocity: f64) -> f64 {
    (0.4 + 0.6 * (1.0 - velocity.abs() / MAX_VELOCITY)) * MAX_TURN_RATE
}

/// Next turn's velocity, for a robot that means to stop after `distance`.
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
