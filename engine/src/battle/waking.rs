//! The conversation with the robots: who is woken, what they see, and what they answer.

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
                energy: robot.life.energy,
                x: robot.position.x,
                y: robot.position.y,
                heading: robot.heading,
                gun_heading: robot.gun_heading,
                radar_heading: robot.radar_heading,
                velocity: robot.life.velocity,
                gun_heat: robot.life.gun_heat,
                others: self.census.fighters.saturating_sub(counts_itself.into()),
                sentries: self.census.sentries,
                dead: !robot.is_alive(),
                winner: robot.life.winner,
                halted: robot.life.halted,
            },
            commands: Commands { scan: false, ..robot.life.commands },
            events: &robot.mail.events,
            messages: &robot.mail.messages,
            bullets: &robot.mail.bullets,
        }
    }

    /// Whether the robot's program must end with its next answer.
    #[inline]
    pub fn is_halted(&self, index: usize) -> bool {
        self.robots[index].life.halted
    }

    /// Takes an awake robot's answer. No values in it can break the rules.
    #[inline]
    pub fn accept(&mut self, index: usize, reply: &Reply) {
        let life = &mut self.robots[index].life;
        if reply.late > 0 && !life.halted {
            life.late_reply = Some((self.turn.saturating_add(reply.late), Box::new(reply.clone())));
        } else {
            self.apply(index, reply);
        }
    }

    #[inline]
    fn apply(&mut self, index: usize, reply: &Reply) {
        let robot = &mut self.robots[index];
        robot.life.next = reply.next;
        robot.life.gains_no_energy |= reply.finished;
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
        let life = &mut self.robots[index].life;
        life.commands = Commands {
            max_velocity: commands.max_velocity.abs().min(MAX_VELOCITY),
            max_turn_rate: commands.max_turn_rate.abs().min(MAX_TURN_RATE),
            ..commands
        };
        life.shots.clear();
        life.shots.extend(reply.shots.iter().filter(|shot| {
            !shot.power.is_nan() && shot.assisted_heading.is_none_or(f64::is_finite)
        }));
        if !(life.messages.is_empty() && reply.messages.is_empty()) {
            life.messages.clone_from(&reply.messages);
        }
    }

    pub(super) fn choose_who_wakes(&mut self) {
        self.in_random_order(self.robots.len(), |battle, index| {
            if battle.robots[index].life.late_reply.is_some() && !battle.receive_late_reply(index) {
                return;
            }
            if battle.robots[index].life.skipped_turns > 0 {
                battle.report_skipped_turns(index);
            }
            let robot = &mut battle.robots[index];
            if !robot.is_running() {
                return;
            }
            if robot.has_reason_to_wake() {
                battle.awake.push(index);
            } else {
                // What it would have answered: the same commands, without the one-off ones.
                robot.life.commands.scan = false;
                robot.life.shots.clear();
                robot.life.messages.clear();
            }
        });
    }

    /// Counts a skipped turn, and says whether the robot must be woken in it all the same, to be halted.
    #[cold]
    fn receive_late_reply(&mut self, index: usize) -> bool {
        let life = &mut self.robots[index].life;
        let halted = life.halted;
        life.skipped_turns += u32::from(!halted);
        if let Some((_, reply)) = life.late_reply.take_if(|(due, _)| halted || *due <= self.turn) {
            self.apply(index, &reply);
        }
        halted
    }

    #[cold]
    fn report_skipped_turns(&mut self, index: usize) {
        let name = &self.roster.robots()[index].name;
        let robot = &mut self.robots[index];
        let skipped = std::mem::take(&mut robot.life.skipped_turns);
        robot.mail.events.retain(Event::is_critical);
        if !robot.is_alive() {
            return;
        }
        for turn in self.turn - skipped..self.turn {
            robot.tell(Event::SkippedTurn { turn });
            self.notices.push((index, format!("SYSTEM: {name} skipped turn {turn}")));
        }
        if skipped > Battle::skip_limit(robot.used_files) {
            let notice =
                format!("SYSTEM: {name} skipped too many turns, and scores nothing in this round.");
            self.notices.push((index, notice));
            robot.life.halted = true;
            self.disqualify(index);
        }
    }

    fn skip_limit(used_files: bool) -> u32 {
        if used_files { MAX_SKIPPED_TURNS_WITH_FILES } else { MAX_SKIPPED_TURNS }
    }

    /// Whether a reply this late gets the robot killed.
    pub fn is_too_late(&self, index: usize, reply: &Reply) -> bool {
        reply.late > Battle::skip_limit(self.robots[index].used_files || reply.used_files)
    }
}

impl Robot {
    #[inline]
    fn has_reason_to_wake(&self) -> bool {
        let commands = &self.life.commands;
        let waited_for = match self.life.next {
            Next::Turn => return true,
            Next::MoveDone => commands.distance == 0.0,
            Next::BodyTurnDone => commands.body_turn == 0.0,
            Next::GunTurnDone => commands.gun_turn == 0.0,
            Next::RadarTurnDone => commands.radar_turn == 0.0,
            Next::Event | Next::Round | Next::FailedToStart => false,
        };
        waited_for
            || self.life.halted
            || !self.mail.events.is_empty()
            || !self.mail.messages.is_empty()
    }
}
