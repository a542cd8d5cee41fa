//! What `site.js` draws robots' pages from. As markup, a large league would take a gigabyte.

use serde_json::json;
use tankard_arena::league::{Fought, Pairing, Row};
use tankard_arena::series::Estimate;

use super::Site;

/// What the shared script starts with.
pub(super) const START: &str = "var LEAGUE = ";

fn rounded(score: f64) -> f64 {
    (score * 100.0).round() / 100.0
}

/// The 95% interval, for a column whose heading has the `±`.
pub(super) fn reach(estimate: &Estimate) -> String {
    let text = estimate.interval95().map(|it| it.to_string()).unwrap_or_default();
    text.trim_start_matches("± ").to_owned()
}

/// A script, since a page that is opened from a folder may not fetch.
pub(super) fn shared(site: &Site, is_served: bool) -> String {
    let entries = site.ranking.league.entries.iter().zip(&site.arguments);
    let mut robots: Vec<_> = entries
        .map(|(entry, argument)| json!({"name": entry.name, "argument": argument}))
        .collect();
    for row in &site.ranking.rows {
        robots[row.robot]["page"] = site.page_name(row).into();
        robots[row.robot]["aps"] = rounded(row.aps.mean).into();
    }
    format!("{START}{};\n", json!({"robots": robots, "flags": site.flags, "served": is_served}))
}

/// It holds only figures, and so is safe within a script element.
pub(super) fn of_robot(site: &Site, row: &Row) -> String {
    let ranked = site.ranking.league.ranked().len();
    let pairing = |it: &Pairing| {
        (
            it.opponent,
            rounded(it.score.mean),
            reach(&it.score),
            rounded(it.survival),
            rounded(it.npp),
            it.battles,
        )
    };
    let battle = |&at: &usize| {
        let battle: &Fought = &site.ranking.battles[at];
        let shares: Vec<f64> = battle.shares(row.robot, ranked).map(|(_, share)| share).collect();
        let lineup: Vec<usize> = battle.places.iter().map(|place| place.robot).collect();
        let score = rounded(shares.iter().sum::<f64>() / shares.len() as f64);
        (at, lineup, battle.seed, score, u8::from(battle.repeatable))
    };
    let pairings: Vec<_> = row.pairings.iter().map(pairing).collect();
    let battles: Vec<_> = row.battles.iter().map(battle).collect();
    serde_json::to_string(&(row.robot, pairings, battles)).expect("it holds only figures")
}
