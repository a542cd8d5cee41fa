//! Rewrites a robot's bytecode so that its battles repeat, its work is counted, it cannot reach
//! the shim's internals, and its classes can serve one battle after another.
//!
//! The rewritten code calls hooks, which are static methods in the shim's package `tankard.hooks`.
//! `docs/repeatability.md` describes the effects.
//!
//! # The passes
//!
//! [`prepare`] selects and reads the robot's classes (`input.rs`), indexes them (`class_set.rs`)
//! and plans how to reset their statics (`warm/`). Then `passes.rs` takes each class through these
//! passes, in order:
//!
//! 1. `meter.rs` counts the work of each method and each loop.
//! 2. `bridges.rs` turns method references into calls, for the later passes to see.
//! 3. `catches.rs` passes the exceptions that the robot catches to the shim.
//! 4. `costs.rs` charges for calls to the JDK, as `costs.txt` says.
//! 5. `redirect.rs` denies, replaces or checks calls to the JDK, as `rules.txt` says.
//! 6. `vectors.rs` gives a robot that has one thread a `Vector` without locks.
//! 7. `warm/` makes the class's statics resettable.
//! 8. `redirect.rs` disables the class's finalizer.
//! 9. `serial_uid.rs` keeps the class's `serialVersionUID` as it was.
//!
//! A robot whose statics cannot be reset is cold, and skips passes 6 and 7. `lanes.rs` decides
//! whether any other can play several battles at once in one process.
//!
//! # Denying one more call
//!
//! Add one line to `rules.txt`, above any other line that matches the call:
//!
//! ```text
//! java/lang/Thread  setPriority(  deny
//! ```
//!
//! That denies the call in bytecode and by [reflection](reflected), and makes `tankard check`
//! [warn](concern) of it. `every_deny_line_applies_to_bytecode_reflection_and_the_check`, in this
//! crate's `tests/denied_calls.rs`, shows all three for every such line, a new one included. A
//! change that can alter a battle also raises the engine's `RULES_VERSION`.
//!
//! # Reading class files
//!
//! `class/` holds tankard's class-file parser. Other crates use it through [`Outline`].

#![warn(missing_docs, unnameable_types)]

mod bridges;
mod catches;
mod class;
mod class_set;
mod code_builder;
mod costs;
mod input;
mod lanes;
mod loops;
mod meter;
mod passes;
mod pattern;
mod redirect;
mod rules;
mod serial_uid;
mod vectors;
mod warm;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Seek, Write};

use zip::write::SimpleFileOptions;

use class::Result;
pub use class::outline::{DeclaredMember, Outline, UsedMember};
pub use class::raw::CLASS_MAGIC;
pub use class::text::Text;
use class_set::ClassSet;
use passes::Rewriter;
pub use rules::{Concern, Reflected, concern, reflected};
use warm::ResetPlan;

/// The folder of a prepared jar that holds notes for the shim, such as why a class was refused.
/// `tankard.hooks.RobotCode` reads them.
const NOTES_FOLDER: &str = "META-INF/tankard/";

/// The most bytes of class files that are rewritten for one robot. All its classes are in memory at
/// once, at many times their size.
const MAX_CLASS_BYTES: usize = 16 << 20;

/// A fingerprint of the rewriter, which changes whenever its output may.
pub const ID: &str = env!("TANKARD_REWRITER_ID");

/// The contents of a jar or a class folder, by their `/`-separated paths.
pub type JarFiles = BTreeMap<String, Vec<u8>>;

/// The files of a prepared jar, by path. Those that are unchanged are borrowed from the input.
type Files<'a> = BTreeMap<String, Cow<'a, [u8]>>;

/// A robot's code after rewriting, ready for its JVM to load.
#[derive(Debug)]
pub struct Prepared {
    /// An uncompressed zip of the rewritten classes and the resources.
    pub jar: Vec<u8>,
    /// Whether the classes can serve another battle once their statics are reset.
    pub warm: bool,
}

