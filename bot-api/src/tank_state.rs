//! What a tank keeps from turn to turn.

use std::ops::Range;
use std::path::PathBuf;

use tankard_engine::{Briefing, Next, Output, Reply, View, Watch};

use crate::event::{self, Names};
use crate::{Colors, JavaRandom, Rules, Tank};

/// One robot's place in a battle, which lends out a [`Tank`] for each turn.
pub(crate) struct Seat {
    pub facts: Facts,
    state: State,
    event_order: Vec<usize>,
}

pub(crate) struct Facts {
    pub rules: Rules,
    pub index: usize,
    pub names: Names,
    pub team: Option<Range<usize>>,
    pub data_dir: PathBuf,
}

pub(crate) struct State {
    pub random: JavaRandom,
    pub colors: Colors,
    pub last_bullet: i32,
}

impl Seat {
    pub fn new(briefing: Briefing, data_dir: PathBuf) -> Seat {
        let Briefing { rules, index, names, team, stream_seed, .. } = briefing;
        let random = JavaRandom::new(stream_seed);
        Seat {
            facts: Facts { rules, index, names: Names::new(&names), team, data_dir },
            state: State { random, colors: Colors::default(), last_bullet: 0 },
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
            self.state.last_bullet = bullet_id_base(self.facts.index, status.round);
        }
        if status.dead || status.halted {
            (reply.finished, reply.next) = (true, Next::Round);
        }
        event::sort(&view, &mut self.event_order);
        let Reply { commands, shots, messages, colors, used_files, .. } = reply;
        Tank {
            facts: &self.facts,
            state: &mut self.state,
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

/// Classic's numbering, which wraps as Java's `int` does.
#[expect(clippy::cast_possible_truncation, reason = "it is meant to wrap")]
fn bullet_id_base(index: usize, round: u32) -> i32 {
    (1 + index as u64 * 10_000 + u64::from(round) * 1_000_000) as i32
}
