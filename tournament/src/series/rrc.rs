//! RoboRunner's challenge files.

use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use tankard_arena::Error;
use tankard_engine::Rules;

use super::{Scoring, SeriesError};

const MAX_BYTES: u64 = 1 << 20;
const MODES: [(&str, Scoring); 6] = [
    ("PERCENT_SCORE", Scoring::PercentScore),
    ("SURVIVAL_FIRSTS", Scoring::SurvivalFirsts),
    ("SURVIVAL_SCORE", Scoring::SurvivalScore),
    ("BULLET_DAMAGE", Scoring::BulletDamage),
    ("MOVEMENT_CHALLENGE", Scoring::MovementChallenge),
    ("ENERGY_CONSERVED", Scoring::MovementChallenge),
];

/// The contents of a RoboRunner challenge file.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Rrc {
    /// The challenge's title.
    pub name: String,
    /// How its battles are scored.
    pub scoring: Scoring,
    /// Its rounds and field size, with the usual rules otherwise.
    pub rules: Rules,
    /// Each battle's group, which is empty after the last group, and the names of its opponents.
    pub battles: Vec<(String, Vec<String>)>,
    /// Lines that were left out, and why.
    pub warnings: Vec<String>,
}

impl Rrc {
    /// Reads a file of up to 1 MiB.
    pub fn read(path: &Path) -> Result<Rrc, Error> {
        let mut bytes = Vec::new();
        let read =
            File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
        let parsed = match read {
            Err(cause) => {
                Err(format!("cannot be read: {cause}; check the path and its permissions"))
            }
            Ok(size) if size as u64 > MAX_BYTES => {
                Err("is over 1 MiB; list fewer battles".to_owned())
            }
            Ok(_) => Rrc::parse(&bytes),
        };
        parsed.map_err(|problem| SeriesError::Rrc { path: path.to_owned(), problem }.into())
    }

    fn parse(bytes: &[u8]) -> Result<Rrc, String> {
        let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n");
        let mut lines = (1..).zip(text.split(['\n', '\r']).map(str::trim));
        let mut rrc = Rrc::header(&mut lines)?;
        let (mut sides, mut group, mut group_names) = (Vec::new(), None, HashSet::new());
        for (number, line) in lines.filter(|(_, line)| is_meant(line)) {
            let fault = |problem: &str| Err(format!("line {number} {problem}"));
            if line.contains('#') {
                rrc.warnings.push(format!(
                    "line {number} is left out, as RoboRunner leaves out any line with a #; put comments on lines of their own"
                ));
            } else if let Ok(side) = line.parse::<u32>() {
                sides.push(side);
                if sides.len() > 2 {
                    return fault("is a third number after the width and the height; remove it");
                }
            } else if let Some(name) = line.strip_suffix('{') {
                let name = match name.trim() {
                    "" => format!("Line {number}"),
                    name if group_names.insert(name) => name.to_owned(),
                    // RoboRunner keeps groups of one name apart.
                    name => format!("{name} (line {number})"),
                };
                // RoboRunner also counts the loose lines before a group as part of it.
                let loose = rrc.battles.iter_mut().rev().take_while(|(group, _)| group.is_empty());
                loose.for_each(|(group, _)| group.clone_from(&name));
                if group.replace(name).is_some() {
                    return fault("opens a group within a group; close the first with }");
                }
            } else if line == "}" {
                if group.take().is_none() {
                    return fault("closes a group, but none is open; remove it");
                }
            } else if line.contains(['{', '}']) {
                return fault(
                    "has a brace among other text; put 'Name {' and '}' on lines of their own",
                );
            } else {
                let names = line
                    .split(',')
                    .map(|name| name.split_whitespace().collect::<Vec<_>>().join(" "));
                let names: Vec<String> = names.filter(|name| !name.is_empty()).collect();
                if names.len() > 1 && rrc.scoring == Scoring::MovementChallenge {
                    return fault(
                        "is a melee, which a movement challenge cannot score; name one opponent",
                    );
                }
                rrc.battles.extend(
                    (!names.is_empty()).then(|| (group.clone().unwrap_or_default(), names)),
                );
            }
        }
        rrc.rules.width = sides.first().copied().unwrap_or(rrc.rules.width);
        rrc.rules.height = sides.get(1).copied().unwrap_or(rrc.rules.height);
        rrc.rules.validate().map_err(|faults| faults.to_string())?;
        if rrc.battles.is_empty() {
            return Err("lists no opponents; add a line for each battle".to_owned());
        }
        Ok(rrc)
    }

