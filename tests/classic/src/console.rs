//! The lines that test robots print to show which events they got, and in what order.
//!
//! Only lines that start with `# ` count. Stack traces and the game's own notices are worded
//! freely.

use crate::{Difference, Record, Turn};

/// How many turns before its end a round halts its robots.
const HALTED_TURNS: u32 = 30;
/// The number of a dead robot's state in classic's snapshots.
const DEAD: f64 = 3.0;

fn reports_in(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| line.strip_prefix("# "))
}

/// Whether two reports are equal but for how numbers are written. Before Java 19, classic's robots
/// write some with more digits than they need.
fn says_the_same(one: &str, other: &str) -> bool {
    let words = |report: &str| -> Vec<_> {
        let word = |word: &str| {
            word.parse()
                .map(f64::to_bits)
                .ok()
                .filter(|_| word.contains('E'))
                .ok_or(word.to_owned())
        };
        report.split(' ').map(word).collect()
    };
    one == other || words(one) == words(other)
}

impl Record {
    /// What one robot reported over the whole battle, without the mark.
    pub fn reports(&self, robot: usize) -> Vec<String> {
        reports_in(&self.console(robot)).map(str::to_owned).collect()
    }

    /// Everything on one robot's console.
    pub fn console(&self, robot: usize) -> String {
        self.turns.iter().map(|turn| turn.consoles[robot].as_str()).collect()
    }

    /// The first report that differs, in the first robot for which one does.
    pub fn report_difference(&self, tankard: &Record) -> Option<Difference> {
        (0..self.turns.first()?.robots.len())
            .find_map(|robot| self.robot_report_difference(tankard, robot))
    }

    fn robot_report_difference(&self, tankard: &Record, robot: usize) -> Option<Difference> {
        let classic = self.console(robot);
        let mut expected = reports_in(&classic).peekable();
        for turn in &tankard.turns {
            for report in reports_in(&turn.consoles[robot]) {
                // Classic loses some of what a robot prints once it is dead or halted. Tankard
                // keeps it.
                if expected.next_if(|it| says_the_same(it, report)).is_none()
                    && !tankard.is_out(robot, turn)
                {
                    let place = format_args!(
                        "round {}, turn {}, robot {robot}, report",
                        turn.round, turn.time
                    );
                    return Difference::of(place, expected.next(), Some(report));
                }
            }
        }
        Difference::of(format_args!("robot {robot}, report after the last"), expected.next(), None)
    }

    fn is_out(&self, robot: usize, turn: &Turn) -> bool {
        let [state, ..] = turn.robots[robot];
        state == DEAD || turn.time + HALTED_TURNS > self.round_lengths[turn.round as usize - 1]
    }
}
