//! A recording's turns in forms that other programs read.

use serde_json::{Value, json};
use tankard_engine::{Commands, Event, Reply};

use crate::debug_output::DebugOutput;
use crate::{Error, Recording, Replay};

/// What the text of the first of [`json_turns`] starts with, which tells an export from other
/// files.
pub const JSON_TURN_START: &str = r#"{"bullets":[],"commands":["#;

/// Replays a recording, and gives each turn's state, events, commands and console text as JSON.
///
/// If the battle does not replay to its result, the last item is the error.
pub fn json_turns(
    recording: &Recording,
) -> Result<impl Iterator<Item = Result<Value, Error>>, Error> {
    let (mut replay, mut debug_output) = (Replay::new(recording)?, Vec::new());
    let mut next_turn = move || {
        if !replay.step()? {
            return Ok(None);
        }
        if replay.battle().turn() == 0 {
            let chunks = recording.chunks_of(replay.battle().round());
            let outputs = chunks.map(|index| Ok(recording.chunk(index)?.debug_output));
            debug_output = outputs.collect::<Result<_, _>>()?;
        }
        Ok(Some(describe_turn(&replay, &debug_output)))
    };
    let first = next_turn().transpose();
    Ok(std::iter::successors(first, move |last| {
        last.as_ref().ok().and_then(|_| next_turn().transpose())
    }))
}

fn describe_turn(replay: &Replay, debug_output: &[DebugOutput]) -> Value {
    let battle = replay.battle();
    let mut turn = json!(battle.snapshot());
    // Colours are no part of a replay.
    for (list, key) in [("robots", "colors"), ("bullets", "color")] {
        for item in turn[list].as_array_mut().into_iter().flatten().filter_map(Value::as_object_mut)
        {
            item.remove(key);
        }
    }
    for (index, robot) in battle.roster().robots().iter().enumerate() {
        turn["robots"][index]["name"] = json!(robot.name);
    }
    let events = battle.awake().iter().flat_map(|&robot| {
        battle.view(robot).events.iter().map(move |event| describe_event(robot, event))
    });
    turn["events"] = events.collect();
    turn["commands"] =
        replay.answers().filter_map(|(robot, reply)| describe_reply(robot, reply)).collect();
    let printed =
        debug_output.iter().flat_map(|debug_output| debug_output.printed_in(battle.turn()));
    turn["console"] =
        printed.map(|line| json!({ "robot": line.robot, "text": line.text })).collect();
    turn
}

fn describe_event(robot: usize, event: &Event) -> Value {
    let (kind, mut fields) = match json!(event) {
        Value::Object(tagged) => tagged
            .into_iter()
            .next()
            .map(|(kind, fields)| (json!(kind), fields))
            .unwrap_or_default(),
        kind => (kind, json!({})),
    };
    (fields["robot"], fields["type"]) = (json!(robot), kind);
    fields
}

fn describe_reply(robot: usize, reply: &Reply) -> Option<Value> {
    let mut commands = reply.commands?;
    // JSON has no infinity, and robots often ask for it.
    let Commands { distance, body_turn, gun_turn, radar_turn, max_velocity, max_turn_rate, .. } =
        &mut commands;
    for figure in [distance, body_turn, gun_turn, radar_turn, max_velocity, max_turn_rate] {
        *figure = figure.clamp(f64::MIN, f64::MAX);
    }
    let mut fields = json!(commands);
    fields["robot"] = json!(robot);
    fields["fire"] = reply.shots.iter().map(|shot| shot.power.clamp(f64::MIN, f64::MAX)).collect();
    Some(fields)
}
