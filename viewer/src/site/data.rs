//! What `site.js` draws robots' pages from. As markup, a large league would take a gigabyte.

use serde_json::json;
use tankard_tournament::league::{Pairing, Row, StoredBattle};
use tankard_tournament::series::Estimate;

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

/// The data that all pages share. It is a script, since a page that is opened from a folder may not
/// fetch.
pub(super) fn shared(site: &Site, is_served: bool) -> String {
    let entrants = site.ranking.league.entrants.iter().zip(&site.arguments);
    let mut robots: Vec<_> = entrants
        .map(|(entrant, argument)| json!({"name": entrant.name, "argument": argument}))
        .collect();
    for row in &site.ranking.rows {
        robots[row.entrant]["page"] = site.page_name(row).into();
        robots[row.entrant]["aps"] = rounded(row.aps.mean).into();
    }
    format!("{START}{};\n", json!({"robots": robots, "flags": site.flags, "served": is_served}))
}

/// The data of one entrant's page. It holds only figures, and so is safe within a script element.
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
        let battle: &StoredBattle = &site.ranking.battles[at];
        let shares: Vec<f64> = battle.shares(row.entrant, ranked).map(|(_, share)| share).collect();
        let lineup: Vec<usize> = battle.places.iter().map(|place| place.entrant).collect();
        let score = rounded(shares.iter().sum::<f64>() / shares.len() as f64);
        (at, lineup, battle.seed, score, u8::from(battle.repeatable))
    };
    let pairings: Vec<_> = row.pairings.iter().map(pairing).collect();
    let battles: Vec<_> = row.battles.iter().map(battle).collect();
    serde_json::to_string(&(row.entrant, pairings, battles)).expect("it holds only figures")
}
