//! One robot's state, and how it moves when nothing is in its way.

use crate::geometry::{Hitbox, Point};
use crate::math::{absolute_angle, is_near, sin_cos, snapped_angle};
use crate::physics::{self, GUN_TURN_RATE, MAX_QUEUED_EVENTS, RADAR_TURN_RATE};
use crate::{
    BulletInfo, Colors, Commands, Event, Message, Next, Reply, RobotInfo, RobotState, Score, Shot,
    TeamMessage,
};

/// One robot's state. The fields outside `round` and `inbox` are those that classic carries from
/// one round into the next, whether it means to or not.
#[derive(Clone, Debug)]
pub(crate) struct Robot {
    pub advanced: bool,
    pub droid: bool,
    pub sentry: bool,
    pub colors: Colors,
    pub used_files: bool,
    /// Its score over the decided rounds.
    pub totals: Score,
    pub position: Point,
    pub hitbox: Hitbox,
    pub heading: f64,
    pub gun_heading: f64,
    pub radar_heading: f64,
    /// Whether gun and radar pointed the same way all through the last scan, so that aim may be
    /// assisted.
    pub radar_followed_gun: bool,
    /// Whether it is going too fast to stop where it was told to.
    overshooting: bool,
    /// A heading with its sine and cosine, kept while the robot drives straight.
    direction: (f64, (f64, f64)),
    pub round: RoundState,
    pub inbox: Inbox,
}

/// The part of a robot's state that starts afresh in each round.
#[derive(Clone, Debug, Default)]
pub(crate) struct RoundState {
    pub state: RobotState,
    pub energy: f64,
    pub velocity: f64,
    pub gun_heat: f64,
    pub commands: Commands,
    pub shots: Vec<Shot>,
    pub messages: Vec<TeamMessage>,
    /// Where the radar pointed before this turn.
    pub previous_radar_heading: f64,
    /// Whether the gun pointed there too.
    pub radar_was_on_gun: bool,
    /// Whether it has moved, turned or asked to scan in this turn.
    pub will_scan: bool,
    /// Whether it rammed a robot in the last turn, which keeps its body from turning.
    pub ramming: bool,
    pub gains_no_energy: bool,
    pub winner: bool,
    /// Whether its program must end with its next reply.
    pub halted: bool,
    pub next: Next,
    /// A reply that was too slow, and the turn on which it arrives.
    pub late_reply: Option<(u32, Box<Reply>)>,
    pub skipped_turns: u32,
    pub score: Score,
    /// Whether it is disqualified for the round.
    pub scores_nothing: bool,
    /// The damage that it has done to each robot, by index.
    pub damage_dealt: Vec<f64>,
}

/// What a robot will be told when it is next woken.
#[derive(Clone, Debug, Default)]
pub(crate) struct Inbox {
    pub events: Vec<Event>,
    pub messages: Vec<Message>,
    pub bullets: Vec<BulletInfo>,
}

impl Inbox {
    pub fn clear(&mut self) {
        self.events.clear();
        self.messages.clear();
        self.bullets.clear();
    }
}

impl Robot {
    pub fn new(info: &RobotInfo) -> Robot {
        Robot {
            advanced: info.advanced,
            droid: info.droid,
            sentry: info.sentry,
            colors: Colors::default(),
            used_files: false,
            totals: Score::default(),
            position: Point::default(),
            hitbox: Hitbox::NOWHERE,
            heading: 0.0,
            gun_heading: 0.0,
            radar_heading: 0.0,
            radar_followed_gun: false,
            overshooting: false,
            direction: (0.0, (0.0, 1.0)),
            round: RoundState::default(),
            inbox: Inbox::default(),
        }
    }

    pub fn is_alive(&self) -> bool {
        self.round.state != RobotState::Dead
    }

    /// Whether its program is still there to be woken, which a dead robot's may be.
    pub fn is_running(&self) -> bool {
        !matches!(self.round.next, Next::Round | Next::FailedToStart)
    }

    pub fn round_points(&self) -> f64 {
        if self.sentry { 0.0 } else { self.round.score.points() }
    }

