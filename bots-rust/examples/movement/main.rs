//! Measures the bundled movements, and rewrites the tables and plots of `docs/movement.md`.
//!
//! ```sh
//! cargo run --release -p tankard-bots-rust --example movement
//! ```

mod plot;
mod trial;

use std::path::Path;
use std::{fs, io};

use tankard_bot_api::physics::MAX_VELOCITY;
use tankard_bot_api::{BotFactory, Tank};
use tankard_bots_rust::WallSmoother;
use tankard_bots_rust::parts::{Duelist, Enemy, HeadOnGun, Movement, distance, go_round};
use trial::{Round, play};

const BATTLES: i64 = 30;
/// Student's t for a 95% interval from that many battles.
const T_95: f64 = 2.045;
const PLOTTED_ROUND: usize = 6;
const GUNS: [&str; 4] = ["HeadOn", "Linear", "Circular", "GuessFactor"];

/// The control for Stop and Go: the same steering, without the stops.
struct NeverStop(f64);

impl Default for NeverStop {
    fn default() -> NeverStop {
        NeverStop(1.0)
    }
}

impl Movement for NeverStop {
    fn steer(&mut self, tank: &mut Tank, enemy: &Enemy) {
        self.0 = go_round(tank, enemy, self.0, true);
    }
}

/// The control for wall smoothing: the same steering, always at full speed.
#[derive(Default)]
struct NeverBrake(WallSmoother);

impl Movement for NeverBrake {
    fn start_round(&mut self, tank: &mut Tank) {
        self.0.start_round(tank);
    }

    fn steer(&mut self, tank: &mut Tank, enemy: &Enemy) {
        self.0.steer(tank, enemy);
        tank.set_max_velocity(MAX_VELOCITY);
    }
}

fn main() -> io::Result<()> {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs");
    let bundled = tankard_bots_rust::all().into_iter();
    let mut movers: Vec<_> = bundled
        .map(|(name, bot)| (name.trim_start_matches("rust."), bot))
        .filter(|(name, _)| !name.ends_with("Shooter"))
        .collect();
    for (name, mover) in &movers {
        let rounds = play(mover, &bot("HeadOnShooter"), 1);
        fs::write(
            docs.join(format!("movement/{name}.svg")),
            plot::svg(name, &rounds[PLOTTED_ROUND]),
        )?;
    }
    movers.push((
        "Never stopping (control)",
        BotFactory::new(Duelist::<NeverStop, HeadOnGun>::default),
    ));

    let mut page = fs::read_to_string(docs.join("movement.md"))?;
    replace_table(
        &mut page,
        "| Movement | Head-on | Linear | Circular | Guess factor | Range |",
        hit_rates(&movers),
    );
    replace_table(&mut page, "| Enemy | Never braking (control) | WallSmoother |", wall_hits());
    fs::write(docs.join("movement.md"), page)
}

fn bot(name: &str) -> BotFactory {
    let mut bundled = tankard_bots_rust::all().into_iter();
    bundled.find(|(full, _)| *full == format!("rust.{name}")).expect("a bundled bot's name").1
}

fn hit_rates(movers: &[(&str, BotFactory)]) -> String {
    let row = |(name, mover): &(&str, BotFactory)| {
        let cells = GUNS.map(|gun| hit_rate(mover, &bot(&format!("{gun}Shooter"))));
        format!("| {name} | {} | {:.0} |\n", cells.join(" | "), range(mover))
    };
    movers.iter().map(row).collect()
}

/// The mover's mean distance from the head-on shooter.
fn range(mover: &BotFactory) -> f64 {
    let rounds = (1..=BATTLES).flat_map(|seed| play(mover, &bot("HeadOnShooter"), seed));
    let (sum, turns) = rounds.fold((0.0, 0), |(sum, turns), round| {
        let distances = round.path.iter().map(|&(position, _)| distance(position, round.shooter));
        (sum + distances.sum::<f64>(), turns + round.path.len())
    });
    sum / turns as f64
}

/// The percentage of the shooter's bullets that hit, with its 95% interval. Shots within a battle
/// depend on each other, so each battle counts as one observation.
fn hit_rate(mover: &BotFactory, shooter: &BotFactory) -> String {
    let percent = |seed| {
        let rounds = play(mover, shooter, seed);
        let total = |count: fn(&Round) -> usize| rounds.iter().map(count).sum::<usize>() as f64;
        100.0 * total(|round| round.hits) / total(|round| round.shots)
    };
    let rates: Vec<f64> = (1..=BATTLES).map(percent).collect();
    let count = rates.len() as f64;
    let mean = rates.iter().sum::<f64>() / count;
    let variance = rates.iter().map(|rate| (rate - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:.1} ± {:.1}", T_95 * (variance / count).sqrt())
}

fn wall_hits() -> String {
    let smoothers =
        [BotFactory::new(Duelist::<NeverBrake, HeadOnGun>::default), bot("WallSmoother")];
    let row = |enemy: &str| {
        let cells = smoothers.each_ref().map(|smoother| {
            let rounds = (1..=BATTLES).flat_map(|seed| play(smoother, &bot(enemy), seed));
            rounds.filter(|round| round.hit_a_wall).count()
        });
        format!("| {enemy} | {} | {} |\n", cells[0], cells[1])
    };
    ["HeadOnShooter", "RandomMovement", "Oscillator", "WallSmoother"].map(row).concat()
}

fn replace_table(page: &mut String, heading: &str, rows: String) {
    let start = page.find(heading).expect("the page has the table's heading");
    let end = page[start..].find("\n\n").map_or(page.len(), |length| start + length + 1);
    let rule = "|---".to_owned() + &"|--:".repeat(heading.matches('|').count() - 2) + "|";
    let table = format!("{heading}\n{rule}\n{rows}");
    println!("{table}");
    page.replace_range(start..end, &table);
}
