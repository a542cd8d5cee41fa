//! The battle as a state machine. Each file here holds one phase of a turn.

mod bullets;
mod damage;
mod ending;
mod movement;
mod placement;
mod scanning;
mod waking;
mod walls;

use crate::bullet::Bullet;
use crate::digest::Digest;
use crate::random::DeferredShuffle;
use crate::robot::Robot;
use crate::{
    BadRules, BulletSnapshot, JavaRandom, Name, RobotSnapshot, Roster, RoundResult, Rules, Snapshot,
};

/// Call [`advance`](Battle::advance), answer each [`awake`](Battle::awake) robot's
/// [`view`](Battle::view) through [`accept`](Battle::accept) in that order, and repeat.
#[derive(Clone)]
pub struct Battle {
    rules: Rules,
    roster: Roster,
    random: JavaRandom,
    starts: Vec<placement::Start>,
    robots: Vec<Robot>,
    bullets: Vec<Bullet>,
    /// Counted from 0, and none before the first.
    round: Option<u32>,
    turn: u32,
    total_turns: u64,
    /// Turns since the round was decided.
    aftermath: u32,
    quiet_turns: u32,
    /// Energy lost since the last multiple of ten, each of which ends a quiet spell.
    energy_lost: f64,
    /// Counted at the end of each turn, so out of date during the next.
    census: Census,
    newly_dead: Vec<usize>,
    awake: Vec<usize>,
    notices: Vec<(usize, String)>,
    rounds: Vec<RoundResult>,
    digest: Digest,
    scratch: Scratch,
}

#[derive(Clone, Copy, Default)]
struct Census {
    fighters: usize,
    sentries: usize,
}

/// Lists that are kept only so that a turn allocates nothing.
#[derive(Clone, Default)]
struct Scratch {
    order: Vec<usize>,
    touched: Vec<usize>,
    shuffled: Vec<usize>,
    /// For each robot, the order in which it sees the others.
    sightings: Vec<DeferredShuffle>,
}

impl Battle {
    pub fn new(rules: Rules, roster: Roster, seed: i64) -> Result<Battle, BadRules> {
        rules.validate()?;
        let mut random = JavaRandom::new(seed);
        Ok(Battle {
            starts: placement::draw_starts(&rules, &mut random),
            robots: roster.robots().iter().map(Robot::new).collect(),
            scratch: Scratch {
                sightings: vec![random.clone().defer_shuffle(0); roster.robots().len()],
                ..Scratch::default()
            },
            rules,
            roster,
            random,
            bullets: Vec::new(),
            round: None,
            turn: 0,
            total_turns: 0,
            aftermath: 0,
            quiet_turns: 0,
            energy_lost: 0.0,
            census: Census::default(),
            newly_dead: Vec::new(),
            awake: Vec::new(),
            notices: Vec::new(),
            rounds: Vec::new(),
            digest: Digest::default(),
        })
    }

    /// Starts the next round or plays the next turn. Returns false once the battle is over.
    pub fn advance(&mut self) -> bool {
        for &index in &self.awake {
            self.robots[index].mail.clear();
        }
        self.awake.clear();
        self.notices.clear();
        match self.round {
            Some(_) if !self.is_round_over() => self.play_turn(),
            Some(_) if self.is_last_round() => return false,
            finished => self.start_round(finished.map_or(0, |round| round + 1)),
        }
        self.digest.add_turn(&self.robots, self.bullets.len());
        true
    }

    fn play_turn(&mut self) {
        self.turn += 1;
        self.total_turns += 1;
        self.fire_guns();
        self.move_bullets();
        self.move_robots();
        self.scan_and_send();
        self.bury_dead();
        if self.is_decided() {
            self.wind_down();
        }
        self.quiet_turns += 1;
        self.take_census();
        self.choose_who_wakes();
    }

    fn take_census(&mut self) {
        let living = || self.robots.iter().filter(|robot| robot.is_alive());
        let sentries = living().filter(|robot| robot.sentry).count();
        self.census = Census { fighters: living().count() - sentries, sentries };
    }

    /// Visits a list of `len` items in a freshly shuffled order.
    #[inline]
    fn in_random_order(&mut self, len: usize, mut visit: impl FnMut(&mut Battle, usize)) {
        // Most lists are short, and quicker to fill on the stack.
        let (mut short, mut long) = ([0, 1, 2, 3, 4, 5, 6, 7], None);
        let order = short.get_mut(..len).unwrap_or_else(|| {
            let order = long.insert(std::mem::take(&mut self.scratch.order));
            order.clear();
            order.extend(0..len);
            order
        });
        self.random.shuffle_items(order);
        order.iter().for_each(|&index| visit(self, index));
        if let Some(order) = long {
            self.scratch.order = order;
        }
    }

    /// Visits the living robots other than `actor` that pass `test`, in the order of `shuffle`.
    #[inline]
    fn for_each_touched(
        &mut self,
        actor: usize,
        shuffle: DeferredShuffle,
        test: impl Fn(&Robot) -> bool,
        mut visit: impl FnMut(&mut Battle, usize),
    ) {
        for (index, robot) in self.robots.iter().enumerate() {
            if index != actor && robot.is_alive() && test(robot) {
                self.scratch.touched.push(index);
            }
        }
        if !self.scratch.touched.is_empty() {
            let mut touched = std::mem::take(&mut self.scratch.touched);
            shuffle.arrange(&mut touched, &mut self.scratch.shuffled);
            touched.drain(..).for_each(|index| visit(self, index));
            self.scratch.touched = touched;
        }
    }

    fn name_seen_by(&self, viewer: usize, robot: usize) -> Name {
        Name {
            robot,
            hidden: self.rules.hide_enemy_names && !self.roster.are_teammates(viewer, robot),
        }
    }

    fn is_last_round(&self) -> bool {
        self.round == Some(self.rules.rounds - 1)
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// Counted from 1, and 0 before the first.
    pub fn round(&self) -> u32 {
        self.round.map_or(0, |round| round + 1)
    }

    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// Lines that the game printed on robots' consoles in this turn.
    pub fn notices(&self) -> &[(usize, String)] {
        &self.notices
    }

    /// The rounds that have been decided.
    pub fn rounds(&self) -> &[RoundResult] {
        &self.rounds
    }

    /// Covers the game's state on every turn so far, and no names, colours or consoles.
    pub fn digest(&self) -> String {
        self.digest.hex()
    }

    pub fn snapshot(&self) -> Snapshot {
        let robots = self.robots.iter().map(|robot| RobotSnapshot {
            state: robot.life.state,
            energy: robot.life.energy,
            x: robot.position.x,
            y: robot.position.y,
            velocity: robot.life.velocity,
            heading: robot.heading,
            gun_heading: robot.gun_heading,
            radar_heading: robot.radar_heading,
            previous_radar_heading: robot.life.previous_radar_heading,
            gun_heat: robot.life.gun_heat,
            score: robot.round_points(),
            colors: robot.colors,
        });
        let bullets = self.bullets.iter().map(|bullet| BulletSnapshot {
            id: bullet.id,
            owner: bullet.owner,
            victim: bullet.victim,
            state: bullet.state,
            x: bullet.position.x,
            y: bullet.position.y,
            heading: bullet.heading,
            power: bullet.power,
            frame: bullet.frame,
            color: bullet.color,
        });
        Snapshot {
            round: self.round(),
            turn: self.turn,
            robots: robots.collect(),
            bullets: bullets.collect(),
        }
    }
}
