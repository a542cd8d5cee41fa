//! What happens to a tank, and the order in which it is told.

use std::sync::Arc;

use tankard_engine::{self as engine, BulletInfo, Message, View};

use crate::Point;
use crate::physics::MAX_QUEUED_EVENTS;

/// A robot's name, which is cheap to clone. Where enemies' names are hidden, it reads like `#3`.
pub type Name = Arc<str>;

/// Ties the events about a bullet to the shot that fired it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BulletId(pub(crate) i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet<'a> {
    pub id: BulletId,
    pub owner: &'a Name,
    pub victim: Option<&'a Name>,
    pub position: Point,
    pub heading: f64,
    pub power: f64,
    /// Whether it is still flying.
    pub active: bool,
}

/// What the radar saw of one robot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scan<'a> {
    pub name: &'a Name,
    pub energy: f64,
    /// Relative to our body's heading.
    pub bearing: f64,
    pub distance: f64,
    pub heading: f64,
    pub velocity: f64,
    pub sentry: bool,
}

/// Listed in the order in which they arrive within a turn. Bearings are relative to our body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event<'a> {
    RoundEnded,
    Won,
    /// The bot thought for too long, where a battle is played against the clock.
    SkippedTurn {
        turn: u32,
    },
    Message {
        sender: &'a Name,
        body: &'a [u8],
    },
    RobotDied {
        name: &'a Name,
    },
    BulletMissed {
        bullet: Bullet<'a>,
    },
    /// Our `bullet` met the `other`.
    BulletHitBullet {
        bullet: Bullet<'a>,
        other: Bullet<'a>,
    },
    /// Our bullet hit a robot, and left it with this much `energy`.
    BulletHit {
        name: &'a Name,
        energy: f64,
        bullet: Bullet<'a>,
    },
    /// Those in which we drove into the other come first.
    HitRobot {
        name: &'a Name,
        bearing: f64,
        energy: f64,
        at_fault: bool,
    },
    HitWall {
        bearing: f64,
    },
    HitByBullet {
        bearing: f64,
        bullet: Bullet<'a>,
    },
    /// The nearest robot comes first.
    Scanned(Scan<'a>),
    Died,
}

/// Every robot's name, both as it is and hidden.
pub(crate) struct Names {
    pub real: Vec<Name>,
    hidden: Vec<Name>,
}

impl Names {
    pub fn new(names: &[String]) -> Names {
        Names {
            real: names.iter().map(|name| name.as_str().into()).collect(),
            hidden: (0..names.len()).map(|place| format!("#{place}").into()).collect(),
        }
    }

    #[inline]
    fn of(&self, name: engine::Name) -> &Name {
        &(if name.hidden { &self.hidden } else { &self.real })[name.robot]
    }

    pub fn bullet(&self, info: BulletInfo) -> Bullet<'_> {
        Bullet {
            id: BulletId(info.id),
            owner: self.of(info.owner),
            victim: info.victim.map(|victim| self.of(victim)),
            position: Point { x: info.x, y: info.y },
            heading: info.heading,
            power: info.power,
            active: info.active,
        }
    }

    /// The event at `place`, where the messages count on from the events.
    #[inline]
    pub fn event<'a>(
        &'a self,
        events: &[engine::Event],
        messages: &'a [Message],
        place: usize,
    ) -> Option<Event<'a>> {
        use engine::Event as From;
        let Some(&event) = events.get(place) else {
            let message = &messages[place - events.len()];
            return Some(Event::Message {
                sender: &self.real[message.sender],
                body: &message.body,
            });
        };
        Some(match event {
            From::Scanned { name, energy, bearing, distance, heading, velocity, sentry } => {
                let name = self.of(name);
                Event::Scanned(Scan { name, energy, bearing, distance, heading, velocity, sentry })
            }
            From::HitByBullet { bearing, bullet } => {
                Event::HitByBullet { bearing, bullet: self.bullet(bullet) }
            }
            From::BulletHit { name, energy, bullet } => {
                Event::BulletHit { name: self.of(name), energy, bullet: self.bullet(bullet) }
            }
            From::BulletHitBullet { bullet, other } => {
                Event::BulletHitBullet { bullet: self.bullet(bullet), other: self.bullet(other) }
            }
            From::BulletMissed { bullet } => Event::BulletMissed { bullet: self.bullet(bullet) },
            From::HitRobot { name, bearing, energy, at_fault } => {
                Event::HitRobot { name: self.of(name), bearing, energy, at_fault }
            }
            From::HitWall { bearing } => Event::HitWall { bearing },
            From::RobotDeath { name } => Event::RobotDied { name: self.of(name) },
            From::Death => Event::Died,
            From::Win => Event::Won,
            From::SkippedTurn { turn } => Event::SkippedTurn { turn },
            From::RoundEnded => Event::RoundEnded,
            From::BattleEnded { .. } => return None,
        })
    }
}

/// Fills `order` with the places of the view's events and messages, as classic's queue sorts them.
#[inline]
pub(crate) fn sort(view: &View, order: &mut Vec<usize>) {
    // In classic, the turn's status event takes one place in the queue.
    let count = (view.events.len() + view.messages.len()).min(MAX_QUEUED_EVENTS - 1);
    order.clear();
    // Classic's comparison of scans is not a total order, on which the standard sorts may panic.
    for place in 0..count {
        let event = view.events.get(place);
        let later = order.iter().rev().take_while(|&&old| precedes(event, view.events.get(old)));
        order.insert(place - later.count(), place);
    }
}

/// `None` stands for a message.
fn precedes(one: Option<&engine::Event>, other: Option<&engine::Event>) -> bool {
    use engine::Event::{HitRobot, Scanned};
    match (one, other) {
        (Some(Scanned { distance, .. }), Some(Scanned { distance: further, .. })) => {
            further - distance >= 1.0
        }
        (Some(HitRobot { at_fault, .. }), Some(HitRobot { at_fault: also, .. })) => {
            *at_fault && !also
        }
        _ => priority(one) > priority(other),
    }
}

fn priority(event: Option<&engine::Event>) -> i32 {
    use engine::Event::*;
    match event {
        Some(RoundEnded) => 110,
        Some(Win | SkippedTurn { .. } | BattleEnded { .. }) => 100,
        None => 75,
        Some(RobotDeath { .. }) => 70,
        Some(BulletMissed { .. }) => 60,
        Some(BulletHitBullet { .. }) => 55,
        Some(BulletHit { .. }) => 50,
        Some(HitRobot { .. }) => 40,
        Some(HitWall { .. }) => 30,
        Some(HitByBullet { .. }) => 20,
        Some(Scanned { .. }) => 10,
        Some(Death) => -1,
    }
}
