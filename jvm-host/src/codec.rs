//! The engine's types as the records that a Java robot reads and writes.

use bytemuck::{bytes_of, pod_read_unaligned};
use tankard_engine::physics::MAX_MESSAGE_BYTES;
use tankard_engine::{
    Briefing, BulletInfo, Colors, Commands, Event, IncidentKind, Letter, Name, Next, Output, Reply,
    Shot, View, Watch,
};
use tankard_java_shim::layout::{self as wire, Header, Record};
use tankard_robot_jar::{JavaRobot, RobotKind};

use crate::Failure;

#[inline]
fn put<R: Record>(message: &mut Vec<u8>, record: R) {
    message.extend_from_slice(bytes_of(&Header { tag: R::TAG, payload_len: 0 }));
    message.extend_from_slice(bytes_of(&record));
}

fn put_with<R: Record>(message: &mut Vec<u8>, record: R, payload: &[u8]) {
    let payload_len = u32::try_from(payload.len()).expect("names and messages have limits");
    message.extend_from_slice(bytes_of(&Header { tag: R::TAG, payload_len }));
    message.extend_from_slice(bytes_of(&record));
    message.extend_from_slice(payload);
    message.resize(message.len().next_multiple_of(8), 0);
}

#[inline]
fn flag(bit: u64, on: bool) -> u64 {
    if on { bit } else { 0 }
}

#[inline]
fn code(name: Name) -> i64 {
    if name.hidden { -2 - name.robot as i64 } else { name.robot as i64 }
}

pub fn put_briefing(
    message: &mut Vec<u8>,
    briefing: &Briefing,
    robot: &JavaRobot,
    quota_used: u64,
) {
    let kind = match robot.kind {
        RobotKind::Junior => wire::JUNIOR,
        RobotKind::Standard => 0,
        RobotKind::Advanced => wire::ADVANCED,
        RobotKind::Team => wire::ADVANCED | wire::TEAM_API,
    };
    let (rules, team) = (&briefing.rules, briefing.team.clone().unwrap_or_default());
    let setup = wire::Setup {
        flags: kind | flag(wire::CREATES_DATA_FILES, robot.creates_data_files),
        index: briefing.index as u64,
        robots: briefing.names.len() as u64,
        team_start: team.start as u64,
        team_end: team.end as u64,
        stream_seed: briefing.stream_seed,
        width: rules.width.into(),
        height: rules.height.into(),
        rounds: rules.rounds.into(),
        sentry_border: rules.sentry_border_size.into(),
        gun_cooling_rate: rules.gun_cooling_rate,
        quota_used,
    };
    put_with(message, setup, briefing.contestant_name.as_bytes());
    for name in &briefing.names {
        put_with(message, wire::RobotName {}, name.as_bytes());
    }
}

pub fn put_view(message: &mut Vec<u8>, view: &View, watch: &Watch) {
    let (status, commands) = (&view.status, &view.commands);
    let turn = wire::Turn {
        flags: flag(wire::DEAD, status.dead)
            | flag(wire::WINNER, status.winner)
            | flag(wire::HALTED, status.halted)
            | flag(wire::CONSOLE, watch.console)
            | flag(wire::PAINTING, watch.painting),
        round: status.round.into(),
        turn: status.turn.into(),
        total_turns: status.total_turns,
        others: status.others as u64,
        sentries: status.sentries as u64,
        energy: status.energy,
        x: status.x,
        y: status.y,
        heading: status.heading,
        gun_heading: status.gun_heading,
        radar_heading: status.radar_heading,
        velocity: status.velocity,
        gun_heat: status.gun_heat,
        distance: commands.distance,
        body_turn: commands.body_turn,
        gun_turn: commands.gun_turn,
        radar_turn: commands.radar_turn,
    };
    put(message, turn);
    view.events.iter().for_each(|event| put_event(message, event));
    view.bullets.iter().for_each(|bullet| put_bullet(message, bullet, wire::OWN));
    for letter in view.messages {
        put_with(message, wire::Message { sender: letter.sender as i64 }, &letter.body);
    }
    for input in watch.inputs.iter().take(tankard_engine::physics::MAX_QUEUED_EVENTS) {
        let [id, modifiers, code, x, y] =
            [input.id, input.modifiers, input.code, input.x, input.y].map(i64::from);
        put(message, wire::Input { id, modifiers, code, character: input.character.into(), x, y });
    }
}

