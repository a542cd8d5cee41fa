//! Which battles a league plays: the missing pairings first, and then the least certain.

use std::collections::HashSet;
use std::str::FromStr;

use super::lineups::{STRIP, round_robin};
use super::{Field, Fought, Ranking, ledger};
use crate::series::seeds::battle_seed;
use crate::series::{Card, Contender, Fixture, Observer, Runner};
use crate::{Error, Store};

/// A schedule is held in memory.
const MAX_BATTLES: usize = 10_000_000;

#[derive(Clone, Copy)]
pub struct Plan<'a> {
    /// How often each pair should have met.
    pub seasons: usize,
    /// After that, the least certain pairings play on until the league has this many battles.
    pub battles: usize,
    /// Only this part of the seasons is played, and nothing beyond them.
    pub shard: Option<Shard>,
    /// A store whose battles need not be played again.
    pub base: Option<&'a Store>,
}

impl Default for Plan<'_> {
    fn default() -> Self {
        Plan { seasons: 1, battles: 0, shard: None, base: None }
    }
}

/// One of several equal parts of each season, written `I/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// From 0.
    pub index: u16,
    pub count: u16,
}

impl FromStr for Shard {
    type Err = &'static str;

    /// `N/N` is `0/N`, so that tools may count from either 0 or 1.
    fn from_str(text: &str) -> Result<Shard, Self::Err> {
        let numbers = text
            .split_once('/')
            .and_then(|(index, count)| Some((index.parse::<u16>().ok()?, count.parse().ok()?)));
        match numbers {
            Some((index, count)) if index <= count && count > 0 => {
                Ok(Shard { index: index % count, count })
            }
            _ => Err("write it like 3/8, counting from 1 to 8 or from 0 to 7"),
        }
    }
}

impl Shard {
    const WHOLE: Shard = Shard { index: 0, count: 1 };

    fn part_of<T>(self, all: &[T]) -> &[T] {
        let edge = |index: u16| all.len() * usize::from(index) / usize::from(self.count);
        &all[edge(self.index)..edge(self.index + 1)]
    }
}

impl Field {
    pub fn play(
        &self,
        runner: &mut Runner,
        plan: &Plan,
        observer: &mut dyn Observer,
    ) -> Result<(), Error> {
        if self.league.ranked().len() < 2 {
            return Err(Error::BadInput(format!(
                "fewer than two robots in {} can play in the {} division; add some, or choose another division",
                self.league.typed_folder.display(),
                self.league.division
            )));
        }
        let stored = ledger::load(plan.base.unwrap_or(runner.store()), &self.league)?;
        for (season, fixtures) in (1..).zip(self.missing(plan, &stored, self.strip(runner))?) {
            self.complete(
                runner,
                &format!("season {season} of {}", plan.seasons),
                fixtures,
                observer,
            )?;
        }
        while plan.shard.is_none() && plan.battles > 0 {
            let ranking = Ranking::load(runner.store(), self.league.clone())?;
            let (before, left) =
                (runner.played(), plan.battles.saturating_sub(ranking.battles.len()));
            let stage = format!("least certain pairings, {left} to go");
            self.complete(
                runner,
                &stage,
                self.least_certain(&ranking, left, self.strip(runner)),
                observer,
            )?;
            if runner.played() == before {
                break;
            }
        }
        Ok(())
    }

    /// How many entrants a job can keep warm beside a visitor.
    fn strip(&self, runner: &Runner) -> usize {
        let members = self.players.values().map(|player| player.entrant().members().len());
        (runner.warm_robots() / members.max().unwrap_or(1)).saturating_sub(1).clamp(1, STRIP)
    }

    /// Takes fixtures whose lineups are places among the entries.
    fn complete(
        &self,
        runner: &mut Runner,
        stage: &str,
        fixtures: Vec<Fixture>,
        observer: &mut dyn Observer,
    ) -> Result<(), Error> {
        let (places, contenders): (Vec<usize>, Vec<&Contender>) = self.players.iter().unzip();
        let playable = |fixture: Fixture| {
            let lineup = fixture.lineup.iter().map(|robot| places.binary_search(robot).ok());
            Some(Fixture { lineup: lineup.collect::<Option<_>>()?, ..fixture })
        };
        let fixtures: Vec<Fixture> = fixtures.into_iter().filter_map(playable).collect();
        let conditions = &self.league.conditions;
        runner.complete(
            &Card { stage, conditions, contenders: &contenders, fixtures: &fixtures },
            observer,
        )
    }

    pub(super) fn fixture(&self, lineup: Vec<usize>, number: u64, group: usize) -> Fixture {
        let names = lineup.iter().map(|&robot| &self.league.entries[robot].name[..]);
        Fixture { seed: battle_seed(self.league.seed, names, number), lineup, group }
    }

    /// Each season's battles that are still needed. The seasons follow from the ranked robots' names
    /// and the seed alone, so a run that resumes, and shards that know nothing of each other, agree.
    pub(super) fn missing(
        &self,
        plan: &Plan,
        stored: &[Fought],
        strip: usize,
    ) -> Result<Vec<Vec<Fixture>>, Error> {
        let (ranked, seats) = (self.league.ranked(), self.league.division.seats());
        let lineups = round_robin(ranked.len(), seats);
        if lineups.len().saturating_mul(plan.seasons) > MAX_BATTLES {
            return Err(Error::BadInput(format!(
                "the seasons come to over {MAX_BATTLES} battles; lower the number of seasons"
            )));
        }
        let season = |number: u64| {
            // Shuffling spreads slow robots over the shards, and varies the company in melees.
            let mut order: Vec<usize> = (0..ranked.len()).collect();
            order.sort_by_cached_key(|&robot| {
                battle_seed(self.league.seed, [&ranked[robot].name[..]], number)
            });
            let fixture = |lineup: &Vec<usize>| {
                self.fixture(
                    lineup.iter().map(|&at| order[at]).collect(),
                    number,
                    lineup[0] / strip,
                )
            };
            lineups.iter().map(fixture).collect::<Vec<_>>()
        };
        let seasons: Vec<Vec<Fixture>> = (0..plan.seasons as u64).map(season).collect();

        let mark = |fixture: &Fixture| (fixture.seed, fixture.lineup[0], fixture.lineup[1]);
        let mut unplayed: HashSet<_> = seasons.iter().flatten().map(mark).collect();
        // Meetings in other battles count too, such as in the melees from before a robot joined.
        let mut met = vec![0_u32; ranked.len().pow(2)];
        for Fought { seed, places, .. } in stored {
            if !unplayed.remove(&(*seed, places[0].robot, places[1].robot)) {
                let robots: Vec<usize> =
                    places.iter().map(|it| it.robot).filter(|&it| it < ranked.len()).collect();
                pairs(&robots, ranked.len()).for_each(|pair| met[pair] += 1);
            }
        }
        let needed = |(number, fixtures): (u32, &Vec<Fixture>)| {
            let is_needed = |it: &&Fixture| {
                unplayed.contains(&mark(it))
                    && pairs(&it.lineup, ranked.len()).any(|pair| met[pair] <= number)
            };
            plan.shard
                .unwrap_or(Shard::WHOLE)
                .part_of(fixtures)
                .iter()
                .filter(is_needed)
                .cloned()
                .collect()
        };
        Ok((0..).zip(&seasons).map(needed).collect())
    }
}

/// Each two of these robots' place in a square table.
fn pairs(robots: &[usize], side: usize) -> impl Iterator<Item = usize> {
    robots
        .iter()
        .flat_map(move |&a| robots.iter().filter(move |&&b| a < b).map(move |&b| a * side + b))
}
