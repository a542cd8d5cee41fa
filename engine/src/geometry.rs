//! The shapes of robots, bullets' paths and radar sweeps, and the tests of what touches what.
//!
//! Each test agrees with `java.awt.geom` on every input, rounding included.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use crate::math::{absolute_angle, atan2, polynomial, sin_cos};
use crate::physics::{RADAR_SCAN_RADIUS, ROBOT_SIZE};

/// A point on the field, whose origin is its bottom left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// The distance east of the left wall.
    pub x: f64,
    /// The distance north of the bottom wall.
    pub y: f64,
}

/// A straight line between two points, such as a bullet's path in one turn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Segment {
    /// Where it starts.
    pub from: Point,
    /// Where it ends.
    pub to: Point,
}

impl Segment {
    /// Whether two bullets' paths meet, by classic's test, in which parallel paths never do.
    #[inline]
    pub fn crosses(&self, other: &Segment) -> bool {
        let cross = |a: Point, b: Point| a.x * b.y - a.y * b.x;
        let between = |from: Point, to: Point| Point { x: to.x - from.x, y: to.y - from.y };
        let (ours, theirs) = (between(self.from, self.to), between(other.from, other.to));
        let offset = between(self.from, other.from);
        let scale = cross(theirs, ours);
        let along = [cross(ours, offset), cross(theirs, offset)];
        // The first test only spares the divisions.
        along[0].abs() + along[1].abs() <= 3.0 * scale.abs()
            && along.iter().all(|along| (0.0..=1.0).contains(&(along / scale)))
    }
}

/// The square that a robot fills. It does not turn, and its corner is rounded to 32 bits.
#[derive(Clone, Copy, Debug)]
pub struct Hitbox {
    min: Point,
    max: Point,
}

impl Hitbox {
    /// The box of a robot that has never been placed. It overlaps nothing.
    pub(crate) const NOWHERE: Hitbox = {
        let far = Point { x: f64::INFINITY, y: f64::INFINITY };
        Hitbox { min: far, max: far }
    };

    /// The box of a robot whose centre is at this point.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "classic keeps these as floats")]
    pub fn around(centre: Point) -> Hitbox {
        let edge = |at: f64| f64::from((at - ROBOT_SIZE / 2.0) as f32);
        let min = Point { x: edge(centre.x), y: edge(centre.y) };
        Hitbox { min, max: Point { x: min.x + ROBOT_SIZE, y: min.y + ROBOT_SIZE } }
    }

    /// Whether the boxes share some area. Touching edges are not enough.
    #[inline]
    pub fn overlaps(&self, other: &Hitbox) -> bool {
        (self.min.x < other.max.x)
            & (other.min.x < self.max.x)
            & (self.min.y < other.max.y)
            & (other.min.y < self.max.y)
    }

    /// Whether the point is inside. The left and bottom edges count, and the other two do not.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        (self.min.x..self.max.x).contains(&point.x) && (self.min.y..self.max.y).contains(&point.y)
    }

    /// Whether any part of the segment is inside the box or on its edge.
    #[inline]
    pub fn touches(&self, segment: &Segment) -> bool {
        !self.is_clear_of(segment.from, segment.to) && self.is_reached_by(segment)
    }

    /// Whether both points lie beyond the same edge. Which edge is too random to branch on.
    #[inline]
    fn is_clear_of(&self, from: Point, to: Point) -> bool {
        let beyond =
            |a: f64, b: f64, min: f64, max: f64| (a < min) & (b < min) | (a > max) & (b > max);
        beyond(from.x, to.x, self.min.x, self.max.x) | beyond(from.y, to.y, self.min.y, self.max.y)
    }

    /// Whether the segment reaches the box, found by sliding its start along it, edge by edge,
    /// until the start is inside or clearly past.
    fn is_reached_by(&self, segment: &Segment) -> bool {
        let Segment { mut from, to } = *segment;
        // Two slides reach any edge. The rest are for rounding, which could otherwise go on for
        // ever.
        for _ in 0..16 {
            if self.is_clear_of(from, to) {
                return false;
            }
            let nearest = self.nearest(from);
            if nearest == from || self.nearest(to) == to {
                break;
            }
            from = if nearest.x != from.x {
                let y = from.y + (nearest.x - from.x) * (to.y - from.y) / (to.x - from.x);
                Point { x: nearest.x, y }
            } else {
                let x = from.x + (nearest.y - from.y) * (to.x - from.x) / (to.y - from.y);
                Point { x, y: nearest.y }
            };
        }
        true
    }

    fn nearest(&self, point: Point) -> Point {
        Point { x: point.x.clamp(self.min.x, self.max.x), y: point.y.clamp(self.min.y, self.max.y) }
    }
}

