//! Battles that advance together, so that one switch to a robot's process serves them all.

use std::collections::HashSet;

use crate::lanes::{Lane, SharedProcesses, key_of};
use crate::{Arena, BattleResult, Entrant, Error, Implementation, Match, Settings};

/// The most battles that one process plays at once.
const MAX_LANES: usize = 32;
/// The memory that a process is expected to need.
const TYPICAL_PROCESS_BYTES: u64 = 100 << 20;

/// Battles in progress, each with a tag of the caller's.
pub(crate) struct MatchGroup<T> {
    arena: Arena,
    shared: SharedProcesses,
    members: Vec<Member<T>>,
}

struct Member<T> {
    tag: T,
    playing: Match,
    lanes: Vec<Lane>,
    /// The classes of its robots that have a process to themselves.
    alone: Vec<String>,
    state: State,
}

enum State {
    /// Its last step is complete.
    Ready,
    /// Its robots in lanes have been given their views.
    Waiting,
    Over,
    Broken(Error),
}

/// How a battle left its group.
pub(crate) enum Ending {
    Finished(Result<BattleResult, Error>),
    /// A process that it shared has failed, which says nothing about this battle.
    Spoiled,
}

impl<T> MatchGroup<T> {
    pub fn new(arena: &Arena) -> MatchGroup<T> {
        let shared = SharedProcesses::default();
        MatchGroup { arena: arena.clone(), shared, members: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.members.len()
    }

    /// How many switches between processes the battles share in a step, counting the one back.
    pub fn switches(&self) -> u32 {
        u32::try_from(self.shared.count() + 1).unwrap_or(u32::MAX)
    }

    /// Whether a battle of these entrants could join without a second process for any robot, and
    /// within the limits on lanes and memory.
    pub fn has_room_for(&self, entrants: &[Entrant]) -> Result<bool, Error> {
        let lanes = self.shared.lanes_by_robot();
        let alone: HashSet<&String> = self.members.iter().flat_map(|it| &it.alone).collect();
        let mut new_processes = 0;
        for robot in entrants.iter().flat_map(Entrant::robots) {
            let is_full = match &robot.implementation {
                Implementation::Rust(_) => continue,
                Implementation::Java(java) if self.arena.can_use_lanes(java)? => {
                    let open = lanes.get(&key_of(java)).copied().unwrap_or(0);
                    new_processes += usize::from(open == 0);
                    open >= MAX_LANES
                }
                _ => {
                    new_processes += 1;
                    alone.contains(&robot.info.class_name)
                }
            };
            if is_full {
                return Ok(false);
            }
        }
        let processes = (self.shared.count() + alone.len() + new_processes) as u64;
        let has_memory = processes * TYPICAL_PROCESS_BYTES <= self.arena.memory_budget();
        Ok(new_processes == 0 || has_memory && !tankard_jvm_host::is_crowded())
    }

    /// Begins a battle. Its robots play in lanes if they can.
    pub fn add(
        &mut self,
        tag: T,
        entrants: &[Entrant],
        settings: &Settings,
    ) -> Result<(), (T, Error)> {
        let (arena, shared) = (&self.arena, &mut self.shared);
        let (mut lanes, mut alone) = (Vec::new(), Vec::new());
        let begun = Match::with_lanes(arena, entrants, settings, |robot, briefing| {
            match &robot.implementation {
                Implementation::Rust(_) => {}
                Implementation::Java(java) if arena.can_use_lanes(java)? => {
                    lanes.push(shared.open(arena, java, briefing, &lanes)?);
                    return Ok(lanes.last().copied());
                }
                _ => alone.push(robot.info.class_name.clone()),
            }
            Ok(None)
        });
        match begun {
            Ok(playing) => {
                self.members.push(Member { tag, playing, lanes, alone, state: State::Ready })
            }
            Err(error) => {
                lanes.into_iter().for_each(|lane| shared.close(arena, lane));
                return Err((tag, error));
            }
        }
        Ok(())
    }

    /// Plays each battle on until it needs an answer from a lane, gets those answers, and passes on
    /// the battles that have ended.
    pub fn step(&mut self, mut ended: impl FnMut(T, Ending)) {
        let mut any_ended = false;
        for member in &mut self.members {
            member.state =
                member.run(&mut self.shared).unwrap_or_else(State::Broken);
            any_ended |= !matches!(member.state, State::Waiting);
        }
        if self.shared.exchange() && !any_ended {
            return;
        }
        let mut at = 0;
        while let Some(member) = self.members.get(at) {
            let is_spoiled = member.lanes.iter().any(|&lane| self.shared.at(lane).has_failed());
            if !is_spoiled && matches!(member.state, State::Waiting) {
                at += 1;
                continue;
            }
            let Member { tag, playing, lanes, state, .. } = self.members.remove(at);
            lanes.into_iter().for_each(|lane| self.shared.close(&self.arena, lane));
            ended(
                tag,
                match state {
                    _ if is_spoiled => Ending::Spoiled,
                    State::Broken(error) => Ending::Finished(Err(error)),
                    _ => Ending::Finished(playing.finish_undisturbed()),
                },
            );
        }
    }
}

impl<T> Member<T> {
    #[inline]
    fn run(&mut self, shared: &mut SharedProcesses) -> Result<State, Error> {
        if matches!(self.state, State::Waiting) {
            self.playing.end_step(shared)?;
        }
        while self.playing.begin_step(shared)? {
            if self.playing.waits_for_a_lane() {
                return Ok(State::Waiting);
            }
            self.playing.end_step(shared)?;
        }
        Ok(State::Over)
    }
}
