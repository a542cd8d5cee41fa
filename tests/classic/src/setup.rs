//! What battle to play, in terms that both engines take.

use std::path::PathBuf;

use anyhow::Result;

/// A battle to play: its jars, entrants, seed and rules.
#[derive(Clone, Debug)]
pub struct Setup {
    pub jars: Vec<PathBuf>,
    /// Names of robots or teams in those jars. As in a jar's file name, `_` may stand for the
    /// space.
    pub entrants: Vec<String>,
    pub seed: i64,
    pub rounds: u32,
    pub width: u32,
    pub height: u32,
    pub gun_cooling_rate: f64,
    pub inactivity_time: u32,
    pub sentry_border_size: u32,
    pub hide_enemy_names: bool,
    /// The start positions, written as in a `.battle` file: `(50,50,0),(?,?,?)`.
    pub start_positions: String,
}

impl Setup {
    /// One round under classic's default rules.
    pub fn new(jars: Vec<PathBuf>, entrants: &[impl AsRef<str>]) -> Setup {
        Setup {
            jars,
            entrants: entrants.iter().map(|name| name.as_ref().to_owned()).collect(),
            seed: 1,
            rounds: 1,
            width: 800,
            height: 600,
            gun_cooling_rate: 0.1,
            inactivity_time: 450,
            sentry_border_size: 100,
            hide_enemy_names: false,
            start_positions: String::new(),
        }
    }

    /// The line that `Driver.java` reads.
    pub(crate) fn request(&self) -> Result<String> {
        let mut fields = vec![
            self.seed.to_string(),
            self.width.to_string(),
            self.height.to_string(),
            self.rounds.to_string(),
            self.inactivity_time.to_string(),
            self.gun_cooling_rate.to_string(),
            self.sentry_border_size.to_string(),
            self.hide_enemy_names.to_string(),
            self.start_positions.clone(),
            self.entrants.join(","),
        ];
        for jar in &self.jars {
            fields.push(std::path::absolute(jar)?.display().to_string());
        }
        Ok(fields.join("\t") + "\n")
    }
}
