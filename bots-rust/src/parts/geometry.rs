//! Points and directions on the field.

use tankard_bot_api::math::{atan2, sin_cos};
use tankard_bot_api::{Point, Tank};

/// The point that lies `length` away in a direction, which is in radians clockwise from north.
pub fn project(from: Point, direction: f64, length: f64) -> Point {
    let (east, north) = sin_cos(direction);
    Point { x: from.x + east * length, y: from.y + north * length }
}

/// The direction from one point to another, in radians clockwise from north, from -π to π.
pub fn bearing(from: Point, to: Point) -> f64 {
    atan2(to.x - from.x, to.y - from.y)
}

/// The length of the straight line between two points.
pub fn distance(from: Point, to: Point) -> f64 {
    let (east, north) = (to.x - from.x, to.y - from.y);
    (east * east + north * north).sqrt()
}

/// How far a point is from the nearest wall. It is negative outside the field.
pub fn wall_distance(tank: &Tank, point: Point) -> f64 {
    let (width, height) = (f64::from(tank.rules().width), f64::from(tank.rules().height));
    point.x.min(width - point.x).min(point.y.min(height - point.y))
}
