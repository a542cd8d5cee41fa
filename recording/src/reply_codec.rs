//! Codes one robot's replies, given what the engine showed it.
//!
//! Only what decides the battle is kept. Colours are in the frames, and the bodies of team messages
//! matter only to the robots.

use tankard_engine::{Commands, Next, Reply, Shot, TeamMessage, View};

use crate::coder::{Coder, Odds, Tree};
use crate::float_codec::FloatCodec;
use crate::predictors::Target;

const NEXT: [Next; 8] = {
    use Next::*;
    [Turn, Event, MoveDone, BodyTurnDone, GunTurnDone, RadarTurnDone, Round, FailedToStart]
};
/// The longest list in a reply. It keeps a made-up file from filling the memory.
const MAX_LENGTH: usize = 1 << 16;
/// The longest address of a team message. No name is this long, so a longer one reaches nobody,
/// whether or not it is cut.
const MAX_ADDRESS_BYTES: usize = 1024;

/// Codes one robot's replies, and learns its ways as it goes.
#[derive(Clone, Default)]
pub struct ReplyCodec {
    target: Target,
    last_next: usize,
    nexts: [Tree<8>; 8],
    /// Each flag's last value, and its odds after either value.
    flags: [(bool, [Odds; 2]); 11],
    floats: [Box<FloatCodec>; 8],
    lengths: [Tree<64>; 3],
    addresses: Tree<256>,
    id_steps: Tree<64>,
    last_id: i32,
    last_power: f64,
    last_shots: usize,
    shot_counts: [Tree<64>; 4],
}

impl ReplyCodec {
    /// Writes `reply`, or reads into it. Either way, it becomes what a reader gets.
    pub fn code(&mut self, coder: &mut Coder, view: &View, reply: &mut Reply) {
        let Reply {
            commands,
            shots,
            messages,
            colors: _,
            drained,
            finished,
            used_files,
            late,
            next,
        } = reply;
        self.target.update(view);
        let symbol = NEXT.iter().position(|kind| kind == next).expect("every kind is listed");
        self.last_next = coder.symbol(&mut self.nexts[self.last_next], symbol);
        *next = NEXT[self.last_next];

        if self.flag(coder, 0, *drained || *finished || *used_files || *late > 0) {
            for (index, flag) in [drained, finished, used_files].into_iter().enumerate() {
                *flag = self.flag(coder, 1 + index, *flag);
            }
            *late = coder.count(&mut self.lengths[0], (*late).into()).try_into().unwrap_or(0);
        }
        if self.flag(coder, 4, commands.is_some()) {
            self.code_shots(coder, view, shots);
            self.code_commands(coder, view, commands.get_or_insert_default());
            self.code_messages(coder, messages);
        }
    }

    fn code_commands(&mut self, coder: &mut Coder, view: &View, commands: &mut Commands) {
        let Commands {
            distance,
            body_turn,
            gun_turn,
            radar_turn,
            max_velocity,
            max_turn_rate,
            adjust_gun_for_body,
            adjust_radar_for_gun,
            adjust_radar_for_body,
            scan,
        } = commands;
        let switches = [adjust_gun_for_body, adjust_radar_for_gun, adjust_radar_for_body, scan];
        for (index, switch) in switches.into_iter().enumerate() {
            *switch = self.flag(coder, 5 + index, *switch);
        }
        let (target, status, left) = (&self.target, &view.status, &view.commands);
        let [radar, gun, body, drive, velocity, turn_rate, ..] = &mut self.floats;
        *radar_turn =
            radar.code(coder, *radar_turn, left.radar_turn, &target.radar(status.radar_heading));
        let aims = target.gun(status.gun_heading, self.last_power);
        *gun_turn = gun.code(coder, *gun_turn, left.gun_turn, &aims);
        *body_turn = body.code(coder, *body_turn, left.body_turn, &target.body(status.heading));
        *distance = drive.code(coder, *distance, left.distance, &target.distance(*body_turn));
        *max_velocity = velocity.code(coder, *max_velocity, left.max_velocity, &[]);
        *max_turn_rate = turn_rate.code(coder, *max_turn_rate, left.max_turn_rate, &[]);
    }

    fn code_shots(&mut self, coder: &mut Coder, view: &View, shots: &mut Vec<Shot>) {
        let context = 2 * usize::from(view.status.gun_heat > 0.0) + self.last_shots.min(1);
        self.last_shots = length(coder, &mut self.shot_counts[context], shots.len());
        shots.resize(self.last_shots, Shot { id: 0, power: 0.0, assisted_heading: None });
        for Shot { id, power, assisted_heading } in shots {
            if coder.is_overrun() {
                return;
            }
            let step = id.wrapping_sub(self.last_id).cast_unsigned();
            let step = u32::try_from(coder.count(&mut self.id_steps, step.into())).unwrap_or(0);
            *id = self.last_id.wrapping_add_unsigned(step);
            *power = self.floats[6].code(coder, *power, view.status.energy, &[]);
            (self.last_id, self.last_power) = (*id, *power);
            if self.flag(coder, 9, assisted_heading.is_some()) {
                let heading = assisted_heading.get_or_insert_default();
                *heading = self.floats[7].code(coder, *heading, view.status.gun_heading, &[]);
            }
        }
    }

    fn code_messages(&mut self, coder: &mut Coder, messages: &mut Vec<TeamMessage>) {
        let count = length(coder, &mut self.lengths[1], messages.len());
        messages.resize_with(count, || TeamMessage { to: None, body: Default::default() });
        for TeamMessage { to, body: _ } in messages {
            if !coder.is_overrun() && self.flag(coder, 10, to.is_some()) {
                let mut name = to.take().unwrap_or_default().into_bytes();
                name.resize(
                    length(coder, &mut self.lengths[2], name.len()).min(MAX_ADDRESS_BYTES),
                    0,
                );
                for byte in &mut name {
                    *byte = coder.symbol(&mut self.addresses, (*byte).into()).to_le_bytes()[0];
                }
                *to = Some(String::from_utf8_lossy(&name).into_owned());
            }
        }
    }

    fn flag(&mut self, coder: &mut Coder, index: usize, flag: bool) -> bool {
        let (last, odds) = &mut self.flags[index];
        *last = coder.flag(&mut odds[usize::from(*last)], flag);
        *last
    }
}

fn length(coder: &mut Coder, tree: &mut Tree<64>, length: usize) -> usize {
    usize::try_from(coder.count(tree, length as u64)).unwrap_or(0).min(MAX_LENGTH)
}
