//! One battle in progress: the engine and the robots take turns.

use std::path::PathBuf;

use tankard_bot_api::Tank;
use tankard_engine::{Battle, IncidentKind, Output, Reply, Roster, Rules, Watch};

use crate::incidents::Incidents;
use crate::kennel::Kennels;
use crate::seat::Seat;
use crate::{Arena, BattleResult, Entrant, Error, Incident, Member, Timing};

/// Each Java robot has a process of its own.
pub(crate) const MAX_ROBOTS: usize = 256;

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub rules: Rules,
    pub seed: i64,
    /// Where robots' files are kept between battles. Without it, each battle starts fresh.
    pub data: Option<PathBuf>,
    pub timing: Timing,
    pub debug: Option<Debugged>,
}

/// A Java robot whose JVM waits for a debugger on a loopback port.
#[derive(Clone, Copy, Debug)]
pub struct Debugged {
    /// Its place among the battle's robots.
    pub robot: usize,
    /// With 0, a free one is picked.
    pub port: u16,
}

/// Dropping it before it has finished ends its robots' processes.
pub struct Match {
    arena: Arena,
    settings: Settings,
    battle: Battle,
    seats: Vec<Seat>,
    kennels: Kennels,
    incidents: Incidents,
    is_tied_to_java: bool,
    /// A robot whose process has been killed from outside.
    killed: Option<usize>,
}

impl Match {
    /// With [`Settings::data`], it waits for any other battle that uses these robots' files there.
    pub fn new(arena: &Arena, entrants: &[Entrant], settings: &Settings) -> Result<Match, Error> {
        let members: Vec<&Member> = entrants.iter().flat_map(Entrant::members).collect();
        if !(1..=MAX_ROBOTS).contains(&members.len()) {
            return Err(Error::RobotCount(members.len()));
        }
        let roster = Roster::new(&entrants.iter().map(Entrant::entry).collect::<Vec<_>>());
        let battle = Battle::new(settings.rules.clone(), roster, settings.seed)?;
        let mut kennels = Kennels::stocked(arena, &members, settings.data.as_deref())?;
        let mut seats = Vec::new();
        for (index, member) in members.iter().enumerate() {
            let briefing = battle.roster().briefing(index, &settings.rules, settings.seed);
            let debug_port =
                settings.debug.filter(|debug| debug.robot == index).map(|debug| debug.port);
            let mut seat = Seat::new(&member.program, briefing, kennels.of(index), debug_port);
            seat.watch.cpu_time = settings.timing != Timing::Lockstep;
            seat.prepare_round(arena, kennels.of(index))?;
            seats.push(seat);
        }
        let (arena, settings) = (arena.clone(), settings.clone());
        Ok(Match {
            arena,
            settings,
            battle,
            seats,
            kennels,
            incidents: Incidents::default(),
            is_tied_to_java: false,
            killed: None,
        })
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// Where the debugged robot waits. The first step returns only once a debugger has let it run.
    pub fn debug_port(&self) -> Option<u16> {
        self.seats.get(self.settings.debug?.robot)?.debug_port()
    }

    /// What is asked of a robot and sent to it, from its next turn on.
    pub fn watch(&mut self, robot: usize) -> &mut Watch {
        &mut self.seats[robot].watch
    }

    /// The answers of the robots that were woken in the last step, in the order they were taken.
    pub fn answers(&self) -> impl Iterator<Item = (usize, &Reply, &Output)> {
        self.battle
            .awake()
            .iter()
            .map(|&index| (index, &self.seats[index].reply, &self.seats[index].output))
    }

    pub fn incidents(&self) -> &[Incident] {
        &self.incidents.list
    }

    /// Lets the caller give the orders of an awake bot in this process, for [`Match::take_answer`].
    pub(crate) fn tank(&mut self, robot: usize) -> Option<Tank<'_>> {
        self.seats[robot].tank(self.battle.view(robot))
    }

    /// Starts a round or plays a turn, and takes the robots' answers. Returns false once the battle is over.
    pub fn step(&mut self) -> Result<bool, Error> {
        if !self.battle.advance() {
            return Ok(false);
        }
        if self.battle.turn() == 0 {
            for (index, seat) in self.seats.iter_mut().enumerate() {
                seat.prepare_round(&self.arena, self.kennels.of(index))?;
            }
        }
        self.let_robots_think()?;
        for place in 0..self.battle.awake().len() {
            self.take_answer(self.battle.awake()[place]);
        }
        Ok(true)
    }

