//! Who plays, and under which rules, before any flags are applied.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tankard::engine::Roster;
use tankard::jar::BattleFile;
use tankard::{Entrant, Resolver, Rules};

use crate::options::start_position;
use crate::text::tell;

pub struct BattleSetup {
    pub entrants: Vec<Entrant>,
    pub rules: Rules,
    /// What the user wrote for each entrant.
    typed: Vec<String>,
}

impl BattleSetup {
    /// The battle that these arguments name. A `.battle` file stands for the robots that it lists,
    /// and sets the rules.
    pub fn resolve(arguments: &[String], robot_folders: &[PathBuf]) -> Result<BattleSetup> {
        let resolver = Resolver::new(robot_folders)?;
        let mut setup =
            BattleSetup { entrants: Vec::new(), rules: Rules::default(), typed: Vec::new() };
        let is_file = |text: &String| {
            Path::new(text)
                .extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case("battle"))
        };
        if arguments.iter().filter(|text| is_file(text)).count() > 1 {
            bail!("a battle has one set of rules; give only one .battle file");
        }
        for argument in arguments {
            if !is_file(argument) {
                setup.enter(&resolver, argument)?;
                continue;
            }
            let file = BattleFile::read(argument)?;
            for key in &file.unknown_keys {
                tell(&format!(
                    "warning: {argument}: classic ignores the key {key}, and so does tankard"
                ));
            }
            setup.rules = rules_of(&file);
            setup.rules.validate().with_context(|| argument.clone())?;
            for name in file.robots.iter().flatten() {
                setup.enter(&resolver, name).with_context(|| argument.clone())?;
            }
        }
        if setup.entrants.is_empty() {
            bail!(
                "{} lists no robots; name some after it, or set robocode.battle.selectedRobots",
                arguments[0]
            );
        }
        Ok(setup)
    }

    fn enter(&mut self, resolver: &Resolver, text: &str) -> Result<()> {
        self.entrants.push(resolver.resolve(text)?);
        self.typed.push(text.to_owned());
        Ok(())
    }

    /// The places of the robots with this name or class, or that were entered by this text.
    pub fn robots_called(&self, wanted: &str) -> Result<Vec<usize>> {
        let roster = Roster::new(&self.entrants.iter().map(Entrant::info).collect::<Vec<_>>());
        let mut found = Vec::new();
        for (entrant, typed) in roster.entrants().iter().zip(&self.typed) {
            found.extend(entrant.robots.clone().filter(|&index| {
                let robot = &roster.robots()[index];
                [typed, &robot.name, &robot.class_name].contains(&&wanted.to_owned())
                    || robot.name.starts_with(&format!("{wanted} "))
            }));
        }
        if found.is_empty() {
            let names: Vec<&str> = roster.robots().iter().map(|robot| &robot.name[..]).collect();
            bail!(
                "no robot in this battle is called '{wanted}'; choose from '{}'",
                names.join("', '")
            );
        }
        Ok(found)
    }
}

fn rules_of(file: &BattleFile) -> Rules {
    let usual = Rules::default();
    Rules {
        width: file.width.unwrap_or(usual.width),
        height: file.height.unwrap_or(usual.height),
        rounds: file.rounds.unwrap_or(usual.rounds),
        gun_cooling_rate: file.gun_cooling_rate.unwrap_or(usual.gun_cooling_rate),
        inactivity_time: file
            .inactivity_time
            .map_or(usual.inactivity_time, |turns| turns.try_into().unwrap_or(u32::MAX)),
        hide_enemy_names: file.hide_enemy_names.unwrap_or(usual.hide_enemy_names),
        sentry_border_size: file.sentry_border_size.unwrap_or(usual.sentry_border_size),
        start_positions: file
            .start_positions
            .iter()
            .flatten()
            .copied()
            .map(start_position)
            .collect(),
    }
}
