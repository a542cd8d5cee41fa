//! Rewrites a robot's bytecode so that its battles repeat, its work is counted, it cannot reach
//! the shim's internals, and its classes can serve one battle after another.
//!
//! The rewritten code calls the shim's `tankard.hooks`. `docs/repeatability.md` describes the effects.

mod admit;
mod bridges;
mod catches;
mod class;
mod costs;
mod locks;
mod loops;
mod meter;
mod pattern;
mod program;
mod redirect;
mod rules;
mod serial;
mod site;
mod warm;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use class::Result;
pub use class::outline::{DeclaredMember, Outline, UsedMember};
pub use class::raw::CLASS_MAGIC;
pub use class::text::Text;
use meter::Meter;
use program::Program;
pub use rules::{Concern, Reflected, concern, reflected};
use warm::Plan;

/// Where the prepared jar holds what `tankard.hooks.RobotCode` reads.
const OWN_FOLDER: &str = "META-INF/tankard/";

/// All classes are in memory at once, at many times their size.
const MAX_CLASS_BYTES: usize = 16 << 20;

/// A fingerprint of the rewriter, which changes whenever its output may.
pub const ID: &str = env!("TANKARD_REWRITER_ID");

/// The contents of a jar or a class folder, by their `/`-separated paths.
pub type JarFiles = BTreeMap<String, Vec<u8>>;

type Files<'a> = BTreeMap<String, Cow<'a, [u8]>>;

/// What a robot's JVM loads.
#[derive(Debug)]
pub struct Prepared {
    /// An uncompressed zip of the rewritten classes and the resources.
    pub jar: Vec<u8>,
    /// Whether the classes can serve another battle once their statics are reset.
    pub warm: bool,
}

/// Rewrites a robot's classes and its libraries'. The same input always gives the same bytes.
/// A class that cannot be rewritten is set aside, and loading it in the sandbox fails with the reason.
pub fn prepare(code: &JarFiles, libraries: &[&JarFiles]) -> Prepared {
    let mut files = Files::new();
    let mut classes = Vec::new();
    let mut class_bytes = 0;
    let originals = admit::files(code, libraries);
    let refuse = |class: &str, reason: &'static str| {
        let original = originals[&format!("{class}.class")[..]];
        [("refused", reason.as_bytes()), ("original", original)]
            .map(|(folder, bytes)| (format!("{OWN_FOLDER}{folder}/{class}"), bytes.into()))
    };
    for (&path, &bytes) in &originals {
        let Some(name) = path.strip_suffix(".class") else {
            files.insert(path.into(), bytes.into());
            continue;
        };
        class_bytes += bytes.len();
        let class = match class_bytes {
            ..=MAX_CLASS_BYTES => admit::read(name, bytes),
            _ => Err("the robot and its libraries have more than 16 MiB of classes"),
        };
        match class {
            Ok(class) => classes.push(class),
            Err(reason) => files.extend(refuse(name, reason)),
        }
    }
    let program = Program::new(classes);
    let meter = Meter::new(&program);
    let rewriter =
        Rewriter { program: &program, meter, keeps_vectors: locks::would_notice(&program) };
    let indexes = 0..program.classes.len();

    let warm: Result<Vec<_>> = Plan::new(&program).and_then(|plan| {
        indexes.clone().map(|index| rewriter.rewrite(index, Some(&plan))).collect()
    });
    let is_warm = warm.is_ok();
    match warm {
        Ok(classes) => files.extend(classes.into_iter().flatten()),
        Err(reason) => {
            files.insert(format!("{OWN_FOLDER}cold"), reason.as_bytes().into());
            for index in indexes {
                match rewriter.rewrite(index, None) {
                    Ok(class) => files.extend(class),
                    Err(reason) => files.extend(refuse(&program.classes[index].name, reason)),
                }
            }
        }
    }
    files.insert(format!("{OWN_FOLDER}rules"), rules::TEXT.as_bytes().into());
    Prepared { jar: zip(&files).expect("unique paths can be zipped in memory"), warm: is_warm }
}

/// The class file with these methods declared native, if it can be read.
pub fn with_native_methods(class_file: &[u8], names: &[&str]) -> Option<Vec<u8>> {
    let mut class = class::Class::read(class_file, |text| text.into()).ok()?;
    for method in class.methods.iter_mut().filter(|method| names.contains(&&*method.name)) {
        (method.access, method.body) = (method.access | class::NATIVE, None);
    }
    class.write().ok()
}

struct Rewriter<'a> {
    program: &'a Program,
    meter: Meter<'a>,
    keeps_vectors: bool,
}

impl Rewriter<'_> {
    /// The files that the class at `index` becomes.
    fn rewrite(&self, index: usize, plan: Option<&Plan>) -> Result<Files<'static>> {
        let program = self.program;
        if program.lineage(index).is_empty() {
            return Err("it has too many superclasses and interfaces");
        }
        let original = &program.classes[index];
        let mut class = original.clone();
        self.meter.insert(index, &mut class);
        bridges::add_bridges(&mut class, program)?;
        catches::insert(&mut class);
        costs::insert(&mut class, program)?;
        redirect::redirect(&mut class, program)?;
        // Only a robot that makes no threads has a plan.
        if plan.is_some() && !self.keeps_vectors {
            locks::use_lone_vectors(&mut class)?;
        }
        let holder = plan.map(|plan| plan.apply(index, &mut class)).transpose()?.flatten();
        redirect::disarm_finalizer(&mut class);
        if program.foreign_ancestors(index).any(|name| may_be_serializable(name)) {
            serial::keep_uid(original, &mut class)?;
        }
        let classes = holder.into_iter().chain([class]);
        classes.map(|class| Ok((format!("{}.class", class.name), class.write()?.into()))).collect()
    }
}

fn may_be_serializable(ancestor: &str) -> bool {
    let is_robot = ancestor.starts_with("robocode/") && ancestor.ends_with("Robot");
    !is_robot && ancestor != class::descriptor::OBJECT
}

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
