//! The engine's geometry against AWT's. Random shapes seldom graze each other, so most cases here
//! aim at a box's corners and edges.

use std::f64::consts::{FRAC_PI_4, TAU};

use tankard_engine::JavaRandom;
use tankard_engine::geometry::{Hitbox, Point, Segment, Sweep};
use tankard_engine::math::{absolute_angle, atan2, sin_cos};

use super::{around, assert_as_in_java};

/// A seeded source of points and headings.
struct Shapes(JavaRandom);

impl Shapes {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.next_int(choices.len().try_into().unwrap()) as usize]
    }

    fn within(&mut self, limit: f64) -> f64 {
        (2.0 * self.0.next_double() - 1.0) * limit
    }

    /// The same number, a neighbour, or one that is off by about the rounding of a float.
    fn nudge(&mut self, number: f64) -> f64 {
        let off = self.pick(&[0.0, 0.0, 0.0, 1e-12, 1e-4]);
        let near = number + self.within(off);
        self.pick(&around(near))
    }

    /// A robot's centre: anywhere on a field, on a whole number, or against a wall.
    fn centre(&mut self) -> [f64; 2] {
        [(); 2].map(|()| {
            let anywhere = 18.0 + 2000.0 * self.0.next_double();
            self.pick(&[anywhere, anywhere, anywhere.round(), 18.0])
        })
    }

    /// A point at a corner of the square that reaches this far from the centre, along a side, or
    /// near it.
    fn rim(&mut self, centre: [f64; 2], reach: f64) -> [f64; 2] {
        centre.map(|at| {
            let near = self.within(1.5 * reach);
            let at = at + self.pick(&[-reach, reach, near]);
            self.nudge(at)
        })
    }

    fn heading(&mut self) -> f64 {
        let (any, compass) =
            (self.0.next_double() * TAU, f64::from(self.0.next_int(8)) * FRAC_PI_4);
        self.pick(&[any, compass])
    }

    fn path(&mut self) -> [f64; 6] {
        let [x, y] = self.centre();
        let (through, heading) = (self.rim([x, y], 18.0), self.heading());
        let part = self.0.next_double();
        let (length, before) =
            (self.pick(&[0.0, 11.0, 19.7, 1200.0]), self.pick(&[0.0, 1.0, part, -part]));
        let [from, to] =
            [-before, 1.0 - before].map(|share| step(through, heading, share * length));
        [x, y, from[0], from[1], to[0], to[1]]
    }

    fn sweep(&mut self) -> [f64; 6] {
        let [x, y] = self.centre();
        let (aim, heading) = (self.rim([x, y], 18.0), self.heading());
        let any = self.0.next_double();
        let distance = self.pick(&[60.0 * any, 1300.0 * any, 1300.0 * any, 1200.0, 1200.0 - any]);
        let origin = step(aim, heading, -distance);
        let toward = atan2(aim[0] - origin[0], aim[1] - origin[1]);
        let (wide, part) = (self.within(1.31), self.within(2.0));
        let turned = self.pick(&[0.0, 1e-12, wide / 50.0, wide, wide, FRAC_PI_4, -FRAC_PI_4]);
        let from = toward - turned * self.pick(&[0.0, 1.0, part]);
        let from = absolute_angle(self.nudge(from));
        [x, y, origin[0], origin[1], from, absolute_angle(from + turned)]
    }
}

fn step([x, y]: [f64; 2], heading: f64, distance: f64) -> [f64; 2] {
    let (sin, cos) = sin_cos(heading);
    [x + distance * sin, y + distance * cos]
}

/// Checks a geometric test against Java's on `count` cases. The first two numbers of each case are
/// the centre of a robot's box.
fn assert_test_as_in_java<const N: usize>(
    function: &str,
    count: usize,
    case: impl Fn(&mut Shapes) -> [f64; N],
    ours: impl Fn(Hitbox, [f64; N]) -> bool,
) {
    let mut shapes = Shapes(JavaRandom::new(4));
    let cases: Vec<_> = (0..count).map(|_| case(&mut shapes)).collect();
    let answers = assert_as_in_java(function, &cases, |case| {
        ours(Hitbox::around(Point { x: case[0], y: case[1] }), case).into()
    });
    let share = answers.iter().sum::<f64>() / count as f64;
    assert!((0.05..0.95).contains(&share), "the cases are one-sided: {function} holds for {share}");
}

fn centre_and_rim(shapes: &mut Shapes, reach: f64) -> [f64; 4] {
    let [x, y] = shapes.centre();
    let [other_x, other_y] = shapes.rim([x, y], reach);
    [x, y, other_x, other_y]
}

#[test]
fn boxes_against_boxes() {
    assert_test_as_in_java(
        "overlaps",
        50_000,
        |shapes| centre_and_rim(shapes, 36.0),
        |hitbox, [.., x, y]| hitbox.overlaps(&Hitbox::around(Point { x, y })),
    );
}

#[test]
fn boxes_against_points() {
    assert_test_as_in_java(
        "contains",
        50_000,
        |shapes| centre_and_rim(shapes, 18.0),
        |hitbox, [.., x, y]| hitbox.contains(Point { x, y }),
    );
}

#[test]
fn boxes_against_bullets_paths() {
    assert_test_as_in_java("touches", 200_000, Shapes::path, |hitbox, [.., x, y, to_x, to_y]| {
        hitbox.touches(&Segment { from: Point { x, y }, to: Point { x: to_x, y: to_y } })
    });
}

#[test]
fn boxes_against_radar_sweeps() {
    assert_test_as_in_java("sees", 300_000, Shapes::sweep, |hitbox, [.., x, y, from, to]| {
        Sweep::new(Point { x, y }, from, to).sees(&hitbox)
    });
}
