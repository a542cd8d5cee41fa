//! Battles that advance together, so that one switch to a robot's process serves them all.

use std::collections::HashSet;

use tankard_engine::Battle;
use tankard_jvm_host::LaneProcess;

use crate::lanes::{Lane, SharedProcesses};
use crate::{Arena, BattleResult, Entrant, Error, Implementation, Match, Settings, Timing};

/// The memory that a process is expected to need.
const TYPICAL_PROCESS_BYTES: u64 = 100 << 20;

/// Battles in progress, each with a tag of the caller's.
pub(crate) struct MatchGroup<T> {
    arena: Arena,
    shared: SharedProcesses,
    members: Vec<Member<T>>,
    /// The bytes that the shared processes held when they were last measured.
    memory: u64,
}

struct Member<T> {
    tag: T,
    playing: Match,
    lanes: Vec<Lane>,
    /// The classes of its robots that have a process to themselves.
    alone: Vec<String>,
    /// How many of its robots, from the first, get their orders from the caller.
    callers: usize,
    state: State,
}

enum State {
    /// Its last step is complete.
    Ready,
    /// Its robots in lanes have been given their views.
    Waiting,
    /// The caller has been shown a turn, and is giving its orders.
    Paused,
    /// The caller has given those orders.
    Resumed,
    Over,
    Broken(Error),
}

impl State {
    fn goes_on(&self) -> bool {
        !matches!(self, State::Over | State::Broken(_))
    }
}

/// How a battle ended. It is [`Error::Interrupted`] if a process that the battle shared has failed.
pub(crate) type Outcome = Result<BattleResult, Error>;

