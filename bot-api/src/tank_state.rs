//! What a tank keeps from turn to turn.

use std::ops::Range;
use std::path::PathBuf;

use tankard_engine::{Briefing, Next, Output, Reply, View, Watch};

use crate::event::{self, Names};
use crate::{Colors, JavaRandom, Rules, Tank};

/// What one bot's tank keeps for a whole battle. Each turn's [`Tank`] borrows from it.
pub(crate) struct TankState {
    pub facts: BattleFacts,
    own: OwnState,
    /// The indexes of this turn's events and messages, in the order in which the bot is told them.
    event_order: Vec<usize>,
}

/// What the bot was told before the battle, which never changes.
pub(crate) struct BattleFacts {
    pub rules: Rules,
    pub index: usize,
    pub names: Names,
    pub team: Option<Range<usize>>,
    pub data_dir: PathBuf,
}

/// What the bot's own calls change, and the engine does not report back.
pub(crate) struct OwnState {
    pub random: JavaRandom,
    pub colors: Colors,
    /// The id of the latest bullet.
    pub last_bullet: i32,
}

impl TankState {
    pub fn new(briefing: Briefing, data_dir: PathBuf) -> TankState {
        let Briefing { rules, index, names, team, stream_seed, .. } = briefing;
        let random = JavaRandom::new(stream_seed);
        TankState {
            facts: BattleFacts { rules, index, names: Names::new(&names), team, data_dir },
            own: OwnState { random, colors: Colors::default(), last_bullet: 0 },
            event_order: Vec::with_capacity(32),
        }
    }

    /// Starts a turn. The tank's orders go into `reply` and its text into `output`, both empty now.
    #[inline(always)]
    pub fn tank<'a>(
        &'a mut self,
        view: View<'a>,
        watch: &'a Watch,
        reply: &'a mut Reply,
        output: &'a mut Output,
    ) -> Tank<'a> {
        let status = view.status;
        if status.turn == 0 {
            self.own.last_bullet = bullet_id_base(self.facts.index, status.round);
        }
        if status.dead || status.halted {
            (reply.finished, reply.next) = (true, Next::Round);
        }
        event::sort(&view, &mut self.event_order);
        let Reply { commands, shots, messages, colors, used_files, .. } = reply;
        Tank {
            facts: &self.facts,
            own: &mut self.own,
            event_order: &self.event_order,
            view,
            watch,
            output,
            commands: commands.insert(view.commands),
            shots,
            messages,
            new_colors: colors,
            used_files,
            energy: status.energy,
            gun_heat: status.gun_heat,
        }
    }
}

/// The number from which a robot's bullet ids count up in a round. It is classic's, and wraps as
/// Java's `int` does.
#[expect(clippy::cast_possible_truncation, reason = "it is meant to wrap")]
fn bullet_id_base(index: usize, round: u32) -> i32 {
    (1 + index as u64 * 10_000 + u64::from(round) * 1_000_000) as i32
}
