//! Files that a command is told to write.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::builder::{PathBufValueParser, TypedValueParser};
use serde::Serialize;

/// A file that a flag names, or standard output for `-`.
pub struct OutputFile {
    name: String,
    file: BufWriter<Box<dyn Write>>,
}

/// Standard output, for a command that has more to do after its reader has left.
struct StandardOutput;

impl Write for StandardOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_unread(io::stdout().write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_unread(io::stdout().flush())
    }
}

fn unless_unread(written: io::Result<()>) -> io::Result<()> {
    written.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )
}

impl OutputFile {
    /// Opens the file. It replaces only one that is empty or has this `start`, which no other
    /// program's should have, since a forgotten file name makes a flag take the robot's jar that
    /// follows it.
    pub fn create(path: &Path, start: &str) -> Result<OutputFile> {
        if is_standard_output(path) {
            return Ok(OutputFile::new("standard output".to_owned(), StandardOutput));
        }
        let mut old = Vec::new();
        if path.is_file() {
            let read = |file: File| file.take(start.len() as u64).read_to_end(&mut old);
            File::open(path).and_then(read).with_context(|| cannot_write(path))?;
        }
        if !old.is_empty() && old != start.as_bytes() {
            let path = path.display();
            bail!("{path} holds something else, which would be lost; choose another name");
        }
        let file = File::create(path).with_context(|| cannot_write(path))?;
        Ok(OutputFile::new(path.display().to_string(), file))
    }

    fn new(name: String, file: impl Write + 'static) -> OutputFile {
        OutputFile { name, file: BufWriter::new(Box::new(file)) }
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
        format!("cannot write all of {}; make room on its disk", self.name)
    }
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}; choose a path in a folder that you can write to", path.display())
}

pub fn is_standard_output(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Parses the path of an output that cannot be standard output.
pub fn named_path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        if is_standard_output(&path) {
            return Err("this cannot go to standard output; give it a name");
        }
        Ok(path)
    })
}

/// Whether one of these flags takes standard output. It fails if two would, counting `--json`.
pub fn takes_standard_output(outputs: &[(&str, Option<&Path>)], json: bool) -> Result<bool> {
    let takers = outputs.iter().filter(|(_, path)| path.is_some_and(is_standard_output));
    let flags: Vec<&str> = takers.map(|&(flag, _)| flag).collect();
    match (&flags[..], json) {
        (&[first, second, ..], _) => {
            bail!("{first} and {second} both write to standard output; give one of them a file")
        }
        (&[flag], true) => {
            bail!("{flag} and --json both write to standard output; give {flag} a file")
        }
        _ => Ok(!flags.is_empty()),
    }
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

/// The file that a path leads to, which need not exist yet. None for a device or a pipe, which
/// outputs may share.
fn resolved_file(path: &Path) -> Option<PathBuf> {
    if is_standard_output(path) {
        return None;
    }
    if path.exists() {
        return path.canonicalize().ok().filter(|path| path.is_file());
    }
    let path = std::path::absolute(path).ok()?;
    Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
}
