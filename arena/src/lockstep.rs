//! One battle in progress: the engine and the robots take turns.

use std::collections::HashSet;
use std::path::PathBuf;

use tankard_bot_api::Tank;
use tankard_engine::{Battle, IncidentKind, Output, Reply, Roster, Rules, Watch};

use crate::kennel::Kennel;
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
    kennels: Vec<Kennel>,
    incidents: Vec<Incident>,
    /// A robot has each kind of incident listed once a round, or once in all if it plays on.
    listed: HashSet<(usize, IncidentKind, u32)>,
}

impl Match {
    pub fn new(arena: &Arena, entrants: &[Entrant], settings: &Settings) -> Result<Match, Error> {
        let members: Vec<&Member> = entrants.iter().flat_map(Entrant::members).collect();
        if !(1..=MAX_ROBOTS).contains(&members.len()) {
            return Err(Error::RobotCount(members.len()));
        }
        let roster = Roster::new(&entrants.iter().map(Entrant::entry).collect::<Vec<_>>());
        let battle = Battle::new(settings.rules.clone(), roster, settings.seed)?;
        let (mut seats, mut kennels) = (Vec::new(), Vec::<Kennel>::new());
        for (index, member) in members.iter().enumerate() {
            let class_name = &member.profile.class_name;
            let company: Vec<&Member> = members
                .iter()
                .copied()
                .filter(|other| other.profile.class_name == *class_name)
                .collect();
            let kennel = kennels
                .iter()
                .position(|kennel| kennel.class_name == *class_name)
                .unwrap_or(kennels.len());
            if kennel == kennels.len() {
                kennels.push(arena.take_kennel(class_name)?);
                kennels[kennel].stock(&company, settings.data.as_deref())?;
            }
            let briefing = battle.roster().briefing(index, &settings.rules, settings.seed);
            let debug_port =
                settings.debug.filter(|debug| debug.robot == index).map(|debug| debug.port);
            let mut seat = Seat::new(
                &member.program,
                briefing,
                (kennel, &kennels[kennel]),
                company.len() > 1,
                debug_port,
            );
            seat.watch.cpu_time = settings.timing != Timing::Lockstep;
            seat.prepare_round(arena, &mut kennels[kennel])?;
            seats.push(seat);
        }
        let (arena, settings) = (arena.clone(), settings.clone());
        Ok(Match {
            arena,
            settings,
            battle,
            seats,
            kennels,
            incidents: Vec::new(),
            listed: HashSet::new(),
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
        &self.incidents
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
            for seat in &mut self.seats {
                seat.prepare_round(&self.arena, &mut self.kennels[seat.kennel])?;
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
        if !self.seats[index].output.incidents.is_empty() {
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
        for (kind, message) in self.seats[index].output.incidents.clone() {
            self.list_incident(index, kind, message);
        }
        let kennel = &self.kennels[self.seats[index].kennel];
        if kennel.is_overfull() {
            // A robot that shares the folder may still be writing. Then the audit stops it too.
            kennel.restock().ok();
        }
    }

    fn list_incident(&mut self, index: usize, kind: IncidentKind, message: String) {
        let (round, turn) = (self.battle.round(), self.battle.turn());
        if self.listed.insert((index, kind, if kind.disables() { round } else { 0 })) {
            let mut message: String = message.chars().take(600).collect();
            if message.starts_with("java.lang.NoClassDefFoundError: ")
                && !message.contains("Could not initialize")
            {
                message += "; if that class is from a library, such as Kotlin's, supply it with --library JAR";
            }
            let robot = self.battle.roster().robots()[index].name.clone();
            self.incidents.push(Incident { robot, round, turn, kind, message });
        }
    }

    /// Plays what is left of the battle, and keeps its robots warm for the next.
    pub fn finish(mut self) -> Result<BattleResult, Error> {
        while self.step()? {}
        let robots = self.battle.roster().robots().to_vec();
        let timed = self.seats.iter().zip(&robots).filter(|(seat, _)| seat.watch.cpu_time);
        let cpu_time = timed.map(|(seat, robot)| seat.cpu.report(&robot.name)).collect();
        let kennel_of: Vec<usize> = self.seats.iter().map(|seat| seat.kennel).collect();
        for seat in std::mem::take(&mut self.seats) {
            self.kennels[seat.kennel].idle.extend(seat.leave());
        }
        let mut unsaved_data = Vec::new();
        for (place, kennel) in std::mem::take(&mut self.kennels).into_iter().enumerate() {
            let user = kennel_of
                .iter()
                .position(|&kennel| kennel == place)
                .expect("each kennel was made for a robot");
            if kennel.is_overfull() {
                self.list_incident(
                    user,
                    IncidentKind::OverLimit,
                    "its data folder was over its quota, and was not kept".to_owned(),
                );
                continue;
            }
            if kennel.put_away(self.settings.data.as_deref())? {
                unsaved_data.push(robots[user].name.clone());
            }
            self.arena.return_kennel(kennel);
        }
        let result = BattleResult::new(&self.battle, self.settings.seed, self.incidents);
        let repeatable = result.repeatable && self.settings.timing == Timing::Lockstep;
        Ok(BattleResult { repeatable, cpu_time, unsaved_data, ..result })
    }
}