/// The sector of a radar's circle that it passed over in one turn.
#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    origin: Point,
    /// The radar's heading before the turn.
    start: f64,
    /// The angle that the radar turned, from -π to π.
    extent: f64,
    /// Rough unit vectors along the left and right edges, for the quick test. `None` if the sweep
    /// is too wide for that test, or a heading is out of range.
    edges: Option<[Point; 2]>,
}

impl Sweep {
    /// The sweep from one radar heading to the next, the short way round.
    #[inline]
    pub fn new(origin: Point, from_heading: f64, to_heading: f64) -> Sweep {
        let extent = match to_heading - from_heading {
            turned if turned < -PI => turned + TAU,
            turned if turned > PI => turned - TAU,
            turned => turned,
        };
        let sides =
            if extent < 0.0 { [to_heading, from_heading] } else { [from_heading, to_heading] };
        let is_usual = extent.abs() < FRAC_PI_2 && sides.iter().all(|at| (0.0..=TAU).contains(at));
        let edges = is_usual.then(|| [rough_direction(sides[0]), rough_direction(sides[1])]);
        Sweep { origin, start: from_heading, extent, edges }
    }

    /// Whether any part of the box lies in the sweep, within the radar's range.
    #[inline]
    pub fn sees(&self, target: &Hitbox) -> bool {
        self.obviously_sees(target).unwrap_or_else(|| AwtArc::new(self).meets(target))
    }

    /// The quick test, for cases too clear for rounding or the rough edges to change. `None` leaves
    /// the case to the exact test.
    #[inline]
    fn obviously_sees(&self, target: &Hitbox) -> Option<bool> {
        const HALF: f64 = ROBOT_SIZE / 2.0;
        /// Ten times what a rough edge strays by, at the radar's full range.
        const MARGIN: f64 = 0.2;
        let [left, right] = self.edges?;
        let (dx, dy) = (target.min.x + HALF - self.origin.x, target.min.y + HALF - self.origin.y);
        // How far the box reaches past a line through the origin, to the side that `normal` points
        // to.
        let reach = |normal: Point| {
            normal.x * dx + normal.y * dy + HALF * (normal.x.abs() + normal.y.abs())
        };
        let inward =
            reach(Point { x: left.y, y: -left.x }).min(reach(Point { x: -right.y, y: right.x }));
        let forward = reach(Point { x: left.x + right.x, y: left.y + right.y });
        if (inward < -MARGIN) | (forward < -MARGIN) {
            return Some(false);
        }
        let is_in_range = dx * dx + dy * dy < (RADAR_SCAN_RADIUS - ROBOT_SIZE).powi(2);
        // This far forward, the whole box is in front of the origin.
        (inward > MARGIN && forward > 6.0 * HALF && is_in_range).then_some(true)
    }
}

/// A step of length 1 along a heading from 0 to 2π, to within 0.000015 and with no branches.
#[inline]
fn rough_direction(heading: f64) -> Point {
    let half = (heading - PI) / 2.0;
    let square = half * half;
    let sin = half * polynomial(&[1.0, -0.166_656_8, 0.008_312_38, -0.000_184_92], square);
    let cos = polynomial(&[0.999_993_3, -0.499_912_4, 0.041_487_7, -0.001_271_2], square);
    Point { x: -2.0 * sin * cos, y: 2.0 * sin * sin - 1.0 }
}

/// A sweep as AWT measures it: a square frame, and degrees that run clockwise from east.
struct AwtArc {
    frame: Point,
    start: f64,
    extent: f64,
}

