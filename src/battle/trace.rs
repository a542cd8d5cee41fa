//! Every turn's state, as JSON Lines.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tankard::engine::Battle;

use super::{cannot_write, create};

pub struct Trace {
    path: PathBuf,
    file: BufWriter<File>,
}

impl Trace {
    pub fn create(path: &Path) -> Result<Trace> {
        Ok(Trace { path: path.to_owned(), file: BufWriter::new(create(path, "{")?) })
    }

    pub fn write(&mut self, battle: &Battle) -> Result<()> {
        let written =
            serde_json::to_writer(&mut self.file, &battle.snapshot()).map_err(std::io::Error::from);
        written.and_then(|()| writeln!(self.file)).with_context(|| cannot_write(&self.path))
    }

    pub fn finish(mut self) -> Result<()> {
        self.file.flush().with_context(|| cannot_write(&self.path))
    }
}
