//! Plays many battles whose results are to be kept, with as many at once as pays.

use std::time::{Duration, Instant};

use crate::group::{MatchGroup, Outcome};
use crate::{Arena, BattleResult, Entrant, Error, Implementation, Settings};

/// How long a step of the group should last for each process that it switches to. A switch takes
/// about 2 µs, so longer steps save little, and leave less for other jobs to take over.
const STEP_PER_SWITCH: Duration = Duration::from_micros(60);
/// How many steps of the group each measurement of their length covers.
const STEPS_MEASURED: u32 = 64;
/// How often the memory of the group's processes is measured.
const MEMORY_INTERVAL: Duration = Duration::from_millis(500);

/// A battle to play, with a number that the caller knows it by.
pub struct NumberedBattle {
    /// The caller's number.
    pub number: usize,
    /// Who plays.
    pub entrants: Vec<Entrant>,
    /// The rules and the seed.
    pub settings: Settings,
}

/// Where battles come from, and where their results go.
pub trait BattleSource {
    /// Whether the same robots meet in several battles in a row, without which lanes do not pay.
    fn repeats_lineups(&self) -> bool;
    /// The next battle, or `None` if there are no more.
    fn next(&mut self) -> Option<NumberedBattle>;
    /// Takes the result of a battle. Battles end in any order.
    fn finished(&mut self, number: usize, result: BattleResult);
}

/// Plays all of a source's battles, each with the result that [`Arena::play_to_keep`] gives.
pub fn play_many(arena: &Arena, source: &mut dyn BattleSource) -> Result<(), Error> {
    let mut scheduler =
        Scheduler { arena, source, group: MatchGroup::new(arena), waiting: Vec::new(), allowed: 1 };
    let mut measured = Instant::now();
    loop {
        if measured.elapsed() > MEMORY_INTERVAL {
            scheduler.group.measure_memory();
            measured = Instant::now();
        }
        scheduler.begin_battles()?;
        if scheduler.group.len() == 0 {
            return Ok(());
        }
        scheduler.play_a_while()?;
    }
}

/// Decides when each battle joins the group, and sees that it gets a result.
struct Scheduler<'a> {
    arena: &'a Arena,
    source: &'a mut dyn BattleSource,
    group: MatchGroup<NumberedBattle>,
    /// Battles that have been drawn, and wait for room in the group.
    waiting: Vec<NumberedBattle>,
    /// How many battles may be in progress, going by how long turns have been taking.
    allowed: usize,
}

impl Scheduler<'_> {
    fn begin_battles(&mut self) -> Result<(), Error> {
        while self.group.len() < self.allowed {
            let Some(battle) = self.waiting.pop().or_else(|| self.source.next()) else { break };
            if !(self.source.repeats_lineups() && self.any_can_use_lanes(&battle.entrants)?) {
                self.play_alone(&battle)?;
            } else if self.group.len() == 0 || self.group.has_room_for(&battle.entrants)? {
                let (entrants, settings) = (battle.entrants.clone(), battle.settings.clone());
                if let Err((battle, error)) = self.group.add(battle, &entrants, &settings, 0) {
                    self.settle(battle, Err(error))?;
                }
            } else {
                self.waiting.push(battle);
                break;
            }
        }
        Ok(())
    }

    fn any_can_use_lanes(&self, entrants: &[Entrant]) -> Result<bool, Error> {
        for robot in entrants.iter().flat_map(Entrant::robots) {
            if let Implementation::Java(java) = &robot.implementation
                && self.arena.can_use_lanes(java)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Steps the group, and then allows more battles if its steps were short, or fewer if not.
    fn play_a_while(&mut self) -> Result<(), Error> {
        let (start, switches, mut ended) = (Instant::now(), self.group.switches(), Vec::new());
        for _ in 0..STEPS_MEASURED {
            self.group.step(|battle, outcome| ended.push((battle, outcome)));
        }
        let playing = self.group.len() + ended.len();
        self.allowed = if start.elapsed() <= STEP_PER_SWITCH * switches * STEPS_MEASURED {
            playing + playing.div_ceil(4)
        } else {
            (playing - 1).max(1)
        };
        // An error in one battle must not cost the others their results.
        let settled: Vec<_> =
            ended.into_iter().map(|(battle, outcome)| self.settle(battle, outcome)).collect();
        settled.into_iter().collect()
    }

    fn settle(&mut self, battle: NumberedBattle, outcome: Outcome) -> Result<(), Error> {
        if let Err(Error::Interrupted) = outcome {
            // The robot whose process failed is now kept out of lanes, so this cannot go on for
            // ever.
            self.waiting.push(battle);
            return Ok(());
        }
        let result = self.arena.confirm(outcome, &battle.entrants, &battle.settings)?;
        self.source.finished(battle.number, result);
        Ok(())
    }

    fn play_alone(&mut self, battle: &NumberedBattle) -> Result<(), Error> {
        let result = self.arena.play_to_keep(&battle.entrants, &battle.settings)?;
        self.source.finished(battle.number, result);
        Ok(())
    }
}
