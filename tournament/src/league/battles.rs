//! A league's stored battles.

use std::collections::HashMap;

use tankard_arena::Error;

use super::League;
use crate::Store;
use crate::series::share;
use crate::store::{Place, StoredBattle};

impl StoredBattle {
    /// The entrant's percentage score against each opponent that is among the league's first
    /// `ranked` entrants.
    pub fn shares(&self, entrant: usize, ranked: usize) -> impl Iterator<Item = (usize, f64)> {
        let own = self.place_of(entrant).score;
        let others =
            self.places.iter().filter(move |it| it.entrant != entrant && it.entrant < ranked);
        others.map(move |other| (other.entrant, share(own, other.score)))
    }

    pub(super) fn place_of(&self, entrant: usize) -> &Place {
        self.places
            .iter()
            .find(|place| place.entrant == entrant)
            .expect("the entrant was in the battle")
    }
}

/// The battles in which ranked entrants met. Their order owes nothing to when or where they were
/// played, so that sums over them come out the same to the last bit.
pub(super) fn load(store: &Store, league: &League) -> Result<Vec<StoredBattle>, Error> {
    let entrants = league.entrants.iter().map(|entrant| (&entrant.name[..], &entrant.content[..]));
    let places: HashMap<(&str, &str), usize> = entrants.zip(0..).collect();
    let mut battles = store.stored_battles(&league.conditions, |name, content| {
        places.get(&(name, content)).copied()
    })?;
    let ranked = league.ranked().len();
    battles.retain(|battle| battle.places.iter().filter(|it| it.entrant < ranked).count() > 1);
    battles.retain(|battle| battle.java.is_none() || battle.java == league.java);
    let order = |a: &StoredBattle, b: &StoredBattle| {
        let entrant = |place: &Place| place.entrant;
        a.seed
            .cmp(&b.seed)
            .then_with(|| a.places.iter().map(entrant).cmp(b.places.iter().map(entrant)))
    };
    // Of one battle that was played on two Javas, the result that is tied to neither counts.
    battles.sort_unstable_by(|a, b| order(a, b).then_with(|| a.java.cmp(&b.java)));
    battles.dedup_by(|a, b| order(a, b).is_eq());
    Ok(battles)
}
