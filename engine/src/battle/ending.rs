//! Survival points, and the end of a round and of the battle.

use super::Battle;
use crate::{Event, RosterEntrant, RoundResult, Score, Standing};

/// A decided round runs on for this many turns.
const AFTERMATH_TURNS: u32 = 151;
/// The turn of the aftermath on which the robots' programs are stopped.
const HALT_TURN: u32 = 122;

impl Battle {
    pub(super) fn bury_dead(&mut self) {
        if self.newly_dead.is_empty() {
            return;
        }
        self.in_random_order(self.newly_dead.len(), |battle, place| {
            let dead = battle.newly_dead[place];
            battle.award_placing(dead);
            battle.random.defer_shuffle(battle.robots.len());
            for index in 0..battle.robots.len() {
                let (name, teammate) =
                    (battle.name_seen_by(index, dead), battle.roster.are_teammates(index, dead));
                let robot = &mut battle.robots[index];
                if robot.is_alive() {
                    robot.tell(Event::RobotDeath { name });
                    if !(teammate || robot.sentry || robot.life.scores_nothing) {
                        robot.life.score.survival += 50.0;
                    }
                }
            }
        });
        self.newly_dead.clear();
    }

    /// A side's placing goes to each of its robots that dies on its last turn.
    fn award_placing(&mut self, dead: usize) {
        let side_lives =
            self.robots[self.roster.side_of(dead)].iter().any(|robot| robot.is_alive());
        if side_lives || self.robots[dead].sentry {
            return;
        }
        let fights_on = |side: &&RosterEntrant| {
            self.robots[side.robots.clone()].iter().any(|robot| robot.is_alive() && !robot.sentry)
        };
        let rivals_left = self.roster.entrants().iter().filter(fights_on).count();
        let robot = &mut self.robots[dead];
        match rivals_left {
            0 if !robot.life.winner => robot.totals.firsts += 1,
            1 => robot.totals.seconds += 1,
            2 => robot.totals.thirds += 1,
            _ => {}
        }
    }

    /// With a sentry alive, only the census can tell, so the round is decided one turn later.
    pub(super) fn is_decided(&self) -> bool {
        let mut living = (0..self.robots.len()).filter(|&index| self.robots[index].is_alive());
        self.census.fighters <= 1
            || living
                .next()
                .is_none_or(|first| living.all(|other| self.roster.are_teammates(first, other)))
    }

    pub(super) fn is_round_over(&self) -> bool {
        self.aftermath >= AFTERMATH_TURNS
    }

    pub(super) fn wind_down(&mut self) {
        self.aftermath += 1;
        if self.aftermath == 1 {
            self.close_scores();
            if self.is_last_round() {
                self.announce_battle_end();
            }
        } else if self.aftermath == HALT_TURN {
            self.robots.iter_mut().for_each(|robot| robot.life.halted = true);
        }
    }

    fn close_scores(&mut self) {
        let mut winner = None;
        self.in_random_order(self.robots.len(), |battle, index| {
            battle.robots[index].tell(Event::RoundEnded);
            if battle.robots[index].is_alive() && !battle.robots[index].sentry {
                battle.crown(index);
                winner = Some(index);
            }
        });
        // A side's first place is its leader's, dead or alive.
        if let Some(leader) = winner.map(|index| self.roster.side_of(index).start) {
            let leader = &mut self.robots[leader];
            leader.totals.firsts += u32::from(!leader.life.scores_nothing && !leader.sentry);
        }
        for robot in &mut self.robots {
            robot.totals = robot.totals.plus(robot.life.score);
            robot.totals.total = if robot.sentry { 0.0 } else { robot.totals.points() };
            self.digest.add([robot.totals.total]);
        }
        let points = |side: &RosterEntrant| {
            self.robots[side.robots.clone()]
                .iter()
                .fold(0.0, |sum, robot| sum + robot.round_points())
        };
        self.rounds.push(RoundResult {
            turns: self.turn + AFTERMATH_TURNS - 1,
            winner: winner.map(|index| self.roster.entrant_of(index).name.clone()),
            scores: self.roster.entrants().iter().map(points).collect(),
        });
    }

    fn crown(&mut self, index: usize) {
        let enemies = self.robots.len() - self.roster.side_of(index).len();
        let name = self.roster.text_of(self.name_seen_by(index, index));
        self.notices.push((index, format!("SYSTEM: {name} wins the round.")));
        let robot = &mut self.robots[index];
        robot.life.winner = true;
        robot.tell(Event::Win);
        if !robot.life.scores_nothing {
            robot.life.score.last_survivor_bonus += 10.0 * enemies as f64;
        }
    }

    /// Robots are ranked one by one here, even in teams, and a tie goes to the later entry.
    fn announce_battle_end(&mut self) {
        let mut worst_first: Vec<usize> = (0..self.robots.len()).collect();
        worst_first
            .sort_by(|&a, &b| self.robots[a].totals.total.total_cmp(&self.robots[b].totals.total));
        for (rank, index) in (1..).zip(worst_first.into_iter().rev()) {
            let score = self.robots[index].totals;
            self.robots[index].tell(Event::BattleEnded { rank, score });
        }
    }

    /// The results of the rounds decided so far, in entry order.
    pub fn standings(&self) -> Vec<Standing> {
        let sides = self.roster.entrants();
        let sum = |side: &RosterEntrant| {
            self.robots[side.robots.clone()]
                .iter()
                .fold(Score::default(), |sum, robot| sum.plus(robot.totals))
        };
        let scores: Vec<Score> = sides.iter().map(sum).collect();
        let standings = sides.iter().zip(&scores).map(|(side, &score)| Standing {
            name: side.name.clone(),
            rank: 1 + scores.iter().filter(|other| other.total > score.total).count(),
            score,
        });
        standings.collect()
    }
}
