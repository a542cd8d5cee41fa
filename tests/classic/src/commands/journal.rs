//! A file with one line of JSON for each jar, to which a long run appends, so that it can be
//! resumed.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

/// How tankard's battle with one jar compares with the battle that it should equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The two battles are the same.
    Equal,
    /// The jar cannot play in lanes.
    Alone,
    /// Classic gave two different battles for one seed, so there is nothing to equal.
    ClassicVaries,
    /// Tankard plays the jar, but classic does not.
    ClassicFails,
    /// Neither engine plays the jar.
    BothFail,
    /// Tankard plays a different battle.
    Differs,
    /// Tankard does not play the jar, though it should.
    Fails,
}

/// One line of a journal: a jar, and how its battle came out.
#[derive(Debug, Serialize, Deserialize)]
pub struct JarVerdict {
    pub jar: String,
    pub verdict: Verdict,
    pub detail: String,
    /// The digest of tankard's battle, or empty if tankard did not play.
    pub digest: String,
    pub incidents: Vec<String>,
}

/// An open journal file, with the lines that it holds.
pub struct Journal {
    file: File,
    /// The last line for each jar.
    pub by_jar: BTreeMap<String, JarVerdict>,
}

impl Journal {
    pub fn open(path: &Path) -> Result<Journal> {
        let file = File::options().create(true).append(true).open(path);
        let file = file.with_context(|| format!("cannot write {}", path.display()))?;
        let bytes = fs::read(path)?;
        // A run that was killed may have left half a line.
        let whole = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
        file.set_len(whole as u64)?;
        let lines = serde_json::Deserializer::from_slice(&bytes[..whole]).into_iter::<JarVerdict>();
        let by_jar =
            lines.map(|line| line.map(|line| (line.jar.clone(), line))).collect::<Result<_, _>>();
        Ok(Journal {
            file,
            by_jar: by_jar.with_context(|| format!("cannot read {}", path.display()))?,
        })
    }

    pub fn add(&mut self, line: JarVerdict) -> io::Result<()> {
        self.file.write_all((serde_json::to_string(&line)? + "\n").as_bytes())?;
        if line.verdict != Verdict::Equal {
            println!(
                "{}\t{:?}\t{}",
                line.jar.escape_debug(),
                line.verdict,
                line.detail.escape_debug()
            );
        }
        self.by_jar.insert(line.jar.clone(), line);
        Ok(())
    }

    /// Prints how many jars have each verdict, and says whether none counts against tankard.
    pub fn summarise(&self) -> bool {
        let mut counts = BTreeMap::new();
        for line in self.by_jar.values() {
            *counts.entry(line.verdict).or_insert(0) += 1;
        }
        for (verdict, count) in &counts {
            println!("{count:6} {verdict:?}");
        }
        !counts.contains_key(&Verdict::Differs) && !counts.contains_key(&Verdict::Fails)
    }
}
