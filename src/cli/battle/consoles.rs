//! Robots' printed text, on standard error.

use anyhow::Result;
use tankard::Match;

use super::setup::BattleSetup;
use crate::progress::Progress;
use crate::text::printable;

pub struct Consoles {
    all: bool,
    chosen: Vec<usize>,
}

impl Consoles {
    /// The consoles of the robots with these names. An empty name stands for every robot.
    pub fn new(wanted: &[String], setup: &BattleSetup) -> Result<Consoles> {
        let named =
            wanted.iter().filter(|name| !name.is_empty()).map(|name| setup.robots_called(name));
        Ok(Consoles {
            all: wanted.iter().any(String::is_empty),
            chosen: named.collect::<Result<Vec<_>>>()?.concat(),
        })
    }

    pub fn shows(&self, robot: usize) -> bool {
        self.all || self.chosen.contains(&robot)
    }

    /// Prints the last step's text, each line after its robot, round and turn.
    #[inline]
    pub fn print(&self, playing: &Match, progress: &Progress) {
        if !self.all && self.chosen.is_empty() {
            return;
        }
        let battle = playing.battle();
        let notices = battle.notices().iter().map(|(robot, text)| (*robot, text));
        let printed = playing.answers().map(|(robot, _, output)| (robot, &output.console));
        for (robot, text) in notices.chain(printed).filter(|(robot, _)| self.shows(*robot)) {
            let name = &battle.roster().robots()[robot].name;
            for line in text.lines() {
                progress.say(&printable(&format!(
                    "[{name} {}:{}] {}",
                    battle.round(),
                    battle.turn(),
                    line.replace('\t', "    ")
                )));
            }
        }
    }
}
