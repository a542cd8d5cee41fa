//! What happens to a tank, and the order in which it is told.

use std::sync::Arc;

use tankard_engine::{self as engine, BulletInfo, Message, View};

use crate::Point;
use crate::physics::MAX_QUEUED_EVENTS;

/// A robot's name, which is cheap to clone. Where enemies' names are hidden, it reads like `#3`.
pub type Name = Arc<str>;

/// The identity of a bullet. [`Tank::fire`](crate::Tank::fire) returns it, and the events about
/// that bullet carry it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BulletId(pub(crate) i32);

/// A bullet, as an [`Event`] or [`Tank::bullets`](crate::Tank::bullets) tells of it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bullet<'a> {
    /// Its identity. For our own, this is what [`Tank::fire`](crate::Tank::fire) returned.
    pub id: BulletId,
    /// The robot that fired it.
    pub owner: &'a Name,
    /// The robot that it hit, or `None` if it has hit none.
    pub victim: Option<&'a Name>,
    /// Where it is, or where it stopped.
    pub position: Point,
    /// The direction of its flight, in radians clockwise from north.
    pub heading: f64,
    /// The energy that it cost to fire, up to 3.
    pub power: f64,
    /// Whether it is still flying.
    pub active: bool,
}

/// What the radar saw of one robot.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scan<'a> {
    /// The robot's name.
    pub name: &'a Name,
    /// Its energy. With none it is disabled.
    pub energy: f64,
    /// The angle from our body's heading to the robot, in radians from -π to π. Positive is
    /// clockwise.
    pub bearing: f64,
    /// The distance from our centre to its centre.
    pub distance: f64,
    /// Where its body points, in radians clockwise from north.
    pub heading: f64,
    /// Its speed along its heading, from -8 to 8 units a turn. Negative is backwards.
    pub velocity: f64,
    /// Whether it is a border sentry, which earns us no points.
    pub sentry: bool,
}

/// Something that happened to our tank, or that it saw.
///
/// Within a turn, events arrive in the order in which they are listed here. A bearing is an angle
/// from our body's heading, in radians from -π to π. Positive is clockwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event<'a> {
    /// The round has been decided. A living tank still gets some turns.
    RoundEnded,
    /// We were alive when the round was decided, and so have won it.
    Won,
    /// We missed a turn by thinking for too long. This happens only under classic's timing.
    SkippedTurn {
        /// The turn of the round that we missed.
        turn: u32,
    },
    /// A member of our team sent us a message.
    Message {
        /// The robot that sent it.
        sender: &'a Name,
        /// The message's bytes, as they were sent.
        body: &'a [u8],
    },
    /// Another robot died.
    RobotDied {
        /// The robot that died.
        name: &'a Name,
    },
    /// One of our bullets reached a wall.
    BulletMissed {
        /// The bullet that missed.
        bullet: Bullet<'a>,
    },
    /// One of our bullets met another robot's, and both stopped.
    BulletHitBullet {
        /// Our bullet.
        bullet: Bullet<'a>,
        /// The other robot's bullet.
        other: Bullet<'a>,
    },
    /// One of our bullets hit a robot.
    BulletHit {
        /// The robot that was hit.
        name: &'a Name,
        /// The energy that it has left.
        energy: f64,
        /// Our bullet.
        bullet: Bullet<'a>,
    },
    /// We rammed another robot, or it rammed us. Collisions that are our fault come first.
    HitRobot {
        /// The other robot.
        name: &'a Name,
        /// The bearing of the other robot.
        bearing: f64,
        /// The energy that the other robot has left.
        energy: f64,
        /// Whether we drove into the other robot.
        at_fault: bool,
    },
    /// We drove into a wall, and stopped.
    HitWall {
        /// The bearing of the wall.
        bearing: f64,
    },
    /// A bullet hit us.
    HitByBullet {
        /// The bearing from which the bullet came.
        bearing: f64,
        /// The bullet that hit us.
        bullet: Bullet<'a>,
    },
    /// Our radar passed over a robot. Of several, the nearest comes first.
    Scanned(Scan<'a>),
    /// We died. This is the bot's last turn of the round.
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
            hidden: (0..names.len()).map(|index| format!("#{index}").into()).collect(),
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

    /// The bot's form of the event at `index`, where the messages count on from the events. `None`
    /// for the battle's end, which goes to `Bot::end_battle`.
    #[inline]
    pub fn event<'a>(
        &'a self,
        events: &[engine::Event],
        messages: &'a [Message],
        index: usize,
    ) -> Option<Event<'a>> {
        use engine::Event as From;
        let Some(&event) = events.get(index) else {
            let message = &messages[index - events.len()];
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

/// Fills `order` with the indexes of the view's events and messages, as classic's queue sorts them.
#[inline]
pub(crate) fn sort(view: &View, order: &mut Vec<usize>) {
    // In classic, the turn's status event takes one place in the queue.
    let count = (view.events.len() + view.messages.len()).min(MAX_QUEUED_EVENTS - 1);
    order.clear();
    // Classic's comparison of scans is not a total order, on which the standard sorts may panic.
    for index in 0..count {
        let event = view.events.get(index);
        let later = order.iter().rev().take_while(|&&old| precedes(event, view.events.get(old)));
        order.insert(index - later.count(), index);
    }
}

/// Whether `one` must be told before `other`. `None` stands for a message.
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

/// Classic's default priority of an event, or with `None`, of a message. The highest comes first.
fn priority(event: Option<&engine::Event>) -> i32 {
    use engine::Event::*;
    use engine::priority::*;
    match event {
        Some(RoundEnded) => ROUND_ENDED,
        Some(Win) => WIN,
        Some(SkippedTurn { .. }) => SKIPPED_TURN,
        Some(BattleEnded { .. }) => BATTLE_ENDED,
        None => MESSAGE,
        Some(RobotDeath { .. }) => ROBOT_DEATH,
        Some(BulletMissed { .. }) => BULLET_MISSED,
        Some(BulletHitBullet { .. }) => BULLET_HIT_BULLET,
        Some(BulletHit { .. }) => BULLET_HIT,
        Some(HitRobot { .. }) => HIT_ROBOT,
        Some(HitWall { .. }) => HIT_WALL,
        Some(HitByBullet { .. }) => HIT_BY_BULLET,
        Some(Scanned { .. }) => SCANNED_ROBOT,
        Some(Death) => DEATH,
    }
}
