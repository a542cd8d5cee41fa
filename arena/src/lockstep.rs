//! One battle in progress: the engine and the robots take turns.

use std::path::PathBuf;

use tankard_bot_api::Tank;
use tankard_engine::{Battle, IncidentKind, Output, Reply, Roster, Rules, Watch};

use crate::controller::Controller;
use crate::incidents::Incidents;
use crate::slot::RobotSlots;
use crate::{Arena, BattleResult, Entrant, Error, Incident, Robot, Timing};

/// The most robots in a battle, since each Java robot needs a process.
pub const MAX_ROBOTS: usize = 256;

/// All that decides a battle besides its entrants.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The field, the rounds and the other rules.
    pub rules: Rules,
    /// The seed. The same entrants, rules and seed give the same battle.
    pub seed: i64,
    /// Where robots' files are kept between battles. Without it, each battle starts fresh.
    pub data: Option<PathBuf>,
    /// Whether slow robots skip turns.
    pub timing: Timing,
    /// The Java robot that waits for a debugger, if any.
    pub debug: Option<Debugged>,
}

/// A Java robot whose JVM waits for a debugger on a loopback port.
#[derive(Clone, Copy, Debug)]
pub struct Debugged {
    /// Its place among the battle's robots.
    pub robot: usize,
    /// The port. With 0, a free one is picked.
    pub port: u16,
}

/// A battle in progress, with its robots. Dropping it early ends their processes.
pub struct Match {
    arena: Arena,
    settings: Settings,
    battle: Battle,
    controllers: Vec<Controller>,
    slots: RobotSlots,
    incidents: Incidents,
    is_tied_to_java: bool,
    /// A robot whose process has been killed from outside.
    killed: Option<usize>,
}

impl Match {
    /// Sets a battle up, and starts its robots.
    ///
    /// With [`Settings::data`], it waits for any other battle that uses these robots' files there.
    pub fn new(arena: &Arena, entrants: &[Entrant], settings: &Settings) -> Result<Match, Error> {
        let robots: Vec<&Robot> = entrants.iter().flat_map(Entrant::robots).collect();
        if !(1..=MAX_ROBOTS).contains(&robots.len()) {
            return Err(Error::RobotCount(robots.len()));
        }
        let roster = Roster::new(&entrants.iter().map(Entrant::info).collect::<Vec<_>>());
        let battle = Battle::new(settings.rules.clone(), roster, settings.seed)?;
        let mut slots = RobotSlots::filled(arena, &robots, settings.data.as_deref())?;
        let mut controllers = Vec::new();
        for (index, robot) in robots.iter().enumerate() {
            let briefing = battle.roster().briefing(index, &settings.rules, settings.seed);
            let debug_port =
                settings.debug.filter(|debug| debug.robot == index).map(|debug| debug.port);
            let mut controller =
                Controller::new(&robot.implementation, briefing, slots.of(index), debug_port);
            controller.watch.cpu_time = settings.timing != Timing::Lockstep;
            controller.prepare_round(arena, slots.of(index))?;
            controllers.push(controller);
        }
        let (arena, settings) = (arena.clone(), settings.clone());
        Ok(Match {
            arena,
            settings,
            battle,
            controllers,
            slots,
            incidents: Incidents::default(),
            is_tied_to_java: false,
            killed: None,
        })
    }

    /// The engine's state.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// Where the debugged robot waits. The first step returns only once a debugger has let it run.
    pub fn debug_port(&self) -> Option<u16> {
        self.controllers.get(self.settings.debug?.robot)?.debug_port()
    }

    /// What is asked of a robot and sent to it, from its next turn on.
    pub fn watch(&mut self, robot: usize) -> &mut Watch {
        &mut self.controllers[robot].watch
    }

    /// The answers of the robots that were woken in the last step, in the order they were taken.
    pub fn answers(&self) -> impl Iterator<Item = (usize, &Reply, &Output)> {
        self.battle
            .awake()
            .iter()
            .map(|&index| (index, &self.controllers[index].reply, &self.controllers[index].output))
    }

    /// The incidents so far.
    pub fn incidents(&self) -> &[Incident] {
        &self.incidents.list
    }

