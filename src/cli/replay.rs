//! `tankard replay`

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::{Value, json};
use tankard::engine::{Commands, Event, Reply};
use tankard::recording::{Chatter, Recording, Replay};

use crate::battle::report;
use crate::exit::Exit;
use crate::output::{OutputFile, takes_standard_output};

const EXPORT_START: &str = r#"{"bullets":[],"commands":["#;

/// Play a recording through the engine, verify it, and print its results
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tankard replay duel.tankard
  tankard replay duel.tankard --export turns.jsonl")]
pub struct Args {
    /// A recording from `tankard battle --record`
    file: PathBuf,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    /// Write each turn's state, events, commands and console text as JSON Lines; - is standard output
    #[arg(long, value_name = "OUT")]
    export: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Exit> {
    let stdout_is_taken =
        takes_standard_output(&[("--export", args.export.as_deref())], args.json)?;
    let recording = Recording::open(&args.file)?;
    let mut replay = Replay::new(&recording)?;
    if let Some(path) = &args.export {
        export(&recording, &mut replay, path)?;
    }
    while replay.step()? {}
    report::print(recording.result(), args.json, stdout_is_taken)?;
    Ok(Exit::Done)
}

fn export(recording: &Recording, replay: &mut Replay, path: &Path) -> Result<()> {
    let mut file = OutputFile::create(path, EXPORT_START)?;
    let mut chatter = Vec::new();
    while replay.step()? {
        if replay.battle().turn() == 0 {
            let reels = recording.round(replay.battle().round())?;
            chatter = reels.into_iter().map(|reel| reel.chatter).collect();
        }
        file.add_json_line(&describe_turn(replay, &chatter))?;
    }
    file.finish()
}

fn describe_turn(replay: &Replay, chatter: &[Chatter]) -> Value {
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
    let printed = chatter.iter().flat_map(|chatter| chatter.printed_in(battle.turn()));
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