/// Rewrites a robot's classes, and its libraries' if it uses any.
///
/// The same input always gives the same bytes. A class that cannot be rewritten is refused: the jar
/// holds the reason, and loading the class in the sandbox fails with it.
pub fn prepare(code: &JarFiles, libraries: &[&JarFiles]) -> Prepared {
    let mut files = Files::new();
    let mut classes = Vec::new();
    let mut class_bytes = 0;
    let originals = input::select_files(code, libraries);
    let refuse = |class: &str, reason: &'static str| {
        let original = originals[&format!("{class}.class")[..]];
        [("refused", reason.as_bytes()), ("original", original)]
            .map(|(folder, bytes)| (format!("{NOTES_FOLDER}{folder}/{class}"), bytes.into()))
    };
    for (&path, &bytes) in &originals {
        let Some(name) = path.strip_suffix(".class") else {
            files.insert(path.into(), bytes.into());
            continue;
        };
        class_bytes += bytes.len();
        let class = match class_bytes {
            ..=MAX_CLASS_BYTES => input::read_class(name, bytes),
            _ => Err("the robot and its libraries have more than 16 MiB of classes"),
        };
        match class {
            Ok(class) => classes.push(class),
            Err(reason) => files.extend(refuse(name, reason)),
        }
    }
    let class_set = ClassSet::new(classes);
    let rewriter = Rewriter::new(&class_set);
    let indexes = 0..class_set.classes.len();

    let warm: Result<Vec<_>> = ResetPlan::new(&class_set).and_then(|plan| {
        indexes.clone().map(|index| rewriter.rewrite(index, Some(&plan))).collect()
    });
    let is_warm = warm.is_ok();
    let obstacle =
        if is_warm { lanes::obstacle(&class_set) } else { Some("a new process for each battle") };
    files.extend(obstacle.map(|what| (format!("{NOTES_FOLDER}alone"), what.as_bytes().into())));
    match warm {
        Ok(classes) => files.extend(classes.into_iter().flatten()),
        Err(reason) => {
            files.insert(format!("{NOTES_FOLDER}cold"), reason.as_bytes().into());
            for index in indexes {
                match rewriter.rewrite(index, None) {
                    Ok(class) => files.extend(class),
                    Err(reason) => files.extend(refuse(&class_set.classes[index].name, reason)),
                }
            }
        }
    }
    Prepared { jar: zip(&files).expect("unique paths can be zipped in memory"), warm: is_warm }
}

/// What the robot in a [prepared](prepare) jar uses that keeps it out of lanes, such as `files`.
pub fn lane_obstacle(jar: impl Read + Seek) -> io::Result<Option<String>> {
    match zip::ZipArchive::new(jar)?.by_name(&format!("{NOTES_FOLDER}alone")) {
        Err(zip::result::ZipError::FileNotFound) => Ok(None),
        note => io::read_to_string(note?).map(Some),
    }
}

/// A copy of the class file in which the named methods are native, or `None` if it is damaged.
pub fn with_native_methods(class_file: &[u8], names: &[&str]) -> Option<Vec<u8>> {
    let mut class = class::Class::read(class_file, |text| text.into()).ok()?;
    for method in class.methods.iter_mut().filter(|method| names.contains(&&*method.name)) {
        (method.access, method.body) = (method.access | class::NATIVE, None);
    }
    class.write().ok()
}

/// Packs the files without compression and with fixed dates.
fn zip(files: &Files) -> zip::result::ZipResult<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Stored);
    // No class loader could ask for a path that is too long for a zip.
    for (path, bytes) in files.iter().filter(|(path, _)| path.len() < usize::from(u16::MAX)) {
        // Clojure compiles a source again unless its class is newer.
        let year = if path.ends_with(".class") { 1981 } else { 1980 };
        let date = zip::DateTime::from_date_and_time(year, 1, 1, 0, 0, 0)?;
        zip.start_file(path, stored.last_modified_time(date))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
