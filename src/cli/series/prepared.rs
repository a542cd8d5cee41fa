//! What the reports of `bench` and `compare` share.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use tankard::series::{Bench, Contender, Figures, Runner, ScoredBattle, TestBed};

use super::shell::battle_command;
use super::{ends, footnote};
use crate::text::{count, tell};

/// A series that is ready to play.
pub struct PreparedSeries {
    pub challengers: Vec<Contender>,
    pub bed: TestBed,
    pub seed: i64,
    pub runner: Runner,
    pub(super) battle_flags: Vec<String>,
}

impl PreparedSeries {
    fn entrants<'a>(
        &'a self,
        challenger: &'a Contender,
        battle: &ScoredBattle,
    ) -> impl Iterator<Item = &'a Contender> {
        [challenger].into_iter().chain(&self.bed.lineups[battle.lineup].opponents)
    }

    /// The command that plays this battle alone.
    pub fn command(&self, challenger: &Contender, battle: &ScoredBattle) -> String {
        let robots = self.entrants(challenger, battle).map(Contender::argument);
        battle_command(robots, battle.result.seed, &self.battle_flags)
    }

    pub fn battles_json(&self, challenger: &Contender, battles: &[ScoredBattle]) -> Vec<Value> {
        let describe = |battle: &ScoredBattle| {
            let mut fields = json!(battle.result);
            fields["robots"] = self.entrants(challenger, battle).map(Contender::name).collect();
            fields["score"] = battle.score.into();
            fields["command"] = self.command(challenger, battle).into();
            fields
        };
        battles.iter().map(describe).collect()
    }

    /// Says how many battles were played, and how many found. It goes to standard error, so that a
    /// resumed series prints the same results.
    pub fn report_reuse(&self, battles: usize) {
        let (played, store) = (self.runner.played(), self.runner.store().path().display());
        tell(&format!(
            "Played {}, and found {} in {store}.",
            count(played, "battle"),
            battles - played
        ));
    }

    pub fn footnote(&self, battles: &[&[ScoredBattle]]) -> String {
        let battles = || battles.iter().copied().flatten();
        let unrepeatable = battles().filter(|battle| !battle.result.repeatable).count();
        footnote(self.seed, battles().count(), self.bed.rules.rounds, unrepeatable)
    }
}

pub fn note_unsaved_data(benches: &[&Bench]) {
    let robots: BTreeSet<&str> = benches.iter().flat_map(|bench| bench.unsaved_data()).collect();
    if !robots.is_empty() {
        tell(&format!(
            "note: the files that {} saved were discarded, since each battle of a series starts fresh; `tankard battle --data DIR` keeps them",
            Vec::from_iter(robots).join(", ")
        ));
    }
}

pub fn figures_json(figures: &Figures) -> Value {
    let [[score_low, score_high], [aps_low, aps_high], [survival_low, survival_high]] =
        [figures.score, figures.aps, figures.survival].map(|it| ends(it.interval95()));
    json!({
        "score": figures.score.mean, "score_ci95": figures.score.ci95(),
        "aps": figures.aps.mean, "ci95": figures.aps.ci95(),
        "survival": figures.survival.mean, "survival_ci95": figures.survival.ci95(),
        "score_low": score_low, "score_high": score_high, "aps_low": aps_low, "aps_high": aps_high,
        "survival_low": survival_low, "survival_high": survival_high,
        "battle_count": figures.battles, "incidents": figures.incidents,
        "handler_exceptions": figures.handler_exceptions,
    })
}

/// Adds the fields of one JSON object to another's.
pub fn joined(mut object: Value, more: Value) -> Value {
    if let (Some(fields), Value::Object(more)) = (object.as_object_mut(), more) {
        fields.extend(more);
    }
    object
}
