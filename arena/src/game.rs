//! A battle in which the caller plays one robot, turn by turn.

use tankard_bot_api::{BotFactory, Tank};
use tankard_engine::Battle;

use crate::{Arena, BattleResult, Entrant, Error, Match, Settings};

/// The place of the caller's robot, which is entered first.
const CALLER: usize = 0;

/// A battle that waits for the caller's orders in each turn, as a training loop needs.
///
/// It is the very battle that a bot of the same name would play with the same orders.
pub struct Game {
    playing: Match,
    has_lent_tank: bool,
}

/// A bot that gives no orders, and so leaves them to the caller.
pub(crate) fn idle_bot(name: &str) -> Entrant {
    Entrant::rust(name, BotFactory::new(|| |_: &mut Tank| {}))
}

impl Game {
    /// Begins a battle. The caller's robot is entered first, under `name`.
    pub fn new(
        arena: &Arena,
        name: &str,
        opponents: &[Entrant],
        settings: &Settings,
    ) -> Result<Game, Error> {
        let playing = Match::new(arena, &[&[idle_bot(name)], opponents].concat(), settings)?;
        Ok(Game { playing, has_lent_tank: false })
    }

    /// Carries out the last orders, and plays on to the caller's next turn, if the battle has one.
    ///
    /// A round starts where [`Tank::time`] is 0, and ends for the caller at [`Tank::is_last_turn`].
    pub fn next_turn(&mut self) -> Result<Option<Tank<'_>>, Error> {
        self.take_orders();
        while self.playing.step()? {
            if self.battle().awake().contains(&CALLER) {
                self.has_lent_tank = true;
                return Ok(self.playing.tank(CALLER));
            }
        }
        Ok(None)
    }

    /// The whole state, including what no robot can see.
    pub fn battle(&self) -> &Battle {
        self.playing.battle()
    }

    /// Plays what is left of the battle with no more orders.
    pub fn finish(mut self) -> Result<BattleResult, Error> {
        self.take_orders();
        self.playing.finish()
    }

    fn take_orders(&mut self) {
        if std::mem::take(&mut self.has_lent_tank) {
            self.playing.take_answer(CALLER);
        }
    }
}