    /// Queues an event for the robot. As in classic, overfilling the queue drops all but the
    /// critical events.
    #[inline]
    pub fn queue_event(&mut self, event: Event) {
        if !self.is_running() {
            return;
        }
        let always_fits = matches!(event, Event::Death | Event::Win | Event::SkippedTurn { .. });
        if self.inbox.events.len() < MAX_QUEUED_EVENTS || always_fits {
            self.inbox.events.push(event);
        } else {
            self.inbox.events.retain(Event::is_critical);
        }
    }

    /// Sets the energy. Less than 0.01 counts as none, and cancels the orders to drive and to turn
    /// the body.
    pub fn set_energy(&mut self, energy: f64) {
        self.round.energy = energy;
        if energy < 0.01 {
            self.round.energy = 0.0;
            self.round.commands.distance = 0.0;
            self.round.commands.body_turn = 0.0;
        }
    }

    pub fn move_to(&mut self, position: Point) {
        self.position = position;
        self.hitbox = Hitbox::around(position);
    }

    /// How far one turn at its velocity takes it.
    pub fn stride(&mut self) -> Point {
        if self.direction.0.to_bits() != self.heading.to_bits() {
            self.direction = (self.heading, sin_cos(self.heading));
        }
        let (sin, cos) = self.direction.1;
        Point { x: self.round.velocity * sin, y: self.round.velocity * cos }
    }

    /// Turns the body, gun and radar by one turn's worth. The gun rides on the body and the radar
    /// on the gun, unless they are told to turn back.
    pub fn turn(&mut self) {
        let commands = &mut self.round.commands;
        let body_rate = commands.max_turn_rate.min(physics::turn_rate(self.round.velocity));
        if !self.round.ramming
            && let Some(step) = take_step(&mut commands.body_turn, body_rate)
        {
            let settle = if commands.body_turn == 0.0 { snapped_angle } else { absolute_angle };
            self.heading = settle(self.heading + step);
            self.gun_heading += step;
            self.radar_heading += step;
            if commands.adjust_gun_for_body {
                commands.gun_turn -= step;
            }
            if commands.adjust_radar_for_body {
                commands.radar_turn -= step;
            }
        }
        if let Some(step) = take_step(&mut commands.gun_turn, GUN_TURN_RATE) {
            self.gun_heading += step;
            self.radar_heading += step;
            if commands.adjust_radar_for_gun {
                commands.radar_turn -= step;
            }
        }
        if let Some(step) = take_step(&mut commands.radar_turn, RADAR_TURN_RATE) {
            self.radar_heading += step;
        }
        self.gun_heading = absolute_angle(self.gun_heading);
        self.radar_heading = absolute_angle(self.radar_heading);
    }

    /// Speeds up or brakes, and moves by one turn's worth.
    pub fn drive(&mut self) {
        let commands = &mut self.round.commands;
        let mut distance = if commands.distance.is_nan() { 0.0 } else { commands.distance };
        let velocity = physics::next_velocity(self.round.velocity, distance, commands.max_velocity);
        // A robot that has overshot stays where it comes to rest.
        if self.overshooting && is_near(velocity, 0.0) {
            distance = 0.0;
            self.overshooting = false;
        }
        let rolling_away = distance * velocity < 0.0;
        if !rolling_away {
            self.overshooting = physics::braking_distance(velocity) > distance.abs();
        }
        commands.distance = distance - velocity;
        self.round.velocity = velocity;
        if velocity != 0.0 {
            let stride = self.stride();
            self.move_to(Point { x: self.position.x + stride.x, y: self.position.y + stride.y });
        }
    }

    pub fn stop_dead(&mut self) {
        self.round.velocity = 0.0;
        self.round.commands.distance = 0.0;
    }
}

/// Takes one turn's worth off an angle that is still to be turned, and returns it. `None` if the
/// angle is 0 or NaN.
fn take_step(remaining: &mut f64, rate: f64) -> Option<f64> {
    (remaining.abs() > 0.0).then(|| {
        let step = remaining.abs().min(rate).copysign(*remaining);
        *remaining -= step;
        step
    })
}
