//! The file that classic's `-results` writes, byte for byte.

use tankard::BattleResult;
use tankard::engine::Standing;

use super::report::{columns, rounded, total_with_share};
use crate::text::count;

pub const START: &str = "Results for ";
const HEADINGS: &str = "Robot Name\t    Total Score    \tSurvival\tSurv Bonus\tBullet Dmg\tBullet Bonus\tRam Dmg * 2\tRam Bonus\t 1sts \t 2nds \t 3rds \t";

pub fn format(result: &BattleResult) -> String {
    let mut worst_first: Vec<&Standing> = result.results.iter().collect();
    worst_first.sort_by(|a, b| a.score.total.total_cmp(&b.score.total));
    let mut text = format!("{START}{}\n{HEADINGS}\n", count(result.rounds.len(), "round"));
    for standing in worst_first.iter().rev() {
        // Equal scores share the lower place.
        let place = worst_first
            .iter()
            .filter(|other| rounded(other.score.total) >= rounded(standing.score.total))
            .count();
        let cells = [ascii(&standing.name), total_with_share(standing, result)]
            .into_iter()
            .chain(columns(&standing.score));
        text +=
            &format!("{}: {}\n", ordinal(place), cells.map(|cell| cell + "\t").collect::<String>());
    }
    text
}

fn ordinal(place: usize) -> String {
    let ending = match place % 10 {
        _ if (4..20).contains(&place) => "th",
        1 => "st",
        2 => "nd",
        3 => "rd",
        _ => "th",
    };
    format!("{place}{ending}")
}

/// A name with all but ASCII escaped, as classic does. Escaping control characters too keeps it in
/// its cell.
fn ascii(name: &str) -> String {
    name.chars()
        .map(|c| {
            if matches!(c, ' '..='~') { c.to_string() } else { format!("\\u{:04X}", u32::from(c)) }
        })
        .collect()
}
