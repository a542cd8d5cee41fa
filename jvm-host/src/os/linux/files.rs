//! Files' owners, permissions and formats, and the shell's quoting.

use std::fs::{self, File, Metadata, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;

use tempfile::TempDir;

pub const WORKING_FOLDER: &str = "/proc/self/cwd";

pub fn create_private_folder(parent: &Path, prefix: &str) -> io::Result<TempDir> {
    let only_owner = Permissions::from_mode(0o700);
    tempfile::Builder::new().prefix(prefix).permissions(only_owner).tempdir_in(parent)
}

pub fn is_owned_by_user(metadata: &Metadata) -> bool {
    // SAFETY: the call passes no memory.
    metadata.uid() == unsafe { libc::geteuid() }
}

pub fn is_same_file(file: &File, path: &Path) -> io::Result<bool> {
    let open = file.metadata()?.ino();
    Ok(fs::metadata(path).is_ok_and(|named| named.ino() == open))
}

pub fn is_program_header(header: [u8; 4]) -> bool {
    header == *b"\x7fELF"
}

pub fn is_executable(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| metadata.permissions().mode() & 0o111 != 0)
}

#[cfg(test)]
pub fn create_link(target: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, link)
}

pub fn quote_for_shell(word: &str) -> Option<String> {
    shlex::try_quote(word).ok().map(String::from)
}
