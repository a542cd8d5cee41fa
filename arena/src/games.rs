//! Many battles in which the caller plays any number of robots, turn by turn.

use tankard_bot_api::Tank;
use tankard_engine::Battle;

use crate::game::idle_bot;
use crate::group::MatchGroup;
use crate::{Arena, BattleResult, Entrant, Error, Settings};

/// Battles that advance together and wait for the caller's orders, as a training loop needs.
///
/// Each is the very battle that bots of the same names would play with the same orders. On Java 24
/// and newer, most Java robots play up to 32 games in each process, which is much faster than a
/// [`Game`](crate::Game) for each. Any other robot has a process for each game.
pub struct Games {
    group: MatchGroup<GameId>,
    added: u64,
}

/// One of the games of a [`Games`]. Later games have greater ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(u64);

impl Games {
    /// An empty set of games.
    pub fn new(arena: &Arena) -> Games {
        Games { group: MatchGroup::new(arena), added: 0 }
    }

    /// Adds a game, which begins with the next step. The caller's robots are entered first, one for
    /// each of `names`.
    pub fn add(
        &mut self,
        names: &[&str],
        opponents: &[Entrant],
        settings: &Settings,
    ) -> Result<GameId, Error> {
        let own = names.iter().map(|name| idle_bot(name));
        let entrants: Vec<_> = own.chain(opponents.iter().cloned()).collect();
        let game = GameId(self.added);
        self.added += 1;
        self.group.add(game, &entrants, settings, names.len()).map_err(|(_, error)| error)?;
        Ok(game)
    }

    /// Carries out the last orders, and plays each game on to the caller's next turn in it. Returns
    /// the games that have ended instead.
    ///
    /// If a process that several games share fails, each of them ends with [`Error::Interrupted`],
    /// and that robot has a process for each game from then on.
    pub fn step(&mut self) -> Vec<(GameId, Result<BattleResult, Error>)> {
        let mut ended = Vec::new();
        self.group.resume();
        while !self.group.is_paused() {
            self.group.step(|game, outcome| ended.push((game, outcome)));
        }
        ended
    }

    /// The caller's robots that are waiting for orders: each one's game, and its place among the
    /// game's names. It is empty once all games have ended.
    pub fn waiting(&self) -> Vec<(GameId, usize)> {
        self.group.waiting_robots().map(|(&game, robot)| (game, robot)).collect()
    }

    /// The controls of a robot that is [waiting](Games::waiting), or `None` for any other.
    pub fn tank(&mut self, game: GameId, robot: usize) -> Option<Tank<'_>> {
        self.group.paused_match(&game, robot)?.tank(robot)
    }

    /// The whole state of a game in progress, including what no robot can see.
    pub fn battle(&self, game: GameId) -> Option<&Battle> {
        self.group.battle(&game)
    }
}
