//! A bot's data folder.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::Tank;
use crate::physics::DATA_QUOTA_BYTES;

impl Tank<'_> {
    /// Reads a file of the bot's data folder. `name` is a plain file name.
    pub fn read_data(&mut self, name: &str) -> io::Result<Vec<u8>> {
        fs::read(self.data_file(name)?)
    }

    /// Creates or replaces a file of the bot's data folder. If the folder would then hold over
    /// 200,000 bytes, it fails with [`ErrorKind::QuotaExceeded`] and nothing changes.
    pub fn write_data(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let file = self.data_file(name)?;
        let replaced = fs::metadata(&file).map_or(0, |old| old.len());
        let room = self.data_quota_left()? + replaced;
        if bytes.len() as u64 > room {
            let fault = format!("{name} would take {} bytes, but {room} are left", bytes.len());
            return Err(io::Error::new(ErrorKind::QuotaExceeded, fault));
        }
        fs::create_dir_all(&self.facts.data_dir)?;
        fs::write(file, bytes)
    }

    /// Deletes a file of the bot's data folder. It fails if there is no such file.
    pub fn remove_data(&mut self, name: &str) -> io::Result<()> {
        fs::remove_file(self.data_file(name)?)
    }

    /// The names of the files in the bot's data folder, sorted.
    pub fn data_files(&mut self) -> io::Result<Vec<String>> {
        *self.used_files = true;
        if !self.facts.data_dir.exists() {
            return Ok(Vec::new());
        }
        let mut names = fs::read_dir(&self.facts.data_dir)?
            .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
            .collect::<io::Result<Vec<_>>>()?;
        names.sort();
        Ok(names)
    }

    /// How many more bytes the data folder may hold, of 200,000.
    pub fn data_quota_left(&mut self) -> io::Result<u64> {
        let mut used = 0;
        for name in self.data_files()? {
            used += fs::metadata(self.facts.data_dir.join(name))?.len();
        }
        Ok(DATA_QUOTA_BYTES.saturating_sub(used))
    }

    fn data_file(&mut self, name: &str) -> io::Result<PathBuf> {
        *self.used_files = true;
        if Path::new(name).file_name() != Some(name.as_ref()) {
            let fault = format!("{name:?} is not a plain file name, such as \"stats.bin\"");
            return Err(io::Error::new(ErrorKind::InvalidFilename, fault));
        }
        Ok(self.facts.data_dir.join(name))
    }
}
