//! Generates the constants that Java shares with Rust, then compiles and packs the shim.

#[path = "build/constants.rs"]
mod constants;
#[path = "src/javac.rs"]
mod javac;
#[path = "src/layout.rs"]
#[allow(dead_code)]
mod layout;

use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime};

/// The contents of files, by their paths in a jar.
type Files = BTreeMap<String, Vec<u8>>;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=java");
    println!("cargo::rerun-if-env-changed=JAVA_HOME");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let generated = out.join("generated");
    fs::create_dir_all(&generated)?;
    for (class, source) in constants::classes() {
        fs::write(generated.join(format!("{class}.java")), source)?;
    }
    let mut classes = javac::compile(&[Path::new("java"), &generated], &[], &out.join("classes"));
    // These only declare the JDK's internal classes.
    classes.retain(|path, _| !path.starts_with("jdk/"));
    let shim = jar(classes.iter())?;
    println!("cargo::rustc-env=TANKARD_SHIM_ID={:016x}", xxhash_rust::xxh3::xxh3_64(&shim));
    fs::write(out.join("shim.jar"), shim)?;
    let names: String = classes.keys().map(|path| path.replace(".class", "\n")).collect();
    fs::write(out.join("classes.txt"), names)?;

    let sources = sources()?;
    let is_api = |(path, _): &(&String, &Vec<u8>)| {
        !path.starts_with("tankard/") && !path.starts_with("jdk/")
    };
    fs::write(out.join("api.jar"), jar(classes.iter().chain(&sources).filter(is_api))?)?;
    fs::write(out.join("api-sources.jar"), jar(sources.iter().filter(is_api))?)
}

/// Reads the Java files under `java/`.
fn sources() -> io::Result<Files> {
    let mut sources = Files::new();
    for entry in WalkDir::new("java") {
        let file = entry?.into_path();
        if file.extension().is_some_and(|extension| extension == "java") {
            let parts: Vec<_> = file.iter().skip(1).map(|part| part.to_string_lossy()).collect();
            sources.insert(parts.join("/"), fs::read(&file)?);
        }
    }
    Ok(sources)
}

/// Packs files into a jar whose bytes depend on nothing else.
fn jar<'a>(files: impl Iterator<Item = (&'a String, &'a Vec<u8>)>) -> io::Result<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        // Of a source and a class on its class path, javac takes the newer. It must take the
        // class, since the API's sources do not compile without the runtime.
        let year = if path.ends_with(".java") { 2000 } else { 2001 };
        let modified = DateTime::from_date_and_time(year, 1, 1, 0, 0, 0).expect("a valid date");
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Stored)
            .last_modified_time(modified);
        zip.start_file(path, options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
