//! The battle as a state machine. `play_turn` lists the phases of a turn, and the other files here
//! hold them.

mod bullets;
mod damage;
mod movement;
mod placement;
mod round_end;
mod scanning;
mod views_and_replies;
mod walls;

use crate::bullet::Bullet;
use crate::digest::Digest;
use crate::random::DeferredShuffle;
use crate::robot::Robot;
use crate::{
    BulletSnapshot, JavaRandom, Name, RobotSnapshot, Roster, RoundResult, Rules, RulesError,
    Snapshot,
};

/// The state of one battle, and the rules that move it on by a turn.
///
/// Call [`advance`](Battle::advance). Then, for each [`awake`](Battle::awake) robot in that order,
/// read its [`view`](Battle::view) and pass its reply to [`accept`](Battle::accept). Repeat until
/// `advance` returns false. The same rules, roster, seed and replies always give the same battle.
#[derive(Clone)]
pub struct Battle {
    rules: Rules,
    roster: Roster,
    random: JavaRandom,
    /// The start positions that the rules ask for, with their gaps filled in.
    starts: Vec<placement::Start>,
    robots: Vec<Robot>,
    bullets: Vec<Bullet>,
    /// The current round, counted from 0. `None` before the first.
    round: Option<u32>,
    turn: u32,
    total_turns: u64,
    /// The turns played since the round was decided, counting the one that decided it.
    decided_turns: u32,
    /// The turns since `energy_lost` last reached 10.
    inactive_turns: u32,
    /// The energy that all robots together have lost. Each 10 is taken off, and resets
    /// `inactive_turns`.
    energy_lost: f64,
    /// The living robots as counted at the end of the last turn, so out of date during a turn.
    survivors: Survivors,
    /// The robots whose deaths the others have not been told of yet.
    newly_dead: Vec<usize>,
    awake: Vec<usize>,
    notices: Vec<(usize, String)>,
    rounds: Vec<RoundResult>,
    digest: Digest,
    scratch: Scratch,
}

/// How many robots are alive.
#[derive(Clone, Copy, Default)]
struct Survivors {
    non_sentries: usize,
    sentries: usize,
}

/// Lists that are kept only so that a turn allocates nothing.
#[derive(Clone, Default)]
struct Scratch {
    order: Vec<usize>,
    /// The robots or bullets that the current robot or bullet has met.
    touched: Vec<usize>,
    /// Room for [`DeferredShuffle::arrange`] to work in.
    shuffled: Vec<usize>,
    /// For each robot, the order in which it scans the others.
    scan_orders: Vec<DeferredShuffle>,
}

impl Battle {
    /// A battle before its first round. The seed decides the start positions and the order in which
    /// things happen within a turn. Fails if [`Rules::validate`] does.
    pub fn new(rules: Rules, roster: Roster, seed: i64) -> Result<Battle, RulesError> {
        rules.validate()?;
        let mut random = JavaRandom::new(seed);
        Ok(Battle {
            starts: placement::draw_starts(&rules, &mut random),
            robots: roster.robots().iter().map(Robot::new).collect(),
            scratch: Scratch {
                scan_orders: vec![random.clone().defer_shuffle(0); roster.robots().len()],
                ..Scratch::default()
            },
            rules,
            roster,
            random,
            bullets: Vec::new(),
            round: None,
            turn: 0,
            total_turns: 0,
            decided_turns: 0,
            inactive_turns: 0,
            energy_lost: 0.0,
            survivors: Survivors::default(),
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
            self.robots[index].inbox.clear();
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
        self.report_deaths();
        if self.is_decided() {
            self.play_decided_turn();
        }
        self.inactive_turns += 1;
        self.count_survivors();
        self.choose_who_wakes();
    }

    fn count_survivors(&mut self) {
        let living = || self.robots.iter().filter(|robot| robot.is_alive());
        let sentries = living().filter(|robot| robot.sentry).count();
        self.survivors = Survivors { non_sentries: living().count() - sentries, sentries };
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

    /// The name of `robot` as `viewer` is told it.
    fn name_seen_by(&self, viewer: usize, robot: usize) -> Name {
        Name {
            robot,
            hidden: self.rules.hide_enemy_names && !self.roster.are_teammates(viewer, robot),
        }
    }

    fn is_last_round(&self) -> bool {
        self.round == Some(self.rules.rounds - 1)
    }

    /// The rules that the battle was made with.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The battle's robots and entrants.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// The current round, counted from 1. It is 0 before the first.
    pub fn round(&self) -> u32 {
        self.round.map_or(0, |round| round + 1)
    }

    /// The current turn of the round. It is 0 when the robots have just been placed.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// The text that the game printed on robots' consoles in this turn, each with the robot's
    /// index.
    pub fn notices(&self) -> &[(usize, String)] {
        &self.notices
    }

    /// The results of the rounds that have been decided.
    pub fn rounds(&self) -> &[RoundResult] {
        &self.rounds
    }

    /// A hash of the game's state on every turn so far, as 32 hexadecimal digits. It covers no
    /// names, colours or consoles.
    pub fn digest(&self) -> String {
        self.digest.hex()
    }

    /// The whole state after the latest turn, including what no robot can see.
    pub fn snapshot(&self) -> Snapshot {
        let robots = self.robots.iter().map(|robot| RobotSnapshot {
            state: robot.round.state,
            energy: robot.round.energy,
            x: robot.position.x,
            y: robot.position.y,
            velocity: robot.round.velocity,
            heading: robot.heading,
            gun_heading: robot.gun_heading,
            radar_heading: robot.radar_heading,
            previous_radar_heading: robot.round.previous_radar_heading,
            gun_heat: robot.round.gun_heat,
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
