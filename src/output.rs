//! Files that a command is told to write.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::Serialize;

pub struct OutputFile {
    path: PathBuf,
    file: BufWriter<File>,
}

impl OutputFile {
    /// Replaces only a file that has the same start as the new one. A forgotten file name makes a
    /// flag take the robot's jar that follows it.
    pub fn create(path: &Path, start: &str) -> Result<OutputFile> {
        let mut old = Vec::new();
        if path.is_file() {
            let read = |file: File| file.take(start.len() as u64).read_to_end(&mut old);
            File::open(path).and_then(read).with_context(|| cannot_write(path))?;
        }
        if !start.as_bytes().starts_with(&old) {
            let path = path.display();
            bail!("{path} holds something else, which would be lost; choose another name");
        }
        let file = File::create(path).with_context(|| cannot_write(path))?;
        Ok(OutputFile { path: path.to_owned(), file: BufWriter::new(file) })
    }

    pub fn for_json_lines(path: &Path) -> Result<OutputFile> {
        OutputFile::create(path, "{")
    }

    pub fn add_json_line(&mut self, object: &impl Serialize) -> Result<()> {
        let written = serde_json::to_writer(&mut self.file, object).map_err(io::Error::from);
        written.and_then(|()| writeln!(self.file)).with_context(|| self.cut_short())
    }

    pub fn finish_with(mut self, text: &str) -> Result<()> {
        self.file.write_all(text.as_bytes()).with_context(|| self.cut_short())?;
        self.finish()
    }

    pub fn finish(mut self) -> Result<()> {
        self.file.flush().with_context(|| self.cut_short())
    }

    fn cut_short(&self) -> String {
        format!("cannot write all of {}; make room on its disk", self.path.display())
    }
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}; choose a path in a folder that you can write to", path.display())
}

/// Takes each flag with its path, and fails if one would overwrite what another writes.
pub fn require_distinct(outputs: &[(&str, Option<&Path>)]) -> Result<()> {
    let files: Vec<_> =
        outputs.iter().filter_map(|&(flag, path)| Some((flag, resolved_file(path?)?))).collect();
    for (at, (flag, file)) in files.iter().enumerate() {
        if let Some((first, _)) = files[..at].iter().find(|(_, other)| other == file) {
            bail!("{first} and {flag} both name {}; give each a file of its own", file.display());
        }
    }
    Ok(())
}

/// The file need not exist yet. None for a device or a pipe, which outputs may share.
fn resolved_file(path: &Path) -> Option<PathBuf> {
    if path.exists() {
        return path.canonicalize().ok().filter(|path| path.is_file());
    }
    let path = std::path::absolute(path).ok()?;
    Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
}
