//! Classic's `.battle` files.

use std::path::Path;
use std::str::FromStr;

use crate::limits::MAX_PROPERTIES_BYTES;
use crate::properties::{Properties, split_list};
use crate::{Error, Problem, archive};

const WIDTH: &str = "robocode.battleField.width";
const HEIGHT: &str = "robocode.battleField.height";
const ROUNDS: &str = "robocode.battle.numRounds";
const GUN_COOLING_RATE: &str = "robocode.battle.gunCoolingRate";
const INACTIVITY_TIME: &str = "robocode.battle.rules.inactivityTime";
const HIDE_ENEMY_NAMES: &str = "robocode.battle.hideEnemyNames";
const SENTRY_BORDER_SIZE: &str = "robocode.battle.sentryBorderSize";
const ROBOTS: &str = "robocode.battle.selectedRobots";
const POSITIONS: &str = "robocode.battle.initialPositions";
const KEYS: [&str; 9] = [
    WIDTH,
    HEIGHT,
    ROUNDS,
    GUN_COOLING_RATE,
    INACTIVITY_TIME,
    HIDE_ENEMY_NAMES,
    SENTRY_BORDER_SIZE,
    ROBOTS,
    POSITIONS,
];

/// Where a robot starts: x, y and the heading in degrees. A value that is `None` is drawn at
/// random.
pub type StartPositionSpec = [Option<f64>; 3];

/// The settings in one of classic's `.battle` files, with `None` for each that it leaves out.
///
/// Reading a file does not check that its values are in range. Starting a battle does.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct BattleFile {
    /// The battlefield's width.
    pub width: Option<u32>,
    /// The battlefield's height.
    pub height: Option<u32>,
    /// The number of rounds.
    pub rounds: Option<u32>,
    /// How much a gun cools on each turn.
    pub gun_cooling_rate: Option<f64>,
    /// The number of turns without damage after which all robots start to lose energy.
    pub inactivity_time: Option<u64>,
    /// Whether robots are kept from seeing their enemies' names.
    pub hide_enemy_names: Option<bool>,
    /// The width of the border in which sentry robots do damage.
    pub sentry_border_size: Option<u32>,
    /// The entrants, by names that [`Catalog::resolve`](crate::Catalog::resolve) takes.
    pub robots: Option<Vec<String>>,
    /// Where the robots start, in order, team members included.
    pub start_positions: Option<Vec<StartPositionSpec>>,
    /// The keys that have no effect, here or in classic. They may be typos, so tell the user.
    pub unknown_keys: Vec<String>,
}

impl BattleFile {
    /// Reads the `.battle` file at this path.
    pub fn read(path: impl AsRef<Path>) -> Result<BattleFile, Error> {
        let path = path.as_ref();
        let bytes = archive::read_at_most(path, MAX_PROPERTIES_BYTES as u64);
        bytes.and_then(|bytes| BattleFile::parse(&bytes)).map_err(|problem| problem.at(path))
    }

    /// Reads the contents of a `.battle` file.
    pub fn parse(bytes: &[u8]) -> Result<BattleFile, Problem> {
        let properties = Properties::parse(bytes).unwrap_or_default();
        if !KEYS.iter().any(|&key| properties.values.contains_key(key)) {
            let remedy = format!("it needs a line such as {ROBOTS}=sample.Walls,sample.Crazy");
            return Err(Problem::error("is not a battle file", remedy));
        }
        if let Some(line) = properties.bad_line {
            return Err(Properties::bad_escape(&format!("line {line}")));
        }
        let whole = |key| value(&properties, key, "a whole number", parsed);
        let keys = properties.values.keys();
        Ok(BattleFile {
            width: whole(WIDTH)?,
            height: whole(HEIGHT)?,
            rounds: whole(ROUNDS)?,
            gun_cooling_rate: value(&properties, GUN_COOLING_RATE, "a number such as 0.1", number)?,
            inactivity_time: value(&properties, INACTIVITY_TIME, "a whole number", parsed)?,
            hide_enemy_names: value(&properties, HIDE_ENEMY_NAMES, "true or false", |text| {
                parsed(&text.to_lowercase())
            })?,
            sentry_border_size: whole(SENTRY_BORDER_SIZE)?,
            robots: properties.get(ROBOTS).map(|it| split_list(it).map(str::to_owned).collect()),
            start_positions: properties.get(POSITIONS).map(parse_start_positions).transpose()?,
            unknown_keys: keys.filter(|key| !KEYS.contains(&key.as_str())).cloned().collect(),
        })
    }
}

/// The parsed value of a key, if the file has it. `expected` words the remedy for a bad value.
fn value<T>(
    properties: &Properties,
    key: &str,
    expected: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, Problem> {
    let wrong =
        |text| Problem::error(format!("{key} is '{text:.80}'"), format!("write {expected}"));
    properties.get(key).map(|text| parse(text).ok_or_else(|| wrong(text))).transpose()
}

fn parsed<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

fn number(text: &str) -> Option<f64> {
    parsed(text).filter(|number: &f64| number.is_finite())
}

/// Reads start positions such as `(50,50,90),(?,?,?)`: one for each robot, team members included.
///
/// As in classic, an empty item or a missing number is random, and a bare number is an x. A number
/// with a sign or an exponent is an error, where classic silently drops them.
pub fn parse_start_positions(text: &str) -> Result<Vec<StartPositionSpec>, Problem> {
    let mut in_brackets = false;
    let items = text.trim().split_inclusive(|next| {
        in_brackets = next == '(' || in_brackets && next != ')';
        next == ',' && !in_brackets
    });
    items.map(|item| start_position(item.strip_suffix(',').unwrap_or(item).trim())).collect()
}

fn start_position(item: &str) -> Result<StartPositionSpec, Problem> {
    let wrong = || {
        Problem::error(
            format!("'{item:.80}' is not a start position"),
            "write (x,y,heading) with numbers from 0 up, or ? for random, as in (50,50,90),(?,?,?)",
        )
    };
    let inside = item.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let mut position = [None; 3];
    for (index, field) in inside.unwrap_or(item).split(',').map(str::trim).enumerate() {
        let slot = position.get_mut(index).ok_or_else(wrong)?;
        if !matches!(field, "" | "?") {
            let is_plain = field.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
            *slot = Some(number(field).filter(|_| is_plain).ok_or_else(wrong)?);
        }
    }
    Ok(position)
}