fn put_bullet(message: &mut Vec<u8>, bullet: &BulletInfo, flags: u64) {
    let BulletInfo { id, owner, victim, x, y, heading, power, active } = *bullet;
    let (flags, victim) = (flags | flag(wire::ACTIVE, active), victim.map_or(wire::NO_NAME, code));
    put(
        message,
        wire::Bullet { flags, id: id.into(), owner: code(owner), victim, x, y, heading, power },
    );
}

fn put_event(message: &mut Vec<u8>, event: &Event) {
    match *event {
        Event::Scanned { name, energy, bearing, distance, heading, velocity, sentry } => {
            let (flags, name) = (flag(wire::SENTRY, sentry), code(name));
            put(
                message,
                wire::Scanned { flags, name, energy, bearing, distance, heading, velocity },
            );
        }
        Event::HitByBullet { bearing, bullet } => {
            put_bullet(message, &bullet, 0);
            put(message, wire::HitByBullet { bearing });
        }
        Event::BulletHit { name, energy, bullet } => {
            put_bullet(message, &bullet, 0);
            put(message, wire::BulletHit { name: code(name), energy });
        }
        Event::BulletHitBullet { bullet, other } => {
            put_bullet(message, &bullet, 0);
            put_bullet(message, &other, 0);
            put(message, wire::BulletHitBullet {});
        }
        Event::BulletMissed { bullet } => {
            put_bullet(message, &bullet, 0);
            put(message, wire::BulletMissed {});
        }
        Event::HitRobot { name, bearing, energy, at_fault } => {
            put(
                message,
                wire::HitRobot {
                    flags: flag(wire::AT_FAULT, at_fault),
                    name: code(name),
                    bearing,
                    energy,
                },
            );
        }
        Event::HitWall { bearing } => put(message, wire::HitWall { bearing }),
        Event::RobotDeath { name } => put(message, wire::RobotDeath { name: code(name) }),
        Event::Death => put(message, wire::Death {}),
        Event::Win => put(message, wire::Win {}),
        Event::SkippedTurn { turn } => put(message, wire::SkippedTurn { turn: turn.into() }),
        Event::RoundEnded => put(message, wire::RoundEnded {}),
        Event::BattleEnded { rank, score } => {
            let results = wire::BattleEnded {
                rank: rank as u64,
                total: score.total,
                survival: score.survival,
                last_survivor_bonus: score.last_survivor_bonus,
                bullet_damage: score.bullet_damage,
                bullet_bonus: score.bullet_bonus,
                ram_damage: score.ram_damage,
                ram_bonus: score.ram_bonus,
                firsts: score.firsts.into(),
                seconds: score.seconds.into(),
                thirds: score.thirds.into(),
            };
            put(message, results);
        }
    }
}

/// What is left of an answer. It may hold anything.
struct Records<'a>(&'a [u8]);

impl<'a> Records<'a> {
    #[inline]
    fn header(&self) -> Option<Header> {
        self.0.get(..size_of::<Header>()).map(pod_read_unaligned)
    }

    #[inline]
    fn take<R: Record>(&mut self) -> Option<(R, &'a [u8])> {
        let header = self.header().filter(|header| header.tag == R::TAG)?;
        let (fields, rest) = self.0[size_of::<Header>()..].split_at_checked(size_of::<R>())?;
        let len = header.payload_len as usize;
        let (payload, rest) = rest.split_at_checked(len.next_multiple_of(8))?;
        self.0 = rest;
        Some((pod_read_unaligned(fields), &payload[..len]))
    }

    fn text<R: Record>(&mut self) -> Option<String> {
        self.take::<R>().map(|(_, payload)| String::from_utf8_lossy(payload).into_owned())
    }
}

/// Fills an empty reply and output, and says whether the process may serve another battle.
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
    while !records.0.is_empty() {
        read_extra(&mut records, reply, output)?;
    }
    Some(!has(wire::UNFIT_FOR_REUSE))
}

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
        wire::Letter::TAG => {
            let (_, body) = records
                .take::<wire::Letter>()
                .filter(|(_, body)| body.len() <= MAX_MESSAGE_BYTES)?;
            reply.letters.push(Letter { to: label, body: body.into() });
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
        _ => return None,
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use bytemuck::Zeroable;
    use tankard_engine::{Battle, Entry, JavaRandom, Profile, Roster, Rules};

    use super::*;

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
        put_with(&mut answer, wire::Letter {}, b"hello");
        answer
    }

    #[test]
    fn no_bytes_in_a_mailbox_can_break_the_rules() {
        let robot = || Entry::Robot(Profile::default());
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
