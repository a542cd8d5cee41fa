//! A file with one line of JSON for each jar, to which a long run appends, so that it can be resumed.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Equal,
    /// Classic gave two different battles for one seed, so there is nothing to equal.
    ClassicVaries,
    /// Tankard plays the jar, but classic does not.
    ClassicFails,
    BothFail,
    Differs,
    Fails,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Entry {
    pub jar: String,
    pub verdict: Verdict,
    pub detail: String,
    /// Tankard's, and empty if it did not play.
    pub digest: String,
    pub incidents: Vec<String>,
}

pub struct Journal {
    file: File,
    /// The last entry for each jar.
    pub entries: BTreeMap<String, Entry>,
}

impl Journal {
    pub fn open(path: &Path) -> Result<Journal> {
        let file = File::options().create(true).append(true).open(path);
        let file = file.with_context(|| format!("cannot write {}", path.display()))?;
        let bytes = fs::read(path)?;
        // A run that was killed may have left half a line.
        let whole = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
        file.set_len(whole as u64)?;
        let entries = serde_json::Deserializer::from_slice(&bytes[..whole]).into_iter::<Entry>();
        let entries = entries
            .map(|entry| entry.map(|entry| (entry.jar.clone(), entry)))
            .collect::<Result<_, _>>();
        Ok(Journal {
            file,
            entries: entries.with_context(|| format!("cannot read {}", path.display()))?,
        })
    }

    pub fn add(&mut self, entry: Entry) -> io::Result<()> {
        self.file.write_all((serde_json::to_string(&entry)? + "\n").as_bytes())?;
        if entry.verdict != Verdict::Equal {
            println!(
                "{}\t{:?}\t{}",
                entry.jar.escape_debug(),
                entry.verdict,
                entry.detail.escape_debug()
            );
        }
        self.entries.insert(entry.jar.clone(), entry);
        Ok(())
    }

    /// Prints how many jars have each verdict, and says whether none counts against tankard.
    pub fn summarise(&self) -> bool {
        let mut counts = BTreeMap::new();
        for entry in self.entries.values() {
            *counts.entry(entry.verdict).or_insert(0) += 1;
        }
        for (verdict, count) in &counts {
            println!("{count:6} {verdict:?}");
        }
        !counts.contains_key(&Verdict::Differs) && !counts.contains_key(&Verdict::Fails)
    }
}
