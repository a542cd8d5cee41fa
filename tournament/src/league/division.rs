//! The RoboRumble's divisions.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tankard_arena::Entrant;
use tankard_engine::Rules;
use tankard_robot_jar::WeightClass;

/// A kind of league, such as `duel` or `nano-melee`. It decides the rules and who may enter, and is
/// parsed from its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Division {
    format: Format,
    /// The weight class, or none if any codesize may enter.
    class: Option<WeightClass>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Format {
    #[default]
    Duel,
    Melee,
    Teams,
    TwinDuel,
}

/// Every division. One with rules of its own also needs a [`Format`], which the methods below decide by.
const NAMED: &[(&str, Format, Option<WeightClass>)] = &[
    ("duel", Format::Duel, None),
    ("mini", Format::Duel, Some(WeightClass::Mini)),
    ("micro", Format::Duel, Some(WeightClass::Micro)),
    ("nano", Format::Duel, Some(WeightClass::Nano)),
    ("melee", Format::Melee, None),
    ("mini-melee", Format::Melee, Some(WeightClass::Mini)),
    ("micro-melee", Format::Melee, Some(WeightClass::Micro)),
    ("nano-melee", Format::Melee, Some(WeightClass::Nano)),
    ("teams", Format::Teams, None),
    ("twin-duel", Format::TwinDuel, None),
];

impl Division {
    /// The name of every division.
    pub fn names() -> Vec<&'static str> {
        NAMED.iter().map(|&(name, ..)| name).collect()
    }

    /// Its name.
    pub fn name(self) -> &'static str {
        let named = NAMED.iter().find(|it| (it.1, it.2) == (self.format, self.class));
        named.expect("a division is made only from its name").0
    }

    /// The field and the rounds that the RoboRumble has for it.
    pub fn rules(self) -> Rules {
        let (width, height, rounds) = match self.format {
            Format::Duel => (800, 600, 35),
            Format::Melee => (1000, 1000, 35),
            Format::Teams => (1200, 1200, 10),
            Format::TwinDuel => (800, 800, 75),
        };
        Rules { width, height, rounds, ..Rules::default() }
    }

    /// How many entrants meet in each battle.
    pub fn entrants_per_battle(self) -> usize {
        if self.format == Format::Melee { 10 } else { 2 }
    }

    /// The division whose battles it uses. A duel between nanos is the same battle in every class.
    pub(super) fn pool(self) -> Division {
        if self.format == Format::Duel { Division::default() } else { self }
    }

    /// Why this entrant does not belong, if so. The codesize is that of a jar that holds all its
    /// code.
    pub(super) fn objection(self, entrant: &Entrant, codesize: Option<u64>) -> Option<String> {
        let (team_sizes, wanted, largest) = match self.format {
            Format::Teams => (Some(1..=5), "teams of up to 5", None),
            Format::TwinDuel => (Some(2..=2), "teams of 2", Some(1999)),
            _ => (None, "single robots", self.class.and_then(WeightClass::largest)),
        };
        let size = entrant.robots().len();
        if team_sizes
            .map_or(entrant.is_team(), |sizes| !entrant.is_team() || !sizes.contains(&size))
        {
            let kind = if entrant.is_team() {
                format!("a team of {size}")
            } else {
                "a single robot".to_owned()
            };
            return Some(format!("it is {kind}, and the {self} division is for {wanted}"));
        }
        let largest = largest?;
        match codesize {
            Some(size) if size <= largest => None,
            Some(size) => {
                Some(format!("its codesize is {size}, and the {self} division allows {largest}"))
            }
            None => Some(format!(
                "the {self} division goes by codesize, and so takes only a jar that holds all its code"
            )),
        }
    }
}

impl FromStr for Division {
    type Err = String;

    fn from_str(name: &str) -> Result<Division, String> {
        let found = NAMED.iter().find(|it| it.0 == name);
        let &(_, format, class) =
            found.ok_or_else(|| format!("choose from {}", Division::names().join(", ")))?;
        Ok(Division { format, class })
    }
}

impl TryFrom<String> for Division {
    type Error = String;

    fn try_from(name: String) -> Result<Division, String> {
        name.parse()
    }
}

impl From<Division> for String {
    fn from(division: Division) -> String {
        division.name().to_owned()
    }
}

impl fmt::Display for Division {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}
