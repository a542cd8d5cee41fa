//! Choosing who meets in a battle.

/// How many entrants stay warm while each of the others meets them, since starting a Java robot
/// costs more than a battle. It decides which shard plays a battle, and so is the same on every
/// machine.
pub(super) const BLOCK: usize = 32;

/// How much is to be gained from each pair of entrants meeting.
pub(super) struct PairGains {
    entrants: usize,
    gains: Vec<f32>,
    /// Where the search for the next entrant starts, which spreads the places that nobody needs.
    turn: usize,
}

impl PairGains {
    pub fn none(entrants: usize) -> PairGains {
        PairGains { entrants, gains: vec![0.0; entrants * entrants], turn: 0 }
    }

    pub fn set(&mut self, a: usize, b: usize, gain: f32) {
        self.gains[a * self.entrants + b] = gain;
        self.gains[b * self.entrants + a] = gain;
    }

    /// A lineup for this pair unless it has had one, filled up with the entrants that add most.
    pub fn meet(&mut self, a: usize, b: usize, size: usize) -> Option<Vec<usize>> {
        let entrants = self.entrants;
        if self.gains[a * entrants + b] == 0.0 {
            return None;
        }
        let (mut lineup, mut totals, mut counted) = (vec![a, b], Vec::new(), 0);
        while lineup.len() < size.min(entrants) {
            totals.resize(entrants, 0.0);
            for &chosen in &lineup[counted..] {
                totals
                    .iter_mut()
                    .zip(&self.gains[chosen * entrants..])
                    .for_each(|(total, gain)| *total += gain);
                totals[chosen] = f32::NEG_INFINITY;
            }
            counted = lineup.len();
            let most = totals.iter().copied().fold(f32::NEG_INFINITY, f32::max);
            let best = (self.turn..entrants)
                .chain(0..self.turn)
                .find(|&entrant| totals[entrant] == most)?;
            self.turn = best;
            lineup.push(best);
        }
        for (at, &one) in lineup.iter().enumerate() {
            lineup[..at].iter().for_each(|&other| self.set(one, other, 0.0));
        }
        Some(lineup)
    }
}

/// Battles in which every two robots meet, block by block.
pub(super) fn round_robin(entrants: usize, size: usize) -> Vec<Vec<usize>> {
    let mut gains =
        PairGains { gains: vec![1.0; entrants * entrants], ..PairGains::none(entrants) };
    let pairs = (0..entrants).step_by(BLOCK).flat_map(|first| {
        (first..entrants).flat_map(move |later| {
            (first..later.min(first + BLOCK)).map(move |earlier| (earlier, later))
        })
    });
    pairs.filter_map(|(earlier, later)| gains.meet(earlier, later, size)).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_pair_meets_in_few_battles() {
        for (entrants, size, most) in
            [(1, 2, 0), (70, 2, 2415), (7, 10, 1), (11, 10, 3), (70, 10, 95)]
        {
            let battles = round_robin(entrants, size);
            let pairs = battles
                .iter()
                .flat_map(|it| it.iter().flat_map(|&a| it.iter().map(move |&b| (a, b))));
            let pairs: HashSet<_> = pairs.filter(|(a, b)| a < b).collect();
            assert_eq!(pairs.len(), entrants * (entrants - 1) / 2);
            assert!(
                battles
                    .iter()
                    .all(|it| it.iter().collect::<HashSet<_>>().len() == size.min(entrants))
            );
            assert!(battles.len() <= most, "{entrants} entrants take {}", battles.len());
        }
    }
}