    /// Lets the caller give the orders of an awake bot in this process, for [`Match::take_answer`].
    pub(crate) fn tank(&mut self, robot: usize) -> Option<Tank<'_>> {
        self.controllers[robot].tank(self.battle.view(robot))
    }

    /// Starts a round or plays a turn, and takes the robots' answers. Returns false once the battle
    /// is over.
    pub fn step(&mut self) -> Result<bool, Error> {
        if !self.battle.advance() {
            return Ok(false);
        }
        if self.battle.turn() == 0 {
            for (index, controller) in self.controllers.iter_mut().enumerate() {
                controller.prepare_round(&self.arena, self.slots.of(index))?;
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
        let (battle, controllers) = (&self.battle, &mut self.controllers);
        for &index in battle.awake() {
            if controllers[index].concurrent {
                controllers[index].wake(&battle.view(index));
            }
        }
        for &index in battle.awake() {
            if !controllers[index].concurrent {
                controllers[index].wake(&battle.view(index));
                controllers[index].collect()?;
            }
        }
        for &index in battle.awake() {
            if controllers[index].concurrent {
                controllers[index].collect()?;
            }
        }
        Ok(())
    }

    /// Hands a robot's answer to the engine, and notes what went wrong.
    #[inline]
    pub(crate) fn take_answer(&mut self, index: usize) {
        let controller = &mut self.controllers[index];
        // Lateness is the arena's to judge, never the robot's to claim.
        controller.reply.late = 0;
        if self.battle.is_halted(index) && !controller.is_done_with_round() {
            controller
                .disable(IncidentKind::Crash, "it did not stop when the round was over".to_owned());
        }
        if let Some(nanos) = controller.output.cpu_nanos {
            self.charge(index, nanos);
        }
        let output = &self.controllers[index].output;
        self.is_tied_to_java |= output.tied_to_java;
        if let Some((count, message)) = &output.handler_exceptions {
            self.incidents.add_handler_exceptions(&self.battle, index, *count, message);
        }
        if !output.incidents.is_empty() {
            self.list_incidents(index);
        }
        self.battle.accept(index, &self.controllers[index].reply);
    }

    /// Adds a turn's CPU time to the robot's tally, and makes it skip turns if timing is classic.
    fn charge(&mut self, index: usize, cpu_nanos: u64) {
        let (controller, status) = (&mut self.controllers[index], self.battle.view(index).status);
        if status.dead || status.halted {
            return;
        }
        controller.cpu.add(status.turn, cpu_nanos);
        let late = self.settings.timing.turns_late(status.turn, cpu_nanos);
        controller.reply.late = late;
        controller.cpu.skipped_turns += u64::from(late);
        if self.battle.is_too_late(index, &controller.reply) {
            controller
                .output
                .incidents
                .push((IncidentKind::SkippedTurns, format!("it skipped {late} turns in a row")));
        }
    }

    #[cold]
    fn list_incidents(&mut self, index: usize) {
        let (controller, slot) = (&mut self.controllers[index], self.slots.of(index));
        for (kind, message) in &controller.output.incidents {
            self.incidents.add(&self.battle, index, *kind, message);
            slot.may_be_cut_off |= *kind == IncidentKind::Crash;
        }
        if controller
            .output
            .incidents
            .iter()
            .any(|(kind, _)| matches!(kind, IncidentKind::OverBudget | IncidentKind::Timeout))
        {
            controller.note_overrun();
        }
        if controller.was_killed {
            self.killed = Some(index);
        }
        // If this cannot be measured now, it is when the battle ends.
        if slot.is_overfull().unwrap_or(false) {
            // A robot that shares the folder may still be writing. Then the audit stops it too.
            slot.reset_folder().ok();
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
        let timed =
            self.controllers.iter().zip(robots).filter(|(controller, _)| controller.watch.cpu_time);
        let cpu_time =
            timed.map(|(controller, robot)| controller.cpu.report(&robot.name)).collect();
        let was_steered = self.controllers.iter().any(Controller::was_steered);
        for (index, controller) in self.controllers.into_iter().enumerate() {
            self.slots.of(index).idle.extend(controller.into_warm_process());
        }
        // Nothing is saved until every folder is known to be sound.
        let mut sound = Vec::new();
        for (user, slot) in self.slots.with_first_users() {
            if slot.is_overfull()? {
                let message = "its data folder was over its quota, and was not kept";
                self.incidents.add(&self.battle, user, IncidentKind::OverLimit, message);
            } else {
                sound.push((user, slot.last_files()?, slot));
            }
        }
        let mut unsaved_data = Vec::new();
        for (user, files, mut slot) in sound {
            if slot.save_data(&files)? {
                unsaved_data.push(robots[user].name.clone());
            }
            self.arena.return_slot(slot);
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
