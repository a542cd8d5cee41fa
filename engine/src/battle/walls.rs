//! The field's walls, and the inner wall that keeps border sentries out of the middle.

use std::f64::consts::{FRAC_PI_2, PI};

use crate::geometry::Point;
use crate::math::{relative_angle, tan};
use crate::physics::{MAX_VELOCITY, ROBOT_SIZE, wall_hit_damage};
use crate::robot::Robot;
use crate::{Event, RobotState, Rules};

const NORTH: f64 = -0.0;
const EAST: f64 = FRAC_PI_2;
const SOUTH: f64 = PI;
const WEST: f64 = 3.0 * PI / 2.0;

/// Where a robot's centre has to stop, and which way the wall lies from there.
#[derive(Clone, Copy)]
struct Wall {
    at: f64,
    direction: f64,
}

/// The corners of the field, moved inward.
fn inset(rules: &Rules, by: f64) -> (Point, Point) {
    (
        Point { x: by, y: by },
        Point { x: f64::from(rules.width) - by, y: f64::from(rules.height) - by },
    )
}

fn wall_if(met: bool, at: f64, direction: f64) -> Option<Wall> {
    met.then_some(Wall { at, direction })
}

impl Robot {
    #[inline]
    pub(super) fn keep_within_walls(&mut self, rules: &Rules) {
        let (min, max) = inset(rules, ROBOT_SIZE / 2.0);
        let passed = |Point { x, y }| {
            (
                wall_if(x < min.x, min.x, WEST).or(wall_if(x > max.x, max.x, EAST)),
                wall_if(y < min.y, min.y, SOUTH).or(wall_if(y > max.y, max.y, NORTH)),
            )
        };
        self.stop_at_walls(passed(self.position), passed);
        if self.sentry {
            self.keep_to_the_border(rules);
        }
    }

    fn keep_to_the_border(&mut self, rules: &Rules) {
        let (min, max) = inset(rules, f64::from(rules.sentry_border_size) - ROBOT_SIZE / 2.0);
        let Point { x, y } = self.position;
        if x > min.x && x < max.x && y > min.y && y < max.y {
            let near = |depth: f64| depth <= MAX_VELOCITY;
            let passed = |Point { x, y }| {
                (
                    wall_if(near(x - min.x), min.x, EAST).or(wall_if(near(max.x - x), max.x, WEST)),
                    wall_if(near(y - min.y), min.y, NORTH).or(wall_if(
                        near(max.y - y),
                        max.y,
                        SOUTH,
                    )),
                )
            };
            let (wall_x, wall_y) = passed(self.position);
            self.stop_at_walls((wall_x, wall_y.filter(|_| wall_x.is_none())), passed);
        }
    }

    /// Backs the robot along its heading to the walls that it met, and stops it there.
    ///
    /// `wall_x` limits x and `wall_y` limits y. `passed` gives that pair for any position.
    #[inline]
    fn stop_at_walls(
        &mut self,
        (wall_x, wall_y): (Option<Wall>, Option<Wall>),
        passed: impl Fn(Point) -> (Option<Wall>, Option<Wall>),
    ) {
        let Some(wall) = wall_y.or(wall_x) else { return };
        self.queue_event(Event::HitWall { bearing: relative_angle(wall.direction - self.heading) });
        let Point { x, y } = self.position;
        let shortest = Point {
            x: wall_x.map_or(0.0, |wall| wall.at - x),
            y: wall_y.map_or(0.0, |wall| wall.at - y),
        };
        let back = along_heading(shortest, self.heading);
        let Point { x, y } = Point { x: x + back.x, y: y + back.y };
        let (wall_x, wall_y) = passed(Point { x, y });
        self.move_to(Point {
            x: wall_x.map_or(x, |wall| wall.at),
            y: wall_y.map_or(y, |wall| wall.at),
        });
        if self.advanced {
            self.set_energy(self.round.energy - wall_hit_damage(self.round.velocity));
        }
        self.stop_dead();
        self.round.state = RobotState::HitWall;
    }
}

/// The least move along the heading that goes at least as far as `needed` on both axes.
fn along_heading(needed: Point, heading: f64) -> Point {
    if heading % FRAC_PI_2 == 0.0 {
        return needed;
    }
    let slope = tan(heading);
    let by_x = Point { x: needed.x, y: needed.x / slope };
    let by_y = Point { x: needed.y * slope, y: needed.y };
    if needed.x != 0.0 && (needed.y == 0.0 || by_x.y.abs() > needed.y.abs()) {
        by_x
    } else if needed.x == 0.0 || by_y.x.abs() > needed.x.abs() {
        by_y
    } else {
        needed
    }
}
