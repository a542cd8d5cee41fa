//! Driving round an enemy and along walls.

use std::f64::consts::{FRAC_PI_2, PI};

use tankard_bot_api::Tank;
use tankard_bot_api::math::relative_angle;

use super::{Enemy, project, wall_distance};

/// The nearest that a tank's centre can be to a wall.
const WALL_MARGIN: f64 = 18.0;
const SMOOTHING_STEP: f64 = 0.05;
/// The number of smoothing steps that make a full circle.
const SMOOTHING_STEPS: u32 = 126;
/// How far ahead `go_round` looks for walls.
const SHORT_STICK: f64 = 60.0;

/// The course at right angles to the enemy. A `direction` of 1 goes round it clockwise, and -1 the
/// other way.
pub fn orbit(enemy: &Enemy, direction: f64) -> f64 {
    enemy.bearing - direction * FRAC_PI_2
}

/// Whether a tank would fit between the walls at the point `stick` units ahead along the course.
pub fn is_clear(tank: &Tank, course: f64, stick: f64) -> bool {
    wall_distance(tank, project(tank.position(), course, stick)) >= WALL_MARGIN
}

/// Bends an [`orbit`]'s course inwards until the point `stick` units ahead [`is_clear`] of the
/// walls, and returns it. `direction` is the orbit's, 1 or -1.
pub fn smooth(tank: &Tank, mut course: f64, direction: f64, stick: f64) -> f64 {
    for _ in 0..SMOOTHING_STEPS {
        if is_clear(tank, course, stick) {
            break;
        }
        course += direction * SMOOTHING_STEP;
    }
    course
}

/// Drives `length` units along a course, forwards or backwards, whichever takes less turning.
pub fn drive_along(tank: &mut Tank, course: f64, length: f64) {
    let turn = relative_angle(course - tank.heading());
    let backwards = turn.abs() > FRAC_PI_2;
    tank.turn_body(if backwards { relative_angle(turn + PI) } else { turn });
    tank.drive(if backwards { -length } else { length });
}

/// Steers along an [`orbit`] of the enemy, and turns back at a wall. Unless `moving`, it only turns
/// the body and stands.
///
/// Returns the direction that it took, 1 or -1, to pass in the next turn.
pub fn go_round(tank: &mut Tank, enemy: &Enemy, direction: f64, moving: bool) -> f64 {
    let turns_back = !is_clear(tank, orbit(enemy, direction), SHORT_STICK)
        && is_clear(tank, orbit(enemy, -direction), SHORT_STICK);
    let direction = if turns_back { -direction } else { direction };
    // In a corner both ways are blocked, and it slides out.
    let course = smooth(tank, orbit(enemy, direction), direction, SHORT_STICK);
    drive_along(tank, course, if moving { 100.0 } else { 0.0 });
    direction
}
