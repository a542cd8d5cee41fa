//! Compiles the robots, and lists their files for `files()`.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use tankard_java_shim::{API_JAR, javac};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=java");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let api = out.join("api.jar");
    fs::write(&api, API_JAR)?;
    let mut list = String::new();
    for path in javac::compile(&[Path::new("java")], &[&api], &out.join("classes")).keys() {
        writeln!(list, "({path:?}, include_bytes!(\"classes/{path}\")),")?;
        // The robots are the classes directly in `bots`.
        let name = path.trim_start_matches("bots/").trim_end_matches(".class");
        if !name.contains(['/', '$']) {
            let properties = format!("robot.classname=bots.{name}\nrobocode.version=1.11.1\n");
            writeln!(list, "(\"bots/{name}.properties\", {properties:?}.as_bytes()),")?;
        }
    }
    Ok(fs::write(out.join("files.rs"), format!("&[{list}]"))?)
}
