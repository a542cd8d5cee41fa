//! A league's stored battles.

use std::collections::HashMap;

use super::League;
use crate::series::share;
use crate::{Error, Store, Trouble};

#[derive(Clone, Debug)]
pub struct Fought {
    /// Its row in the store.
    pub(crate) id: i64,
    pub seed: i64,
    pub repeatable: bool,
    /// In entry order.
    pub places: Vec<Place>,
    /// What went wrong, each after its robot's place among the league's entries.
    pub troubles: Vec<(usize, Trouble)>,
    /// The Java that it is tied to, if any.
    pub java: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// Its place among the league's entries.
    pub robot: usize,
    pub score: f64,
    pub firsts: u32,
}

impl Fought {
    /// The robot's percentage score against each opponent that is among the first `ranked` entries.
    pub fn shares(&self, robot: usize, ranked: usize) -> impl Iterator<Item = (usize, f64)> {
        let own = self.place_of(robot).score;
        let others = self.places.iter().filter(move |it| it.robot != robot && it.robot < ranked);
        others.map(move |other| (other.robot, share(own, other.score)))
    }

    pub(super) fn place_of(&self, robot: usize) -> &Place {
        self.places.iter().find(|place| place.robot == robot).expect("the robot was in the battle")
    }
}

/// The battles in which ranked robots met. Their order owes nothing to when or where they were
/// played, so that sums over them come out the same to the last bit.
pub(super) fn load(store: &Store, league: &League) -> Result<Vec<Fought>, Error> {
    let entries = league.entries.iter().map(|entry| (&entry.name[..], &entry.content[..]));
    let places: HashMap<(&str, &str), usize> = entries.zip(0..).collect();
    let mut battles =
        store.fought(&league.conditions, |name, content| places.get(&(name, content)).copied())?;
    let ranked = league.ranked().len();
    battles.retain(|battle| battle.places.iter().filter(|it| it.robot < ranked).count() > 1);
    battles.retain(|battle| battle.java.is_none() || battle.java == league.java);
    let order = |a: &Fought, b: &Fought| {
        let robot = |place: &Place| place.robot;
        a.seed.cmp(&b.seed).then_with(|| a.places.iter().map(robot).cmp(b.places.iter().map(robot)))
    };
    // Of one battle that was played on two Javas, the result that is tied to neither counts.
    battles.sort_unstable_by(|a, b| order(a, b).then_with(|| a.java.cmp(&b.java)));
    battles.dedup_by(|a, b| order(a, b).is_eq());
    Ok(battles)
}
