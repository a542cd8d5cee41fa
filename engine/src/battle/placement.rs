//! Starting a round: placing the robots, and resetting them.

use std::f64::consts::TAU;

use super::Battle;
use crate::geometry::Point;
use crate::physics::ROBOT_SIZE;
use crate::robot::RoundState;
use crate::{JavaRandom, Rules};

#[derive(Clone, Copy)]
pub(super) struct Start {
    position: Point,
    heading: f64,
}

/// The rules' start positions, with what they leave out drawn at random. As in classic, each takes
/// three draws, needed or not.
pub(super) fn draw_starts(rules: &Rules, random: &mut JavaRandom) -> Vec<Start> {
    let starts = rules.start_positions.iter().map(|wanted| {
        let drawn = draw_in_the_open(rules, 0.0, random);
        Start {
            position: Point {
                x: wanted.x.unwrap_or(drawn.position.x),
                y: wanted.y.unwrap_or(drawn.position.y),
            },
            heading: wanted.heading_degrees.map_or(drawn.heading, f64::to_radians),
        }
    });
    starts.collect()
}

/// A random start that keeps a robot's width clear of the walls, and `border` more.
fn draw_in_the_open(rules: &Rules, border: f64, random: &mut JavaRandom) -> Start {
    let margin = border + ROBOT_SIZE;
    let mut along = |size: u32| margin + random.next_double() * (f64::from(size) - 2.0 * margin);
    let position = Point { x: along(rules.width), y: along(rules.height) };
    Start { position, heading: TAU * random.next_double() }
}

/// A random start for a sentry, in the strip along the walls.
fn draw_on_the_border(rules: &Rules, random: &mut JavaRandom) -> Start {
    let (width, height) = (f64::from(rules.width), f64::from(rules.height));
    let depth = f64::from(rules.sentry_border_size) - ROBOT_SIZE;
    let anywhere = |draw: f64, room: f64| ROBOT_SIZE / 2.0 + draw * room;
    let near_an_end =
        |draw: f64, room: f64| ROBOT_SIZE / 2.0 + (depth * (draw * 2.0 - 1.0) + room) % room;
    let (x, y) = (random.next_double(), random.next_double());
    let position = if random.next_double() <= width / (width + height) {
        Point { x: anywhere(x, width - ROBOT_SIZE), y: near_an_end(y, height - ROBOT_SIZE) }
    } else {
        Point { x: near_an_end(x, width - ROBOT_SIZE), y: anywhere(y, height - ROBOT_SIZE) }
    };
    Start { position, heading: TAU * random.next_double() }
}

impl Battle {
    pub(super) fn start_round(&mut self, round: u32) {
        self.round = Some(round);
        (self.turn, self.decided_turns, self.inactive_turns) = (0, 0, 0);
        self.bullets.clear();
        // Only sentries that survived the last round keep the others away from the border.
        self.count_survivors();
        let line = "=".repeat(25);
        let banner = format!("{line}\nRound {} of {}\n{line}", round + 1, self.rules.rounds);
        for index in 0..self.robots.len() {
            self.place(index);
            self.reset_for_round(index);
            self.notices.push((index, banner.clone()));
        }
        self.count_survivors();
        self.random.shuffle(self.robots.len(), &mut self.awake);
    }

    fn place(&mut self, index: usize) {
        if self.starts.get(index).copied().is_some_and(|start| self.try_start(index, start)) {
            return;
        }
        let border = if self.survivors.sentries > 0 { self.rules.sentry_border_size } else { 0 };
        for _ in 0..1000 {
            let start = if self.robots[index].sentry {
                draw_on_the_border(&self.rules, &mut self.random)
            } else {
                draw_in_the_open(&self.rules, border.into(), &mut self.random)
            };
            if self.try_start(index, start) {
                return;
            }
        }
    }

    /// Puts the robot at `start`, and returns whether the spot is free. Robots that have not been
    /// placed yet still block where they ended the last round.
    fn try_start(&mut self, index: usize, start: Start) -> bool {
        let robot = &mut self.robots[index];
        robot.move_to(start.position);
        [robot.heading, robot.gun_heading, robot.radar_heading] = [start.heading; 3];
        let hitbox = robot.hitbox;
        let mut robots = self.robots.iter().enumerate();
        robots.all(|(other, robot)| other == index || !robot.hitbox.overlaps(&hitbox))
    }

    fn reset_for_round(&mut self, index: usize) {
        let damage_dealt = vec![0.0; self.robots.len()];
        let robot = &mut self.robots[index];
        let bonuses =
            [(robot.sentry, 400.0), (self.roster.is_leader(index), 100.0), (robot.droid, 20.0)];
        let bonus: f64 =
            bonuses.iter().filter(|(earned, _)| *earned).map(|(_, energy)| energy).sum();
        robot.inbox.clear();
        robot.round = RoundState {
            energy: 100.0 + bonus,
            gun_heat: 3.0,
            previous_radar_heading: robot.radar_heading,
            damage_dealt,
            ..RoundState::default()
        };
    }
}
