//! One battle in progress: the engine and the robots take turns.

use std::path::PathBuf;

use tankard_bot_api::Tank;
use tankard_engine::{Battle, Briefing, IncidentKind, Output, Reply, Roster, Rules, Watch};

use crate::controller::Controller;
use crate::incidents::Incidents;
use crate::lanes::{Lane, SharedProcesses};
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
        Match::with_lanes(arena, entrants, settings, |_, _| Ok(None))
    }

    /// Sets a battle up, in which each robot plays in the lane that `lane_for` gives it, if any.
    pub(crate) fn with_lanes(
        arena: &Arena,
        entrants: &[Entrant],
        settings: &Settings,
        mut lane_for: impl FnMut(&Robot, &Briefing) -> Result<Option<Lane>, Error>,
    ) -> Result<Match, Error> {
        let robots: Vec<&Robot> = entrants.iter().flat_map(Entrant::robots).collect();
        if !(1..=MAX_ROBOTS).contains(&robots.len()) {
            return Err(Error::RobotCount(robots.len()));
        }
        let roster = Roster::new(&entrants.iter().map(Entrant::info).collect::<Vec<_>>());
        let battle = Battle::new(settings.rules.clone(), roster, settings.seed)?;
        let briefing_of = |index| battle.roster().briefing(index, &settings.rules, settings.seed);
        let lanes = robots.iter().enumerate().map(|(index, it)| lane_for(it, &briefing_of(index)));
        let lanes = lanes.collect::<Result<Vec<_>, _>>()?;
        let with_folders =
            robots.iter().zip(&lanes).map(|(&robot, lane)| lane.is_none().then_some(robot));
        let with_folders: Vec<_> = with_folders.collect();
        let mut slots = RobotSlots::filled(arena, &with_folders, settings.data.as_deref())?;
        let mut controllers = Vec::new();
        for (index, robot) in robots.iter().enumerate() {
            let Some(slot) = slots.of(index) else {
                controllers.extend(lanes[index].map(Controller::in_lane));
                continue;
            };
            let debug_port =
                settings.debug.filter(|debug| debug.robot == index).map(|debug| debug.port);
            let mut controller =
                Controller::new(&robot.implementation, briefing_of(index), slot, debug_port);
            controller.watch.cpu_time = settings.timing != Timing::Lockstep;
            controller.prepare_round(arena, slot)?;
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
        let no_lanes = &mut SharedProcesses::default();
        if !self.begin_step(no_lanes)? {
            return Ok(false);
        }
        self.end_step(no_lanes).map(|()| true)
    }

    /// The first half of a step, which wakes the robots that can think at the same time. Most can,
    /// since they cannot see each other's commands.
    #[inline]
    pub(crate) fn begin_step(&mut self, shared: &mut SharedProcesses) -> Result<bool, Error> {
        if !self.battle.advance() {
            return Ok(false);
        }
        if self.battle.turn() == 0 {
            for (index, controller) in self.controllers.iter_mut().enumerate() {
                if let Some(slot) = self.slots.of(index) {
                    controller.prepare_round(&self.arena, slot)?;
                }
            }
        }
        for &index in self.battle.awake() {
            if self.controllers[index].concurrent {
                self.controllers[index].wake(&self.battle.view(index), shared);
            }
        }
        Ok(true)
    }

    /// Whether the step cannot end until the shared processes have answered.
    #[inline]
    pub(crate) fn waits_for_a_lane(&self) -> bool {
        self.battle.awake().iter().any(|&index| self.controllers[index].lane().is_some())
    }

    /// The second half of a step, which lets the other robots think, and takes all the answers.
    #[inline]
    pub(crate) fn end_step(&mut self, shared: &mut SharedProcesses) -> Result<(), Error> {
        let (battle, controllers) = (&self.battle, &mut self.controllers);
        for &index in battle.awake() {
            if !controllers[index].concurrent {
                controllers[index].wake(&battle.view(index), shared);
                controllers[index].collect(shared)?;
            }
        }
        for &index in battle.awake() {
            let controller = &mut controllers[index];
            if controller.concurrent {
                controller.collect(shared)?;
            }
            if battle.is_halted(index) && !controller.is_done_with_round() {
                controller.lane().into_iter().for_each(|lane| shared.at(lane).fail());
            }
        }
        for place in 0..self.battle.awake().len() {
            self.take_answer(self.battle.awake()[place]);
        }
        Ok(())
    }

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
        let controller = &mut self.controllers[index];
        let mut crashed = false;
        for (kind, message) in &controller.output.incidents {
            self.incidents.add(&self.battle, index, *kind, message);
            crashed |= *kind == IncidentKind::Crash;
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
        let Some(slot) = self.slots.of(index) else { return };
        slot.may_be_cut_off |= crashed;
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
            if let Some(slot) = self.slots.of(index) {
                slot.idle.extend(controller.into_warm_process());
            }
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
