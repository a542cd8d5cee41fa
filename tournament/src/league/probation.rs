//! One short battle, to find the robots that cannot play at all.

use std::collections::HashSet;

use tankard_arena::{BattleResult, Entrant, Error, Incident};
use tankard_engine::{IncidentKind, Rules};

use super::League;
use crate::series::seeds::battle_seed;
use crate::series::{Batch, Contender, Observer, PlannedBattle, Runner};

const PARTNER: &str = "rust.HeadOnShooter";
const MAX_ROUNDS: u32 = 10;
/// The last turns of a round, in which being disabled costs nothing. A round runs on for 151 turns
/// once it is decided, and many robots throw in `onDeath` or `onWin`.
const CLOSING_TURNS: u32 = 153;

pub(super) struct Outcome {
    /// How the robot failed, if it did.
    pub fault: Option<String>,
    /// The Java that the battle is tied to, if any.
    pub java: Option<String>,
}

pub(super) fn play(
    runner: &mut Runner,
    league: &League,
    robots: &[&Contender],
    observer: &mut dyn Observer,
) -> Result<Vec<Outcome>, Error> {
    let partner = Entrant::bundled().iter().find(|bot| bot.name() == PARTNER);
    let partner = Contender::from(partner.expect("it is bundled").clone());
    let rules = &league.conditions.rules;
    let conditions =
        &runner.conditions(&Rules { rounds: rules.rounds.min(MAX_ROUNDS), ..rules.clone() });
    let battle = |(at, robot): (usize, &&Contender)| PlannedBattle {
        lineup: vec![at, robots.len()],
        seed: battle_seed(league.seed, [robot.name()], 0),
        group: at,
    };
    let planned: Vec<PlannedBattle> = robots.iter().enumerate().map(battle).collect();
    let contenders = &[robots, &[&partner]].concat();
    let results = runner.results(
        &Batch {
            stage: "probation",
            conditions,
            contenders,
            planned: &planned,
            repeats_lineups: false,
        },
        observer,
    )?;
    let outcome = |(robot, result): (&&Contender, BattleResult)| Outcome {
        fault: fault(robot.entrant().robots().len(), &result),
        java: result.java,
    };
    Ok(robots.iter().zip(results).map(outcome).collect())
}

fn fault(robots: usize, result: &BattleResult) -> Option<String> {
    let is_costly = |incident: &&Incident| {
        let turns = result.rounds.get(incident.round as usize - 1).map_or(0, |round| round.turns);
        incident.kind.disables() && (incident.turn <= 1 || incident.turn + CLOSING_TURNS < turns)
    };
    let costly = || result.incidents.iter().filter(is_costly);
    let mut lost: HashSet<(&str, u32)> = costly().map(|it| (&it.robot[..], it.round)).collect();
    // A robot that cannot be loaded is reported once, and its later rounds are decided as they
    // begin.
    for unloaded in costly().filter(|it| it.kind == IncidentKind::FailedToStart) {
        let forfeited = (1..).zip(&result.rounds).filter(|(_, round)| round.turns <= CLOSING_TURNS);
        lost.extend(forfeited.map(|(number, _)| (&unloaded.robot[..], number)));
    }
    let first = costly().next().filter(|_| lost.len() >= robots * result.rounds.len())?;
    let fate = match first.kind {
        IncidentKind::FailedToStart => "it failed to load",
        _ => "it was disabled in every round of its probation",
    };
    Some(format!("{fate}: {}", first.message.lines().next().unwrap_or(first.kind.name())))
}