    /// Robots cannot see each other's commands, so most can think at the same time.
    #[inline]
    fn let_robots_think(&mut self) -> Result<(), Error> {
        let (battle, seats) = (&self.battle, &mut self.seats);
        for &index in battle.awake() {
            if seats[index].concurrent {
                seats[index].wake(&battle.view(index));
            }
        }
        for &index in battle.awake() {
            if !seats[index].concurrent {
                seats[index].wake(&battle.view(index));
                seats[index].collect()?;
            }
        }
        for &index in battle.awake() {
            if seats[index].concurrent {
                seats[index].collect()?;
            }
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn take_answer(&mut self, index: usize) {
        let seat = &mut self.seats[index];
        // Lateness is the arena's to judge, never the robot's to claim.
        seat.reply.late = 0;
        if self.battle.is_halted(index) && !seat.is_done_with_round() {
            seat.expel(IncidentKind::Crash, "it did not stop when the round was over".to_owned());
        }
        if let Some(nanos) = seat.output.cpu_nanos {
            self.charge(index, nanos);
        }
        let output = &self.seats[index].output;
        self.is_tied_to_java |= output.tied_to_java;
        if let Some((count, message)) = &output.handler_exceptions {
            self.incidents.add_handler_exceptions(&self.battle, index, *count, message);
        }
        if !output.incidents.is_empty() {
            self.list_incidents(index);
        }
        self.battle.accept(index, &self.seats[index].reply);
    }

    fn charge(&mut self, index: usize, cpu_nanos: u64) {
        let (seat, status) = (&mut self.seats[index], self.battle.view(index).status);
        if status.dead || status.halted {
            return;
        }
        seat.cpu.add(status.turn, cpu_nanos);
        let late = self.settings.timing.turns_late(status.turn, cpu_nanos);
        seat.reply.late = late;
        seat.cpu.skipped_turns += u64::from(late);
        if self.battle.is_too_late(index, &seat.reply) {
            seat.output
                .incidents
                .push((IncidentKind::SkippedTurns, format!("it skipped {late} turns in a row")));
        }
    }

    #[cold]
    fn list_incidents(&mut self, index: usize) {
        let (seat, kennel) = (&mut self.seats[index], self.kennels.of(index));
        for (kind, message) in &seat.output.incidents {
            self.incidents.add(&self.battle, index, *kind, message);
            kennel.may_be_cut_off |= *kind == IncidentKind::Crash;
        }
        if seat
            .output
            .incidents
            .iter()
            .any(|(kind, _)| matches!(kind, IncidentKind::OverBudget | IncidentKind::Timeout))
        {
            seat.note_overrun();
        }
        if seat.was_killed {
            self.killed = Some(index);
        }
        // If this cannot be measured now, it is when the battle ends.
        if kennel.is_overfull().unwrap_or(false) {
            // A robot that shares the folder may still be writing. Then the audit stops it too.
            kennel.restock().ok();
        }
    }

    /// As [`Match::finish`], but a process that is killed from outside is an error and no incident.
    pub(crate) fn finish_undisturbed(mut self) -> Result<BattleResult, Error> {
        while self.killed.is_none() && self.step()? {}
        match self.killed {
            Some(robot) => Err(Error::Killed(self.battle.roster().robots()[robot].name.clone())),
            None => self.finish(),
        }
    }

    /// Plays what is left of the battle, and keeps its robots warm for the next.
    pub fn finish(mut self) -> Result<BattleResult, Error> {
        while self.step()? {}
        let robots = self.battle.roster().robots();
        let timed = self.seats.iter().zip(robots).filter(|(seat, _)| seat.watch.cpu_time);
        let cpu_time = timed.map(|(seat, robot)| seat.cpu.report(&robot.name)).collect();
        let was_steered = self.seats.iter().any(Seat::was_steered);
        for (index, seat) in self.seats.into_iter().enumerate() {
            self.kennels.of(index).idle.extend(seat.leave());
        }
        // Nothing is saved until every folder is known to be sound.
        let mut sound = Vec::new();
        for (user, kennel) in self.kennels.with_first_users() {
            if kennel.is_overfull()? {
                let message = "its data folder was over its quota, and was not kept";
                self.incidents.add(&self.battle, user, IncidentKind::OverLimit, message);
            } else {
                sound.push((user, kennel.last_files()?, kennel));
            }
        }
        let mut unsaved_data = Vec::new();
        for (user, files, mut kennel) in sound {
            if kennel.put_away(&files)? {
                unsaved_data.push(robots[user].name.clone());
            }
            self.arena.return_kennel(kennel);
        }
        let java = self.is_tied_to_java.then(|| self.arena.java()).transpose()?;
        let java = java.map(|java| java.identity.clone());
        let handler_exceptions = self.incidents.handler_exceptions.into_values().collect();
        let result = BattleResult::new(&self.battle, self.settings.seed, self.incidents.list);
        let repeatable =
            result.repeatable && self.settings.timing == Timing::Lockstep && !was_steered;
        Ok(BattleResult { repeatable, handler_exceptions, java, cpu_time, unsaved_data, ..result })
    }
}
