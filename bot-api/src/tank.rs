//! What a bot can see of its tank and of the battle.

use std::fmt::{Display, Write};

use tankard_engine::{Commands, MAX_CONSOLE_BYTES, Output, Shot, TeamMessage, View, Watch};

use crate::tank_state::{BattleFacts, OwnState};
use crate::{Bullet, Colors, Event, Input, JavaRandom, Name, Point, Rules};

/// A bot's view of its robot and of the battle in one turn, and the controls that give it orders.
///
/// Orders take effect together when the turn ends, and stay in force until done or replaced. Angles
/// are in radians, clockwise from north; x runs east and y north from the bottom left corner.
pub struct Tank<'a> {
    pub(crate) facts: &'a BattleFacts,
    pub(crate) own: &'a mut OwnState,
    pub(crate) event_order: &'a [usize],
    pub(crate) view: View<'a>,
    pub(crate) watch: &'a Watch,
    pub(crate) output: &'a mut Output,
    pub(crate) commands: &'a mut Commands,
    pub(crate) shots: &'a mut Vec<Shot>,
    pub(crate) messages: &'a mut Vec<TeamMessage>,
    pub(crate) new_colors: &'a mut Option<Colors>,
    pub(crate) used_files: &'a mut bool,
    /// The energy, with this turn's shot already counted.
    pub(crate) energy: f64,
    /// The gun's heat, likewise.
    pub(crate) gun_heat: f64,
}

impl<'a> Tank<'a> {
    /// The events since the last turn, in the order of [`Event`]'s variants. Orders can be given
    /// while going through them.
    #[inline]
    pub fn events(&self) -> impl Iterator<Item = Event<'a>> + use<'a> {
        let (names, View { events, messages, .. }) = (&self.facts.names, self.view);
        self.event_order.iter().filter_map(move |&index| names.event(events, messages, index))
    }

    /// Our own bullets. Each is listed once more after it has stopped.
    pub fn bullets(&self) -> impl Iterator<Item = Bullet<'a>> + use<'a> {
        let names = &self.facts.names;
        self.view.bullets.iter().map(|&info| names.bullet(info))
    }

    /// The key and mouse events that someone who is watching has sent since the last turn.
    pub fn inputs(&self) -> &'a [Input] {
        &self.watch.inputs
    }

    /// Our name in this battle, with a number such as ` (2)` if there are copies of us.
    pub fn name(&self) -> &'a Name {
        &self.facts.names.real[self.facts.index]
    }

    /// The field's size, the number of rounds, the gun's cooling rate and so on.
    pub fn rules(&self) -> &'a Rules {
        &self.facts.rules
    }

    /// The round, counted from 0.
    pub fn round(&self) -> u32 {
        self.view.status.round
    }

    /// The turn of this round, counted from 0.
    pub fn time(&self) -> u32 {
        self.view.status.turn
    }

    /// Where the tank's centre is.
    pub fn position(&self) -> Point {
        Point { x: self.view.status.x, y: self.view.status.y }
    }

    /// Where the body points, from 0 to 2π.
    pub fn heading(&self) -> f64 {
        self.view.status.heading
    }

    /// Where the gun points, from 0 to 2π.
    pub fn gun_heading(&self) -> f64 {
        self.view.status.gun_heading
    }

    /// Where the radar points, from 0 to 2π.
    pub fn radar_heading(&self) -> f64 {
        self.view.status.radar_heading
    }

    /// The speed along the body's heading, from -8 to 8 units a turn. Negative is backwards.
    pub fn velocity(&self) -> f64 {
        self.view.status.velocity
    }

    /// The tank's energy. With none it cannot drive or fire. A shot's cost counts as soon as it is
    /// ordered.
    pub fn energy(&self) -> f64 {
        self.energy
    }

    /// The gun's heat, which must be 0 for it to fire. A shot's heat counts as soon as it is
    /// ordered.
    pub fn gun_heat(&self) -> f64 {
        self.gun_heat
    }

    /// How many other robots are alive, teammates included and sentries not.
    pub fn others(&self) -> usize {
        self.view.status.others
    }

    /// How many border sentries are alive.
    pub fn sentries(&self) -> usize {
        self.view.status.sentries
    }

    /// Whether the bot gets no more turns in this round.
    pub fn is_last_turn(&self) -> bool {
        self.view.status.dead || self.view.status.halted
    }

    /// The other members of our team, dead or alive. A lone robot has none.
    pub fn teammates(&self) -> impl Iterator<Item = &'a Name> + use<'a> {
        let facts = self.facts;
        let indexes = facts.team.clone().unwrap_or_default();
        indexes.filter(|&index| index != facts.index).map(|index| &facts.names.real[index])
    }

    /// Whether this is the name of one of our [`teammates`](Tank::teammates).
    pub fn is_teammate(&self, name: &str) -> bool {
        self.teammates().any(|teammate| **teammate == *name)
    }

    /// The bot's own random numbers, fixed by the battle's seed and its name. Java's
    /// `Math.random()` is [`next_double`](JavaRandom::next_double). Any other randomness makes
    /// battles unrepeatable.
    pub fn random(&mut self) -> &mut JavaRandom {
        &mut self.own.random
    }

    /// Adds a line to the bot's console. With `format_args!`, it costs nothing while nobody reads
    /// the console.
    pub fn log(&mut self, line: impl Display) {
        let console = &mut self.output.console;
        if self.watch.console && writeln!(console, "{line}").is_ok() {
            console.truncate(console.floor_char_boundary(MAX_CONSOLE_BYTES));
        }
    }

    /// Shows a value beside the robot in the viewer.
    pub fn set_debug_property(&mut self, key: &str, value: impl Display) {
        if self.watch.console {
            self.output.debug_properties.push((key.to_owned(), value.to_string()));
        }
    }
}
