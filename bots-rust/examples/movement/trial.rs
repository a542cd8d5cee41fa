//! One battle of a mover, whose shots are withheld, against a shooter.

use std::path::PathBuf;

use tankard_bot_api::{BotFactory, Driver, Point};
use tankard_bots_rust::parts::distance;
use tankard_engine::{
    Battle, EntrantInfo, Event, Output, Reply, RobotInfo, Roster, Rules, View, Watch,
};

const MOVER: usize = 0;
const SHOOTER: usize = 1;

/// What happened while both robots lived.
#[derive(Clone, Default)]
pub struct Round {
    /// The mover's position and speed in each turn.
    pub path: Vec<(Point, f64)>,
    pub shooter: Point,
    /// The bullets that reached the mover's distance.
    pub shots: usize,
    pub hits: usize,
    pub hit_a_wall: bool,
    is_over: bool,
}

pub fn play(mover: &BotFactory, shooter: &BotFactory, seed: i64) -> Vec<Round> {
    let rules = Rules { rounds: 35, ..Rules::default() };
    let entrant = |name: &str| {
        EntrantInfo::Robot(RobotInfo { name: name.into(), advanced: true, ..RobotInfo::default() })
    };
    let roster = Roster::new(&[entrant("mover"), entrant("shooter")]);
    let mut drivers = [(MOVER, mover), (SHOOTER, shooter)]
        .map(|(index, bot)| Driver::new(bot, roster.briefing(index, &rules, seed), PathBuf::new()));
    let mut rounds = vec![Round::default(); rules.rounds as usize];
    let mut battle = Battle::new(rules, roster, seed).expect("the default rules are valid");
    let (watch, mut reply, mut output) = (Watch::default(), Reply::default(), Output::default());
    while battle.advance() {
        let round = &mut rounds[battle.view(MOVER).status.round as usize];
        round.observe(&battle.view(MOVER), &battle.view(SHOOTER));
        for place in 0..battle.awake().len() {
            let robot = battle.awake()[place];
            reply.clear();
            drivers[robot].think(&battle.view(robot), &watch, &mut reply, &mut output);
            if robot == MOVER {
                reply.shots.clear();
            } else if !round.is_over {
                round.shots += reply.shots.len();
            }
            battle.accept(robot, &reply);
        }
    }
    rounds
}

impl Round {
    fn observe(&mut self, mover: &View, shooter: &View) {
        if self.is_over {
            return;
        }
        let position = Point { x: mover.status.x, y: mover.status.y };
        self.path.push((position, mover.status.velocity.abs()));
        self.shooter = Point { x: shooter.status.x, y: shooter.status.y };
        for event in mover.events {
            match event {
                Event::HitByBullet { .. } => self.hits += 1,
                Event::HitWall { .. } => self.hit_a_wall = true,
                _ => {}
            }
        }
        self.is_over = mover.status.dead || shooter.status.dead;
        if self.is_over {
            let range = distance(self.shooter, position);
            let on_their_way = shooter.bullets.iter().filter(|bullet| {
                bullet.active && distance(self.shooter, Point { x: bullet.x, y: bullet.y }) < range
            });
            self.shots -= on_their_way.count();
        }
    }
}
