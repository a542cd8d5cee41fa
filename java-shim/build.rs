//! Generates the constants that Java shares with Rust, then compiles and packs the shim.

#[path = "src/javac.rs"]
mod javac;
#[path = "src/layout.rs"]
#[allow(dead_code)]
mod layout;

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use tankard_engine::{Colors, MAX_CONSOLE_BYTES, Next, physics};
use zip::write::SimpleFileOptions;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=java");
    println!("cargo::rerun-if-env-changed=JAVA_HOME");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let generated = out.join("generated");
    fs::create_dir_all(&generated)?;
    for (class, body) in [("Layout", layout_class()), ("Physics", physics_class())] {
        let source = format!(
            "package tankard.runtime;\npublic final class {class} {{\nprivate {class}() {{}}\n{body}}}\n"
        );
        fs::write(generated.join(format!("{class}.java")), source)?;
    }
    let classes = javac::compile(&[Path::new("java"), &generated], &[], &out.join("classes"));
    let shim = jar(classes.iter())?;
    println!("cargo::rustc-env=TANKARD_SHIM_ID={:016x}", xxhash_rust::xxh3::xxh3_64(&shim));
    fs::write(out.join("shim.jar"), shim)?;
    let names: String = classes.keys().map(|path| path.replace(".class", "\n")).collect();
    fs::write(out.join("classes.txt"), names)?;
    fs::write(
        out.join("api.jar"),
        jar(classes.iter().filter(|(path, _)| !path.starts_with("tankard/")))?,
    )
}

fn jar<'a>(files: impl Iterator<Item = (&'a String, &'a Vec<u8>)>) -> std::io::Result<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(
            path,
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored),
        )?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn constant(kind: &str, name: &str, value: impl std::fmt::Debug) -> String {
    format!("public static final {kind} {} = {value:?};\n", name.to_uppercase())
}

/// Offsets count from the record's start, and `BYTES` is where its payload starts.
fn layout_class() -> String {
    let mut body = [
        constant("int", "NO_NAME", layout::NO_NAME),
        constant("int", "ABANDONED", layout::ABANDONED),
        constant("int", "MACHINE_FAILED", layout::MACHINE_FAILED),
        constant("int", "NO_THREAD", layout::NO_THREAD),
        constant("int", "MAX_OPEN_FILES", layout::MAX_OPEN_FILES),
        constant("String", "MORE_ROOM", layout::MORE_ROOM),
        constant("String", "MORE_THREADS", layout::MORE_THREADS),
    ]
    .concat();
    for (bit, flag) in layout::FLAGS.iter().enumerate() {
        body += &constant("long", flag, 1 << bit);
    }
    for (place, next) in Next::ALL.iter().enumerate() {
        let name = format!("{next:?}").chars().fold("NEXT".to_owned(), |name, letter| {
            format!("{name}{}{letter}", if letter.is_uppercase() { "_" } else { "" })
        });
        body += &constant("int", &name, place);
    }
    for (tag, (record, fields)) in layout::RECORDS.iter().enumerate() {
        let offset = |place: usize| size_of::<layout::Header>() + 8 * place;
        body += &format!("interface {record} {{\n");
        body += &(constant("int", "TAG", tag) + &constant("int", "BYTES", offset(fields.len())));
        body.extend(
            fields.iter().enumerate().map(|(place, field)| constant("int", field, offset(place))),
        );
        body += "}\n";
    }
    body
}

fn physics_class() -> String {
    let reals = [
        ("ACCELERATION", physics::ACCELERATION),
        ("DECELERATION", physics::DECELERATION),
        ("MAX_VELOCITY", physics::MAX_VELOCITY),
        ("RADAR_SCAN_RADIUS", physics::RADAR_SCAN_RADIUS),
        ("MIN_BULLET_POWER", physics::MIN_BULLET_POWER),
        ("MAX_BULLET_POWER", physics::MAX_BULLET_POWER),
        ("MAX_TURN_RATE", physics::MAX_TURN_RATE_DEGREES),
        ("GUN_TURN_RATE", physics::GUN_TURN_RATE_DEGREES),
        ("RADAR_TURN_RATE", physics::RADAR_TURN_RATE_DEGREES),
        ("ROBOT_HIT_DAMAGE", physics::ROBOT_HIT_DAMAGE),
    ];
    let colors = Colors::default();
    let colors = [
        ("BODY", colors.body),
        ("GUN", colors.gun),
        ("RADAR", colors.radar),
        ("BULLET", colors.bullet),
        ("SCAN", colors.scan),
    ];
    let mut body: String =
        reals.into_iter().map(|(name, value)| constant("double", name, value)).collect();
    body.extend(
        colors.map(|(part, color)| constant("int", &format!("{part}_COLOR"), color.cast_signed())),
    );
    body + &constant("int", "ROBOT_SIZE", format_args!("{}", physics::ROBOT_SIZE))
        + &constant("int", "MAX_QUEUED_EVENTS", physics::MAX_QUEUED_EVENTS)
        + &constant("int", "MAX_MESSAGE_BYTES", physics::MAX_MESSAGE_BYTES)
        + &constant("int", "MAX_CONSOLE_BYTES", MAX_CONSOLE_BYTES)
        + &constant("long", "DATA_QUOTA_BYTES", physics::DATA_QUOTA_BYTES)
}
