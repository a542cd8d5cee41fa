//! Choosing who meets in a battle.

/// Starting a Java robot costs more than a battle, so a strip of this many stay warm while each of
/// the others visits them. It decides which shard plays a battle, and so is the same on every machine.
pub(super) const STRIP: usize = 32;

/// How much is to be gained from each pair of robots meeting.
pub(super) struct Wants {
    robots: usize,
    gains: Vec<f32>,
    /// Where the search for the next robot starts, which spreads the seats that nobody needs.
    turn: usize,
}

impl Wants {
    pub fn none(robots: usize) -> Wants {
        Wants { robots, gains: vec![0.0; robots * robots], turn: 0 }
    }

    pub fn set(&mut self, a: usize, b: usize, gain: f32) {
        self.gains[a * self.robots + b] = gain;
        self.gains[b * self.robots + a] = gain;
    }

    /// A battle for this pair unless it has had one, with the robots that add most in its other seats.
    pub fn meet(&mut self, a: usize, b: usize, seats: usize) -> Option<Vec<usize>> {
        let robots = self.robots;
        if self.gains[a * robots + b] == 0.0 {
            return None;
        }
        let (mut lineup, mut totals, mut counted) = (vec![a, b], Vec::new(), 0);
        while lineup.len() < seats.min(robots) {
            totals.resize(robots, 0.0);
            for &seated in &lineup[counted..] {
                totals
                    .iter_mut()
                    .zip(&self.gains[seated * robots..])
                    .for_each(|(total, gain)| *total += gain);
                totals[seated] = f32::NEG_INFINITY;
            }
            counted = lineup.len();
            let most = totals.iter().copied().fold(f32::NEG_INFINITY, f32::max);
            let best =
                (self.turn..robots).chain(0..self.turn).find(|&robot| totals[robot] == most)?;
            self.turn = best;
            lineup.push(best);
        }
        for (at, &one) in lineup.iter().enumerate() {
            lineup[..at].iter().for_each(|&other| self.set(one, other, 0.0));
        }
        Some(lineup)
    }
}

/// Battles in which every two robots meet, strip by strip.
pub(super) fn round_robin(robots: usize, seats: usize) -> Vec<Vec<usize>> {
    let mut wants = Wants { gains: vec![1.0; robots * robots], ..Wants::none(robots) };
    let pairs = (0..robots).step_by(STRIP).flat_map(|first| {
        (first..robots).flat_map(move |visitor| {
            (first..visitor.min(first + STRIP)).map(move |host| (host, visitor))
        })
    });
    pairs.filter_map(|(host, visitor)| wants.meet(host, visitor, seats)).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_pair_meets_in_few_battles() {
        for (robots, seats, most) in
            [(1, 2, 0), (70, 2, 2415), (7, 10, 1), (11, 10, 3), (70, 10, 95)]
        {
            let battles = round_robin(robots, seats);
            let pairs = battles
                .iter()
                .flat_map(|it| it.iter().flat_map(|&a| it.iter().map(move |&b| (a, b))));
            let pairs: HashSet<_> = pairs.filter(|(a, b)| a < b).collect();
            assert_eq!(pairs.len(), robots * (robots - 1) / 2);
            assert!(
                battles
                    .iter()
                    .all(|it| it.iter().collect::<HashSet<_>>().len() == seats.min(robots))
            );
            assert!(battles.len() <= most, "{robots} robots take {}", battles.len());
        }
    }
}
