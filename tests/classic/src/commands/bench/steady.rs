//! The time of a turn in long-lived engines that have warmed up.

use anyhow::{Error, Result};
use tankard_arena::Arena;
use tankard_classic::{Classic, Mode, Setup};

use super::{Trial, seconds};

/// Each trial plays whole battles for at least this long.
const TRIAL_SECONDS: f64 = 2.0;
const WARM_UP_TRIALS: u32 = 2;

pub fn measure(mode: Mode, theirs: &Setup, ours: &Setup, trials: u32) -> Result<Vec<Trial>> {
    let (mut classic, arena) = (Classic::new(mode)?, Arena::default());
    let (entrants, mut settings) = (ours.tankard_entrants()?, ours.tankard_settings()?);
    let mut theirs = theirs.clone();
    let mut trial = |_| {
        let classic = micros_a_turn(|| {
            theirs.seed += 1;
            Ok(classic
                .play(&theirs)?
                .map_err(Error::msg)?
                .round_lengths
                .into_iter()
                .map(u64::from)
                .sum())
        })?;
        let tankard = micros_a_turn(|| {
            settings.seed += 1;
            Ok(arena.play(&entrants, &settings)?.turns())
        })?;
        Ok(Trial { classic, tankard })
    };
    (0..WARM_UP_TRIALS).try_for_each(|number| trial(number).map(drop))?;
    (0..trials).map(trial).collect()
}

fn micros_a_turn(mut play: impl FnMut() -> Result<u64>) -> Result<f64> {
    let (mut spent, mut turns) = (0.0, 0);
    while spent < TRIAL_SECONDS {
        let (time, played) = seconds(&mut play)?;
        spent += time;
        turns += played;
    }
    Ok(spent * 1e6 / turns as f64)
}
