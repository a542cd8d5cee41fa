//! The end of a turn: which robots are woken, the views that they get, and what their replies do.

use super::Battle;
use crate::physics::{MAX_TURN_RATE, MAX_VELOCITY};
use crate::robot::Robot;
use crate::{Commands, Event, Next, Reply, Status, View};

const MAX_SKIPPED_TURNS: u32 = 30;
const MAX_SKIPPED_TURNS_WITH_FILES: u32 = 240;

impl Battle {
    /// The robots that must answer before the next turn, in the order in which classic runs them.
    #[inline]
    pub fn awake(&self) -> &[usize] {
        &self.awake
    }

    /// What the robot with this index knows now: its state, and what has happened since it was last
    /// awake.
    #[inline]
    pub fn view(&self, index: usize) -> View<'_> {
        let robot = &self.robots[index];
        // Classic forgets that a sentry is not among the fighters, but only as a round starts.
        let counts_itself = robot.is_alive() && (!robot.sentry || self.turn == 0);
        View {
            status: Status {
                round: self.round.unwrap_or(0),
                turn: self.turn,
                total_turns: self.total_turns,
                energy: robot.round.energy,
                x: robot.position.x,
                y: robot.position.y,
                heading: robot.heading,
                gun_heading: robot.gun_heading,
                radar_heading: robot.radar_heading,
                velocity: robot.round.velocity,
                gun_heat: robot.round.gun_heat,
                others: self.survivors.non_sentries.saturating_sub(counts_itself.into()),
                sentries: self.survivors.sentries,
                dead: !robot.is_alive(),
                winner: robot.round.winner,
                halted: robot.round.halted,
            },
            commands: Commands { scan: false, ..robot.round.commands },
            events: &robot.inbox.events,
            messages: &robot.inbox.messages,
            bullets: &robot.inbox.bullets,
        }
    }

    /// Whether the robot's program must end with its next reply.
    #[inline]
    pub fn is_halted(&self, index: usize) -> bool {
        self.robots[index].round.halted
    }

    /// Takes an awake robot's reply. Values out of range are clamped or ignored, so no reply can
    /// break the rules.
    #[inline]
    pub fn accept(&mut self, index: usize, reply: &Reply) {
        let round = &mut self.robots[index].round;
        if reply.late > 0 && !round.halted {
            round.late_reply =
                Some((self.turn.saturating_add(reply.late), Box::new(reply.clone())));
        } else {
            self.apply(index, reply);
        }
    }

    #[inline]
    fn apply(&mut self, index: usize, reply: &Reply) {
        let robot = &mut self.robots[index];
        robot.round.next = reply.next;
        robot.round.gains_no_energy |= reply.finished;
        robot.used_files |= reply.used_files;
        if let Some(colors) = reply.colors {
            robot.colors = colors;
        }
        if reply.drained || reply.next == Next::FailedToStart {
            self.drain(index);
        }
        if reply.next == Next::FailedToStart {
            self.disqualify(index);
        }
        let Some(commands) = reply.commands else { return };
        let round = &mut self.robots[index].round;
        round.commands = Commands {
            max_velocity: commands.max_velocity.abs().min(MAX_VELOCITY),
            max_turn_rate: commands.max_turn_rate.abs().min(MAX_TURN_RATE),
            ..commands
        };
        round.shots.clear();
        round.shots.extend(reply.shots.iter().filter(|shot| {
            !shot.power.is_nan() && shot.assisted_heading.is_none_or(f64::is_finite)
        }));
        if !(round.messages.is_empty() && reply.messages.is_empty()) {
            round.messages.clone_from(&reply.messages);
        }
    }

    /// Fills `awake` with the robots that have something to do in this turn.
    pub(super) fn choose_who_wakes(&mut self) {
        self.in_random_order(self.robots.len(), |battle, index| {
            if battle.robots[index].round.late_reply.is_some() && !battle.receive_late_reply(index)
            {
                return;
            }
            if battle.robots[index].round.skipped_turns > 0 {
                battle.report_skipped_turns(index);
            }
            let robot = &mut battle.robots[index];
            if !robot.is_running() {
                return;
            }
            if robot.has_reason_to_wake() {
                battle.awake.push(index);
            } else {
                // A sleeping robot would have repeated its commands, without the one-off ones.
                robot.round.commands.scan = false;
                robot.round.shots.clear();
                robot.round.messages.clear();
            }
        });
    }

    /// Counts a skipped turn for a robot whose reply is late, and applies the reply if it is due.
    /// Returns whether the robot must be woken all the same, to be halted.
    #[cold]
    fn receive_late_reply(&mut self, index: usize) -> bool {
        let round = &mut self.robots[index].round;
        let halted = round.halted;
        round.skipped_turns += u32::from(!halted);
        if let Some((_, reply)) = round.late_reply.take_if(|(due, _)| halted || *due <= self.turn) {
            self.apply(index, &reply);
        }
        halted
    }

    #[cold]
    fn report_skipped_turns(&mut self, index: usize) {
        let name = &self.roster.robots()[index].name;
        let robot = &mut self.robots[index];
        let skipped = std::mem::take(&mut robot.round.skipped_turns);
        robot.inbox.events.retain(Event::is_critical);
        if !robot.is_alive() {
            return;
        }
        for turn in self.turn - skipped..self.turn {
            robot.queue_event(Event::SkippedTurn { turn });
            self.notices.push((index, format!("SYSTEM: {name} skipped turn {turn}")));
        }
        if skipped > Battle::skip_limit(robot.used_files) {
            let notice =
                format!("SYSTEM: {name} skipped too many turns, and scores nothing in this round.");
            self.notices.push((index, notice));
            robot.round.halted = true;
            self.disqualify(index);
        }
    }

    fn skip_limit(used_files: bool) -> u32 {
        if used_files { MAX_SKIPPED_TURNS_WITH_FILES } else { MAX_SKIPPED_TURNS }
    }

    /// Whether the reply skips so many turns that the robot will be killed for it.
    pub fn is_too_late(&self, index: usize, reply: &Reply) -> bool {
        reply.late > Battle::skip_limit(self.robots[index].used_files || reply.used_files)
    }
}

impl Robot {
    #[inline]
    fn has_reason_to_wake(&self) -> bool {
        let commands = &self.round.commands;
        let waited_for = match self.round.next {
            Next::Turn => return true,
            Next::MoveDone => commands.distance == 0.0,
            Next::BodyTurnDone => commands.body_turn == 0.0,
            Next::GunTurnDone => commands.gun_turn == 0.0,
            Next::RadarTurnDone => commands.radar_turn == 0.0,
            Next::Event | Next::Round | Next::FailedToStart => false,
        };
        waited_for
            || self.round.halted
            || !self.inbox.events.is_empty()
            || !self.inbox.messages.is_empty()
    }
}