    fn header<'a>(lines: &mut impl Iterator<Item = (usize, &'a str)>) -> Result<Rrc, String> {
        let modes = MODES.map(|(word, _)| word).join(", ");
        let mode_in =
            |line: &str| MODES.into_iter().find(|(word, _)| line.to_uppercase().contains(word));
        let name = lines.next().map_or("", |(_, line)| line);
        let mut lines = lines.filter(|(_, line)| is_meant(line));
        let mut line = lines.next();
        // The name may come after blank lines or comments, and may itself be blank or start with a
        // #.
        let name = match line {
            Some((_, later)) if !is_meant(name) && mode_in(later).is_none() => {
                line = lines.next();
                later
            }
            _ => name,
        };
        let cut_short = "ends too soon; it needs a name, a scoring mode, the rounds and then opponents, a line each";
        let (number, line) = line.ok_or(cut_short)?;
        let (_, scoring) = mode_in(line)
            .ok_or_else(|| format!("line {number} is not a scoring mode; use one of {modes}"))?;
        let (number, line) = lines.next().ok_or(cut_short)?;
        let rounds =
            line.to_lowercase().trim_end_matches('s').trim_end_matches("round").trim().parse();
        let rounds = rounds
            .map_err(|_| format!("line {number} is not a number of rounds; write it like 35"))?;
        let rules = Rules { rounds, ..Rules::default() };
        Ok(Rrc { name: name.to_owned(), scoring, rules, ..Rrc::default() })
    }
}

fn is_meant(line: &str) -> bool {
    !line.is_empty() && !line.starts_with('#')
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "Bed\nSURVIVAL_FIRSTS\n10 Rounds\n1000\n900\n\n# slow\nEasy {\n\ta.A 1\n a.B 2,a.C  3\n}\na.D 4 # no\na.E";

    #[test]
    fn groups_melees_and_sizes_are_read() {
        let rrc = Rrc::parse(FILE.as_bytes()).unwrap();
        assert_eq!((&rrc.name[..], rrc.scoring), ("Bed", Scoring::SurvivalFirsts));
        assert_eq!((rrc.rules.rounds, rrc.rules.width, rrc.rules.height), (10, 1000, 900));
        let battles: Vec<String> = rrc
            .battles
            .iter()
            .map(|(group, names)| format!("{group}:{}", names.join("+")))
            .collect();
        assert_eq!(battles, ["Easy:a.A 1", "Easy:a.B 2+a.C 3", ":a.E"]);
        assert!(rrc.warnings[0].starts_with("line 12 is left out"));
    }

    #[test]
    fn groups_are_formed_as_in_roborunner() {
        let text = "Bed\nPERCENT_SCORE\n1\na.A\nX {\na.B\n}\na.C\nX {\na.D\n}\na.E";
        let battles = Rrc::parse(text.as_bytes()).unwrap().battles;
        let groups: Vec<&str> = battles.iter().map(|(group, _)| &group[..]).collect();
        assert_eq!(groups, ["X", "X", "X (line 9)", "X (line 9)", ""]);
    }

    #[test]
    fn what_windows_saves_reads_the_same() {
        let marked = format!("\u{feff}{}", FILE.replace('\n', " \r\n"));
        let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(Rrc::parse(marked.as_bytes()), Rrc::parse(FILE.as_bytes()));
        assert_eq!(Rrc::parse(&wide), Rrc::parse(FILE.as_bytes()));
    }

    #[test]
    fn faults_name_their_line() {
        for (text, expected) in [
            ("", "ends too soon"),
            ("Bed\nAPS\n35\na.A", "line 2 is not a scoring mode"),
            ("Bed\nPERCENT_SCORE\na.A", "line 3 is not a number of rounds"),
            ("Bed\nPERCENT_SCORE\n35\n", "lists no opponents"),
            ("Bed\nPERCENT_SCORE\n35\n10\na.A", "the field's width is 10"),
            ("Bed\nPERCENT_SCORE\n35\nA {\nB {", "line 5 opens a group within"),
            ("Bed\nPERCENT_SCORE\n35\nA { a.A }", "line 4 has a brace"),
            ("Bed\nENERGY_CONSERVED\n35\na.A, a.B", "line 4 is a melee"),
        ] {
            let problem = Rrc::parse(text.as_bytes()).unwrap_err();
            assert!(problem.starts_with(expected), "{problem}");
        }
    }
}
