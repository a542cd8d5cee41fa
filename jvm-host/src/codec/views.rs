//! Writes what a robot is told.

use bytemuck::bytes_of;
use tankard_engine::{Briefing, BulletInfo, Event, Name, View, Watch};
use tankard_java_shim::layout::{self as wire, Header, Record};
use tankard_robot_jar::{JavaRobot, RobotKind};

use crate::HostOptions;

/// Adds a record that has no payload.
#[inline]
pub(super) fn put<R: Record>(message: &mut Vec<u8>, record: R) {
    message.extend_from_slice(bytes_of(&Header { tag: R::TAG, payload_len: 0 }));
    message.extend_from_slice(bytes_of(&record));
}

/// Adds a record and its payload, padded to a multiple of eight bytes.
pub(super) fn put_with<R: Record>(message: &mut Vec<u8>, record: R, payload: &[u8]) {
    let payload_len = u32::try_from(payload.len()).expect("names and messages have limits");
    message.extend_from_slice(bytes_of(&Header { tag: R::TAG, payload_len }));
    message.extend_from_slice(bytes_of(&record));
    message.extend_from_slice(payload);
    message.resize(message.len().next_multiple_of(wire::ALIGNMENT), 0);
}

#[inline]
fn flag(bit: u64, on: bool) -> u64 {
    if on { bit } else { 0 }
}

/// A robot's index, or if its name is hidden, a negative number below [`wire::NO_NAME`].
#[inline]
fn name_code(name: Name) -> i64 {
    if name.hidden { wire::FIRST_HIDDEN_NAME - name.robot as i64 } else { name.robot as i64 }
}

/// Adds what a robot is told once, before a battle.
pub fn put_briefing(
    message: &mut Vec<u8>,
    options: &HostOptions,
    briefing: &Briefing,
    robot: &JavaRobot,
    quota_used: u64,
    overruns: u32,
) {
    let kind = match robot.kind {
        RobotKind::Junior => wire::JUNIOR,
        RobotKind::Standard => 0,
        RobotKind::Advanced => wire::ADVANCED,
        RobotKind::Team => wire::ADVANCED | wire::TEAM_API,
    };
    let (rules, team) = (&briefing.rules, briefing.team.clone().unwrap_or_default());
    let setup = wire::Setup {
        flags: kind
            | flag(wire::CREATES_DATA_FILES, robot.creates_data_files)
            | flag(wire::SANDBOXED, options.sandbox),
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
        budget: options.turn_timeout.work_budget(),
        overruns: overruns.into(),
    };
    put_with(message, setup, briefing.entrant_name.as_bytes());
    for name in &briefing.names {
        put_with(message, wire::RobotName {}, name.as_bytes());
    }
}

/// Adds what a robot is told on one turn.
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
    for team_message in view.messages {
        put_with(message, wire::Message { sender: team_message.sender as i64 }, &team_message.body);
    }
    for input in watch.inputs.iter().take(tankard_engine::physics::MAX_QUEUED_EVENTS) {
        let [id, modifiers, code, x, y] =
            [input.id, input.modifiers, input.code, input.x, input.y].map(i64::from);
        put(message, wire::Input { id, modifiers, code, character: input.character.into(), x, y });
    }
}

fn put_bullet(message: &mut Vec<u8>, bullet: &BulletInfo, flags: u64) {
    let BulletInfo { id, owner, victim, x, y, heading, power, active } = *bullet;
    let (flags, victim) =
        (flags | flag(wire::ACTIVE, active), victim.map_or(wire::NO_NAME, name_code));
    put(
        message,
        wire::Bullet {
            flags,
            id: id.into(),
            owner: name_code(owner),
            victim,
            x,
            y,
            heading,
            power,
        },
    );
}

fn put_event(message: &mut Vec<u8>, event: &Event) {
    match *event {
        Event::Scanned { name, energy, bearing, distance, heading, velocity, sentry } => {
            let (flags, name) = (flag(wire::SENTRY, sentry), name_code(name));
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
            put(message, wire::BulletHit { name: name_code(name), energy });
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
                    name: name_code(name),
                    bearing,
                    energy,
                },
            );
        }
        Event::HitWall { bearing } => put(message, wire::HitWall { bearing }),
        Event::RobotDeath { name } => put(message, wire::RobotDeath { name: name_code(name) }),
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