impl AwtArc {
    const DIAMETER: f64 = 2.0 * RADAR_SCAN_RADIUS;

    fn new(sweep: &Sweep) -> AwtArc {
        let Point { x, y } = sweep.origin;
        AwtArc {
            frame: Point { x: x - RADAR_SCAN_RADIUS, y: y - RADAR_SCAN_RADIUS },
            start: 180.0 * absolute_angle(sweep.start - FRAC_PI_2) / PI,
            extent: 180.0 * sweep.extent / PI,
        }
    }

    /// The point that lies these fractions of the way across the frame.
    fn in_frame(&self, x: f64, y: f64) -> Point {
        Point { x: self.frame.x + x * Self::DIAMETER, y: self.frame.y + y * Self::DIAMETER }
    }

    fn meets(&self, target: &Hitbox) -> bool {
        let centre = self.in_frame(0.5, 0.5);
        let side = |degrees: f64| {
            let (sin, cos) = sin_cos(degrees.to_radians());
            Segment { from: centre, to: self.in_frame(cos * 0.5 + 0.5, sin * 0.5 + 0.5) }
        };
        let first = side(-self.start);
        if target.touches(&first) {
            return true;
        }
        let frame = Hitbox { min: self.frame, max: self.in_frame(1.0, 1.0) };
        if self.extent == 0.0 || !frame.overlaps(target) {
            return false;
        }
        let last = side(-self.start - self.extent);
        let Hitbox { min, max } = *target;
        let tips = [centre, first.to, last.to];
        let level = (min.y..=max.y).contains(&centre.y);
        let plumb = (min.x..=max.x).contains(&centre.x);
        // The rim bulges furthest at the compass points, where it can reach a box between two
        // corners.
        let bulges = [
            (0.0, level && tips.iter().all(|tip| tip.x < max.x)),
            (90.0, plumb && tips.iter().all(|tip| tip.y > min.y)),
            (180.0, level && tips.iter().all(|tip| tip.x > min.x)),
            (270.0, plumb && tips.iter().all(|tip| tip.y < max.y)),
        ];
        let corners = [min, max, Point { x: min.x, y: max.y }, Point { x: max.x, y: min.y }];
        target.touches(&last)
            || bulges.into_iter().any(|(degrees, in_line)| in_line && self.spans(degrees))
            || corners.into_iter().any(|corner| self.contains(corner))
    }

    fn contains(&self, point: Point) -> bool {
        let x = (point.x - self.frame.x) / Self::DIAMETER - 0.5;
        let y = (point.y - self.frame.y) / Self::DIAMETER - 0.5;
        x * x + y * y < 0.25 && self.spans(-atan2(y, x).to_degrees())
    }

    fn spans(&self, degrees: f64) -> bool {
        let signed = |degrees: f64| match degrees {
            ..=-180.0 => degrees + 360.0,
            _ if degrees > 180.0 => degrees - 360.0,
            _ => degrees,
        };
        let past_start = (signed(degrees) - signed(self.start)) * 1f64.copysign(self.extent);
        (if past_start < 0.0 { past_start + 360.0 } else { past_start }) < self.extent.abs()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::JavaRandom;

    #[test]
    fn the_shortcut_agrees_with_the_full_scan_test() {
        let mut random = JavaRandom::new(1);
        let mut settled = 0;
        for case in 0..400_000 {
            let reach = [150.0, 800.0, 2000.0][case % 3];
            let mut point =
                || Point { x: random.next_double() * reach, y: random.next_double() * reach };
            let (origin, target) = (point(), point());
            let toward = atan2(target.x - origin.x, target.y - origin.y);
            let from = absolute_angle(toward + (random.next_double() - 0.5) * 3.0);
            let turned = (random.next_double() - 0.5) * [0.0, 1e-9, 0.1, 2.7][case % 4];
            let sweep = Sweep::new(origin, from, absolute_angle(from + turned));
            let target = Hitbox::around(target);
            if let Some(seen) = sweep.obviously_sees(&target) {
                assert_eq!(seen, AwtArc::new(&sweep).meets(&target), "{sweep:?} {target:?}");
                settled += 1;
            }
        }
        assert!(settled > 300_000);
    }
}
