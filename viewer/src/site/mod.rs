//! A league's ranking as a static web site.

mod data;
mod pages;
mod routes;

use std::fs;
use std::io;
use std::path::Path;

use rayon::prelude::*;
use tankard_tournament::league::{Ranking, Row};

const SHARED_DATA: &str = "league.js";
const FIXED_FILES: [(&str, &str); 3] = [
    ("site.css", include_str!("../../site/site.css")),
    ("site.js", include_str!("../../site/site.js")),
    ("icon.svg", include_str!("../../page/icon.svg")),
];
const PAGE_PREFIX: &str = "robot-";

/// A league's web site: its ranking, and a page for each entrant.
pub struct Site {
    /// The ranking to show.
    pub ranking: Ranking,
    /// What enters each of the league's entrants in `tankard battle`, quoted for a shell.
    pub arguments: Vec<String>,
    /// The rest of that command but the seed, also quoted.
    pub flags: String,
}

impl Site {
    /// Makes the folder. One that holds anything but an earlier site is refused.
    pub fn claim(folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let is_ours =
            |script: Vec<u8>| script.is_empty() || script.starts_with(data::START.as_bytes());
        if fs::read(folder.join(SHARED_DATA)).is_ok_and(is_ours)
            || folder.read_dir()?.next().is_none()
        {
            return Ok(());
        }
        Err(io::Error::other("it holds other files"))
    }

    /// Writes the site into a folder, in place of any earlier one.
    pub fn write(&self, folder: &Path) -> io::Result<()> {
        Site::claim(folder)?;
        for name in [SHARED_DATA, "index.html"].into_iter().chain(FIXED_FILES.map(|file| file.0)) {
            fs::write(folder.join(name), self.file(name, false).expect("it is one of the files"))?;
        }
        for entrant in folder.read_dir()? {
            let name = entrant?.file_name().to_string_lossy().into_owned();
            if name.starts_with(PAGE_PREFIX)
                && name.ends_with(".html")
                && self.row_at(&name).is_none()
            {
                fs::remove_file(folder.join(name))?;
            }
        }
        let write =
            |row: &Row| fs::write(folder.join(self.page_name(row)), pages::robot(self, row));
        self.ranking.rows.par_iter().try_for_each(write)
    }

    /// The text of one of its files. Only a site that is served can offer to show its battles.
    fn file(&self, name: &str, is_served: bool) -> Option<String> {
        match name {
            "index.html" => Some(pages::index(self)),
            SHARED_DATA => Some(data::shared(self, is_served)),
            _ if name.starts_with(PAGE_PREFIX) => {
                self.row_at(name).map(|row| pages::robot(self, row))
            }
            _ => FIXED_FILES.iter().find(|file| file.0 == name).map(|file| file.1.to_owned()),
        }
    }

    fn row_at(&self, page_name: &str) -> Option<&Row> {
        self.ranking.rows.iter().find(|row| self.page_name(row) == page_name)
    }

    /// The name of an entrant's page. It is safe in any path or address, and distinct where names
    /// differ only in case or punctuation.
    fn page_name(&self, row: &Row) -> String {
        let entrant = &self.ranking.league.entrants[row.entrant];
        let plain = |text: &str, most| -> String {
            text.chars()
                .take(most)
                .map(|c| if c.is_ascii_alphanumeric() || c == '.' { c } else { '_' })
                .collect()
        };
        format!("{PAGE_PREFIX}{}-{}.html", plain(&entrant.name, 80), plain(&entrant.content, 8))
    }
}
