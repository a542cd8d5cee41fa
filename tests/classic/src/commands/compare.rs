//! Plays one battle in both engines, for looking into a difference.

use std::path::PathBuf;

use anyhow::{Error, Result};
use tankard_classic::{Classic, Mode, Record, Setup, Tankard, robots};

use super::sweep;

/// Play one battle in both engines, and show the first turn and field that differ.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  conformance compare a.B_1.0.jar c.D_2.0.jar --seed 7 --consoles"
)]
pub struct Options {
    /// Jars named as in the RoboRumble. One alone meets the sweep's opponent.
    #[arg(required = true)]
    jars: Vec<PathBuf>,
    #[arg(long, default_value_t = 1, allow_negative_numbers = true)]
    seed: i64,
    #[arg(long, default_value_t = sweep::ROUNDS)]
    rounds: u32,
    /// Also print what the robots printed in each engine.
    #[arg(long)]
    consoles: bool,
}

pub fn run(options: &Options) -> Result<bool> {
    let setup = match &options.jars[..] {
        [jar] => sweep::battle(jar, &robots::jar("sparring")?),
        jars => {
            Setup::new(jars.to_vec(), &jars.iter().map(|jar| sweep::name(jar)).collect::<Vec<_>>())
        }
    };
    let setup = Setup { seed: options.seed, rounds: options.rounds, ..setup };
    let classic = Classic::new(Mode::Repeatable)?.play(&setup)?;
    let classic = classic.map_err(|problem| Error::msg(problem).context("classic did not play"))?;
    let tankard = Tankard::new()?.play(&setup).map_err(Error::msg)?;
    if options.consoles {
        print_consoles("classic", &classic);
        print_consoles("tankard", &tankard);
    }
    for incident in &tankard.incidents {
        println!("{}", incident.escape_debug());
    }
    let difference = classic.state_difference(&tankard);
    match &difference {
        Some(difference) => println!("{difference}"),
        None => println!("all {} turns are equal", classic.turns.len()),
    }
    Ok(difference.is_none())
}

fn print_consoles(engine: &str, battle: &Record) {
    for turn in &battle.turns {
        for (robot, console) in turn.consoles.iter().enumerate() {
            for line in console.lines() {
                println!(
                    "{engine}\tround {}, turn {}, robot {robot}\t{}",
                    turn.round,
                    turn.time,
                    line.escape_debug()
                );
            }
        }
    }
}
