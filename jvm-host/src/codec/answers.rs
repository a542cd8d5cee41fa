//! Reads what a robot answers, trusting none of it.

use bytemuck::pod_read_unaligned;
use tankard_engine::physics::MAX_MESSAGE_BYTES;
use tankard_engine::{Colors, Commands, IncidentKind, Next, Output, Reply, Shot, TeamMessage};
use tankard_java_shim::layout::{self as wire, Header, Record};

use crate::Failure;

/// The unread part of an answer, which may hold any bytes.
struct Records<'a>(&'a [u8]);

impl<'a> Records<'a> {
    #[inline]
    fn header(&self) -> Option<Header> {
        self.0.get(..size_of::<Header>()).map(pod_read_unaligned)
    }

    /// Reads the next record and its payload, if it is an `R`.
    #[inline]
    fn take<R: Record>(&mut self) -> Option<(R, &'a [u8])> {
        let header = self.header().filter(|header| header.tag == R::TAG)?;
        let (fields, rest) = self.0[size_of::<Header>()..].split_at_checked(size_of::<R>())?;
        let len = header.payload_len as usize;
        let (payload, rest) = rest.split_at_checked(len.next_multiple_of(wire::ALIGNMENT))?;
        self.0 = rest;
        Some((pod_read_unaligned(fields), &payload[..len]))
    }

    /// Reads the next record's payload as text, if it is an `R`.
    fn text<R: Record>(&mut self) -> Option<String> {
        self.take::<R>().map(|(_, payload)| String::from_utf8_lossy(payload).into_owned())
    }
}

/// Reads an answer into an empty reply and output. Returns whether the process says that it is fit
/// for another battle.
#[inline]
pub fn read_answer(answer: &[u8], reply: &mut Reply, output: &mut Output) -> Result<bool, Failure> {
    read_records(Records(answer), reply, output)
        .ok_or_else(|| Failure::bad_answer("a malformed answer"))
}

#[inline]
fn read_records(mut records: Records, reply: &mut Reply, output: &mut Output) -> Option<bool> {
    let (head, _) = records.take::<wire::Reply>()?;
    let has = |bit: u64| head.flags & bit != 0;
    reply.next = *Next::ALL.get(usize::try_from(head.next).ok()?)?;
    (reply.drained, reply.finished, reply.used_files) =
        (has(wire::DRAINED), has(wire::FINISHED), has(wire::USED_FILES));
    reply.commands = has(wire::HAS_COMMANDS).then(|| Commands {
        distance: head.distance,
        body_turn: head.body_turn,
        gun_turn: head.gun_turn,
        radar_turn: head.radar_turn,
        max_velocity: head.max_velocity,
        max_turn_rate: head.max_turn_rate,
        adjust_gun_for_body: has(wire::ADJUST_GUN_FOR_BODY),
        adjust_radar_for_gun: has(wire::ADJUST_RADAR_FOR_GUN),
        adjust_radar_for_body: has(wire::ADJUST_RADAR_FOR_BODY),
        scan: has(wire::SCAN),
    });
    output.tied_to_java = has(wire::TIED_TO_JAVA);
    while !records.0.is_empty() {
        read_extra(&mut records, reply, output)?;
    }
    Some(!has(wire::UNFIT_FOR_REUSE))
}

/// Reads one of the records that may follow the reply, with the label before it if there is one.
fn read_extra(records: &mut Records, reply: &mut Reply, output: &mut Output) -> Option<()> {
    let label = records.text::<wire::Label>();
    match records.header()?.tag {
        wire::Shot::TAG => {
            let (wire::Shot { id, power, assisted_heading }, _) = records.take()?;
            let assisted_heading = Some(assisted_heading).filter(|heading| !heading.is_nan());
            reply.shots.push(Shot { id: id.try_into().ok()?, power, assisted_heading });
        }
        wire::Colors::TAG => {
            let (wire::Colors { body, gun, radar, bullet, scan }, _) = records.take()?;
            let [body, gun, radar, bullet, scan] = [body, gun, radar, bullet, scan]
                .map(|rgb| i32::try_from(rgb).unwrap_or(0).cast_unsigned());
            reply.colors = Some(Colors { body, gun, radar, bullet, scan });
        }
        wire::TeamMessage::TAG => {
            let (_, body) = records
                .take::<wire::TeamMessage>()
                .filter(|(_, body)| body.len() <= MAX_MESSAGE_BYTES)?;
            reply.messages.push(TeamMessage { to: label, body: body.into() });
        }
        wire::Console::TAG => output.console += &records.text::<wire::Console>()?,
        wire::DebugValue::TAG => {
            output.debug_properties.push((label?, records.text::<wire::DebugValue>()?))
        }
        wire::Painting::TAG => {
            output.painting.extend_from_slice(records.take::<wire::Painting>()?.1)
        }
        wire::Incident::TAG => output
            .incidents
            .push((IncidentKind::named(&label?)?, records.text::<wire::Incident>()?)),
        wire::HandlerExceptions::TAG => {
            let (wire::HandlerExceptions { count }, message) = records.take()?;
            output.handler_exceptions =
                Some((count, String::from_utf8_lossy(message).into_owned()));
        }
        _ => return None,
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use bytemuck::Zeroable;
    use tankard_engine::{Battle, EntrantInfo, JavaRandom, RobotInfo, Roster, Rules};

    use super::*;
    use crate::codec::views::{put, put_with};

    fn honest_answer() -> Vec<u8> {
        let mut answer = Vec::new();
        put(
            &mut answer,
            wire::Reply {
                flags: wire::HAS_COMMANDS,
                distance: 50.0,
                max_velocity: 8.0,
                ..Zeroable::zeroed()
            },
        );
        put(&mut answer, wire::Shot { id: 1, power: 2.0, assisted_heading: 1.0 });
        put_with(&mut answer, wire::Label {}, b"a.B");
        put_with(&mut answer, wire::TeamMessage {}, b"hello");
        answer
    }

    #[test]
    fn no_bytes_in_a_mailbox_can_break_the_rules() {
        let robot = || EntrantInfo::Robot(RobotInfo::default());
        let mut battle = Battle::new(
            Rules { rounds: 20, ..Rules::default() },
            Roster::new(&[robot(), robot()]),
            1,
        )
        .unwrap();
        let (mut random, mut refused) = (JavaRandom::new(1), 0);
        let extremes = [f64::NAN, f64::INFINITY, -1e300, 1e-320, -0.0, 7.5].map(f64::to_bits);
        while battle.advance() {
            for index in battle.awake().to_vec() {
                let mut answer = honest_answer();
                for _ in 0..3 {
                    let word =
                        8 * random.next_int(u32::try_from(answer.len() / 8).unwrap()) as usize;
                    let bits = extremes
                        .get(random.next_int(8) as usize)
                        .copied()
                        .unwrap_or_else(|| random.next_long().cast_unsigned());
                    answer[word..word + 8].copy_from_slice(&bits.to_ne_bytes());
                }
                let mut reply = Reply::default();
                match read_answer(&answer, &mut reply, &mut Output::default()) {
                    Ok(_) => battle.accept(index, &Reply { drained: false, ..reply }),
                    Err(_) => refused += 1,
                }
            }
            for robot in battle.snapshot().robots {
                assert!(
                    robot.velocity.abs() <= 8.0 && (0.0..200.0).contains(&robot.energy),
                    "{robot:?}"
                );
                assert!(
                    (0.0..800.0).contains(&robot.x) && (0.0..600.0).contains(&robot.y),
                    "{robot:?}"
                );
            }
        }
        assert!(refused > 1000);
    }
}
