//! Assigns battles to workers, so that each stays with the robots that it has warm.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, VecDeque};

/// The battles that are still to be played. Those that need much the same robots share a group.
#[derive(Default)]
pub(super) struct Queue {
    /// The groups that no worker has begun.
    waiting: BTreeMap<usize, VecDeque<usize>>,
    /// What is left of each worker's group.
    assigned: BTreeMap<usize, VecDeque<usize>>,
    /// Which worker last took each group, and when. It lasts from one batch to the next.
    taken: HashMap<usize, (usize, u64)>,
    clock: u64,
}

impl Queue {
    /// Replaces the battles. It takes each one's group and number, in the order to play them.
    pub fn assign(&mut self, battles: impl IntoIterator<Item = (usize, usize)>) {
        self.waiting.clear();
        self.assigned.clear();
        for (group, battle) in battles {
            self.waiting.entry(group).or_default().push_back(battle);
        }
    }

    pub fn next(&mut self, worker: usize) -> Option<usize> {
        if self.assigned.get(&worker).is_none_or(VecDeque::is_empty) {
            let battles = self.take_group(worker).or_else(|| self.share_longest())?;
            self.assigned.insert(worker, battles);
        }
        self.assigned.get_mut(&worker)?.pop_front()
    }

    /// The group that a worker should begin next. Its own groups come first, the latest first,
    /// since the longest unused robots are the first to be ended. Then come new groups, and then
    /// those that their workers would come to last.
    fn take_group(&mut self, worker: usize) -> Option<VecDeque<usize>> {
        let preference = |group: &usize| match self.taken.get(group) {
            Some(&(owner, when)) if owner == worker => (0, Reverse(when), 0),
            None => (1, Reverse(0), 0),
            Some(&(_, when)) => (2, Reverse(0), when),
        };
        let group = self.waiting.keys().copied().min_by_key(preference)?;
        self.clock += 1;
        self.taken.insert(group, (worker, self.clock));
        self.waiting.remove(&group)
    }

    fn share_longest(&mut self) -> Option<VecDeque<usize>> {
        let longest = self.assigned.values_mut().max_by_key(|battles| battles.len())?;
        Some(longest.split_off(longest.len() / 2))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn take_turns(queue: &mut Queue, workers: &[usize]) -> Vec<Option<usize>> {
        workers.iter().map(|&worker| queue.next(worker)).collect()
    }

    #[test]
    fn a_worker_finishes_its_group_and_then_shares_another() {
        let mut queue = Queue::default();
        queue.assign([(0, 1), (1, 10), (0, 2), (0, 3), (0, 4), (0, 5)]);
        let played = take_turns(&mut queue, &[0, 1, 1, 0, 1, 0, 0, 1]);
        assert_eq!(played, [Some(1), Some(10), Some(4), Some(2), Some(5), Some(3), None, None]);
    }

    #[test]
    fn a_worker_goes_back_to_its_latest_group_first() {
        let mut queue = Queue::default();
        let groups = [(0, 0), (1, 1), (2, 2), (3, 3)];
        queue.assign(groups);
        assert_eq!(take_turns(&mut queue, &[0, 1, 0, 1]), [0, 1, 2, 3].map(Some));
        queue.assign(groups);
        assert_eq!(take_turns(&mut queue, &[1, 0, 0, 1]), [3, 2, 0, 1].map(Some));
    }
}
