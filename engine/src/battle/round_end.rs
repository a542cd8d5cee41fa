//! Survival points, and the end of a round and of the battle.

use super::Battle;
use crate::{Event, RosterEntrant, RoundResult, Score, Standing};

/// The turns for which a decided round runs on, counting the one that decided it.
const DECIDED_TURNS: u32 = 151;
/// The one of those turns on which the robots' programs are stopped.
const HALT_TURN: u32 = 122;

impl Battle {
    /// Tells the living of this turn's deaths, and awards survival points and placings.
    pub(super) fn report_deaths(&mut self) {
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
                    robot.queue_event(Event::RobotDeath { name });
                    if !(teammate || robot.sentry || robot.round.scores_nothing) {
                        robot.round.score.survival += 50.0;
                    }
                }
            }
        });
        self.newly_dead.clear();
    }

    /// Counts a first, second or third place for a robot whose entrant has just lost its last
    /// robot. Teammates that die in the same turn each get the placing.
    fn award_placing(&mut self, dead: usize) {
        let entrant_lives =
            self.robots[self.roster.entrant_robots(dead)].iter().any(|robot| robot.is_alive());
        if entrant_lives || self.robots[dead].sentry {
            return;
        }
        let fights_on = |entrant: &&RosterEntrant| {
            self.robots[entrant.robots.clone()]
                .iter()
                .any(|robot| robot.is_alive() && !robot.sentry)
        };
        let entrants_left = self.roster.entrants().iter().filter(fights_on).count();
        let robot = &mut self.robots[dead];
        match entrants_left {
            0 if !robot.round.winner => robot.totals.firsts += 1,
            1 => robot.totals.seconds += 1,
            2 => robot.totals.thirds += 1,
            _ => {}
        }
    }

    /// Whether at most one entrant is left.
    ///
    /// With a sentry alive, only the last turn's count of survivors can tell, so the round is
    /// decided one turn later.
    pub(super) fn is_decided(&self) -> bool {
        let mut living = (0..self.robots.len()).filter(|&index| self.robots[index].is_alive());
        self.survivors.non_sentries <= 1
            || living
                .next()
                .is_none_or(|first| living.all(|other| self.roster.are_teammates(first, other)))
    }

    pub(super) fn is_round_over(&self) -> bool {
        self.decided_turns >= DECIDED_TURNS
    }

    /// Does what is due in this turn of a decided round: the scores first, and later the halt.
    pub(super) fn play_decided_turn(&mut self) {
        self.decided_turns += 1;
        if self.decided_turns == 1 {
            self.add_up_scores();
            if self.is_last_round() {
                self.announce_battle_end();
            }
        } else if self.decided_turns == HALT_TURN {
            self.robots.iter_mut().for_each(|robot| robot.round.halted = true);
        }
    }

    /// Declares the winners, adds the round's points to the totals, and lists the round's result.
    fn add_up_scores(&mut self) {
        let mut winner = None;
        self.in_random_order(self.robots.len(), |battle, index| {
            battle.robots[index].queue_event(Event::RoundEnded);
            if battle.robots[index].is_alive() && !battle.robots[index].sentry {
                battle.declare_winner(index);
                winner = Some(index);
            }
        });
        // A team's first place goes to its leader, dead or alive.
        if let Some(leader) = winner.map(|index| self.roster.entrant_robots(index).start) {
            let leader = &mut self.robots[leader];
            leader.totals.firsts += u32::from(!leader.round.scores_nothing && !leader.sentry);
        }
        for robot in &mut self.robots {
            robot.totals = robot.totals.plus(robot.round.score);
            robot.totals.total = if robot.sentry { 0.0 } else { robot.totals.points() };
            self.digest.add([robot.totals.total]);
        }
        let points = |entrant: &RosterEntrant| {
            self.robots[entrant.robots.clone()]
                .iter()
                .fold(0.0, |sum, robot| sum + robot.round_points())
        };
        self.rounds.push(RoundResult {
            turns: self.turn + DECIDED_TURNS - 1,
            winner: winner.map(|index| self.roster.entrant_of(index).name.clone()),
            scores: self.roster.entrants().iter().map(points).collect(),
        });
    }

    /// Tells a surviving robot that it has won, and gives it the last survivor's bonus.
    fn declare_winner(&mut self, index: usize) {
        let enemies = self.robots.len() - self.roster.entrant_robots(index).len();
        let name = self.roster.text_of(self.name_seen_by(index, index));
        self.notices.push((index, format!("SYSTEM: {name} wins the round.")));
        let robot = &mut self.robots[index];
        robot.round.winner = true;
        robot.queue_event(Event::Win);
        if !robot.round.scores_nothing {
            robot.round.score.last_survivor_bonus += 10.0 * enemies as f64;
        }
    }

    /// Tells each robot its rank and score. Robots are ranked one by one here, even in teams, and a
    /// tie goes to the one that is later in the roster.
    fn announce_battle_end(&mut self) {
        let mut worst_first: Vec<usize> = (0..self.robots.len()).collect();
        worst_first
            .sort_by(|&a, &b| self.robots[a].totals.total.total_cmp(&self.robots[b].totals.total));
        for (rank, index) in (1..).zip(worst_first.into_iter().rev()) {
            let score = self.robots[index].totals;
            self.robots[index].queue_event(Event::BattleEnded { rank, score });
        }
    }

    /// Each entrant's result over the rounds decided so far, in the order of
    /// [`Roster::entrants`](crate::Roster::entrants).
    pub fn standings(&self) -> Vec<Standing> {
        let entrants = self.roster.entrants();
        let sum = |entrant: &RosterEntrant| {
            self.robots[entrant.robots.clone()]
                .iter()
                .fold(Score::default(), |sum, robot| sum.plus(robot.totals))
        };
        let scores: Vec<Score> = entrants.iter().map(sum).collect();
        let standings = entrants.iter().zip(&scores).map(|(entrant, &score)| Standing {
            name: entrant.name.clone(),
            rank: 1 + scores.iter().filter(|other| other.total > score.total).count(),
            score,
        });
        standings.collect()
    }
}