impl<T> MatchGroup<T> {
    pub fn new(arena: &Arena) -> MatchGroup<T> {
        let shared = SharedProcesses::default();
        MatchGroup { arena: arena.clone(), shared, members: Vec::new(), memory: 0 }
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
        let alone: HashSet<&String> = self.members.iter().flat_map(|it| &it.alone).collect();
        let mut new_processes = 0;
        for robot in entrants.iter().flat_map(Entrant::robots) {
            let is_full = match &robot.implementation {
                Implementation::Rust(_) => continue,
                Implementation::Java(java) if self.arena.can_use_lanes(java)? => {
                    new_processes += usize::from(self.shared.of(java).next().is_none());
                    self.shared.of(java).any(LaneProcess::is_full)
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
        let processes = self.shared.count() + alone.len() + new_processes;
        // Each switch to a process finds the caches cold, so many processes with a few lanes each
        // are slower than one battle after another.
        let robots: usize = entrants.iter().map(|entrant| entrant.robots().len()).sum();
        let stays_compact = processes <= robots + 1;
        let budget = self.arena.memory_budget();
        let has_room_for_processes = || {
            processes as u64 * TYPICAL_PROCESS_BYTES <= budget && !tankard_jvm_host::is_crowded()
        };
        Ok(self.memory <= budget
            && (new_processes == 0 || stays_compact && has_room_for_processes()))
    }

    /// Measures the shared processes, and has the arena leave room for them.
    pub fn measure_memory(&mut self) {
        self.memory = self.shared.private_memory();
        self.arena.leave_room_for(self.memory);
    }

    /// Begins a battle. Its robots play in lanes if they can. The caller plays the first `callers`
    /// of them, which must be bots in this process.
    pub fn add(
        &mut self,
        tag: T,
        entrants: &[Entrant],
        settings: &Settings,
        callers: usize,
    ) -> Result<(), (T, Error)> {
        let (arena, shared) = (&self.arena, &mut self.shared);
        let (mut lanes, mut alone) = (Vec::new(), Vec::new());
        let is_plain = settings.timing == Timing::Lockstep && settings.debug.is_none();
        let begun = Match::with_lanes(arena, entrants, settings, |robot, briefing| {
            match &robot.implementation {
                Implementation::Rust(_) => {}
                Implementation::Java(java) if is_plain && arena.can_use_lanes(java)? => {
                    lanes.push(shared.open(arena, java, briefing, &lanes)?);
                    return Ok(lanes.last().copied());
                }
                _ => alone.push(robot.info.class_name.clone()),
            }
            Ok(None)
        });
        match begun {
            Ok(playing) => self.members.push(Member {
                tag,
                playing,
                lanes,
                alone,
                callers,
                state: State::Ready,
            }),
            Err(error) => {
                lanes.into_iter().for_each(|lane| shared.close(arena, lane));
                return Err((tag, error));
            }
        }
        Ok(())
    }

    /// Plays each battle on until it needs an answer from a lane, gets those answers, and passes on
    /// the battles that have ended.
    pub fn step(&mut self, mut ended: impl FnMut(T, Outcome)) {
        let mut any_ended = false;
        for member in &mut self.members {
            member.state = member.run(&mut self.shared).unwrap_or_else(State::Broken);
            any_ended |= !member.state.goes_on();
        }
        if self.shared.exchange() && !any_ended {
            return;
        }
        let mut at = 0;
        while let Some(member) = self.members.get(at) {
            let is_spoiled = member.lanes.iter().any(|&lane| self.shared.at(lane).has_failed());
            if !is_spoiled && member.state.goes_on() {
                at += 1;
                continue;
            }
            let Member { tag, playing, lanes, state, .. } = self.members.remove(at);
            lanes.into_iter().for_each(|lane| self.shared.close(&self.arena, lane));
            ended(
                tag,
                match state {
                    _ if is_spoiled => Err(Error::Interrupted),
                    State::Broken(error) => Err(error),
                    _ => playing.finish_undisturbed(),
                },
            );
        }
    }

    /// Whether every battle is waiting for the caller.
    pub fn is_paused(&self) -> bool {
        self.members.iter().all(|member| matches!(member.state, State::Paused))
    }

    /// Lets the battles that were waiting for the caller go on.
    pub fn resume(&mut self) {
        for member in self.members.iter_mut().filter(|it| matches!(it.state, State::Paused)) {
            member.state = State::Resumed;
        }
    }

    /// Each battle's tag, with the caller's robots that are waiting for orders in it.
    pub fn waiting_robots(&self) -> impl Iterator<Item = (&T, usize)> {
        let paused = self.members.iter().filter(|it| matches!(it.state, State::Paused));
        paused.flat_map(|member| {
            (0..member.callers)
                .filter(|&robot| member.is_awake(robot))
                .map(|robot| (&member.tag, robot))
        })
    }
}

/// These need tags that rise in the order of adding.
impl<T: Ord> MatchGroup<T> {
    fn place_of(&self, tag: &T) -> Option<usize> {
        self.members.binary_search_by(|member| member.tag.cmp(tag)).ok()
    }

    pub fn battle(&self, tag: &T) -> Option<&Battle> {
        Some(self.members[self.place_of(tag)?].playing.battle())
    }

    /// A battle, if it is waiting for the caller's orders to this robot.
    pub fn paused_match(&mut self, tag: &T, robot: usize) -> Option<&mut Match> {
        let member = self.place_of(tag).map(|at| &mut self.members[at])?;
        let is_waiting = matches!(member.state, State::Paused) && robot < member.callers;
        (is_waiting && member.is_awake(robot)).then_some(&mut member.playing)
    }
}

impl<T> Drop for MatchGroup<T> {
    fn drop(&mut self) {
        let lanes = self.members.iter().flat_map(|member| &member.lanes);
        lanes.for_each(|&lane| self.shared.close(&self.arena, lane));
        self.arena.leave_room_for(0);
    }
}

impl<T> Member<T> {
    /// Plays on until the battle has to wait, or is over.
    #[inline]
    fn run(&mut self, shared: &mut SharedProcesses) -> Result<State, Error> {
        let mut is_mid_step = matches!(self.state, State::Waiting);
        match self.state {
            State::Paused => return Ok(State::Paused),
            State::Resumed => self.take_orders(),
            _ => {}
        }
        loop {
            if is_mid_step {
                self.playing.end_step(shared)?;
                if (0..self.callers).any(|robot| self.is_awake(robot)) {
                    return Ok(State::Paused);
                }
            }
            if !self.playing.begin_step(shared)? {
                return Ok(State::Over);
            }
            if self.playing.waits_for_a_lane() {
                return Ok(State::Waiting);
            }
            is_mid_step = true;
        }
    }

    fn take_orders(&mut self) {
        for robot in 0..self.callers {
            if self.is_awake(robot) {
                self.playing.take_answer(robot);
            }
        }
    }

    fn is_awake(&self, robot: usize) -> bool {
        self.playing.battle().awake().contains(&robot)
    }
}
