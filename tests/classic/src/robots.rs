//! Compiles and packs the test robots. Each folder of `tests/robots` is one Java package and one
//! jar.
//!
//! A file that declares a `public class` is taken for a robot, and gets properties with version 1.0
//! unless it brings its own. Files other than Java sources, such as teams and data, are packed as
//! they are.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::cache::{self, Files};
use crate::{jdk, maven};

/// The jar of `tests/robots/PACKAGE`, whose robots have names such as `PACKAGE.Class 1.0`.
pub fn jar(package: &str) -> Result<PathBuf> {
    Ok(built(package)?.join(format!("{package}.jar")))
}

/// The same files as a class folder. Other tests share it, so copy it before changing it.
pub fn class_folder(package: &str) -> Result<PathBuf> {
    Ok(built(package)?.join("classes"))
}

/// The name of every package.
pub fn packages() -> Result<Vec<String>> {
    let folders = fs::read_dir(cache::tests_folder().join("robots"))?;
    folders.map(|folder| Ok(folder?.file_name().to_string_lossy().into_owned())).collect()
}

fn built(package: &str) -> Result<PathBuf> {
    let sources = cache::tests_folder().join("robots").join(package);
    let files = cache::read_folder(&sources)?;
    cache::built(&format!("robots-{package}"), &files, |folder| {
        let classes = folder.join("classes");
        jdk::compile(&sources, &maven::served_classic()?, &classes)?;
        add_resources(package, &files, &classes.join(package))?;
        cache::write_jar(&folder.join(format!("{package}.jar")), &cache::read_folder(&classes)?)
    })
}

fn add_resources(package: &str, files: &Files, folder: &Path) -> Result<()> {
    for (path, bytes) in files {
        let Some(class) = path.strip_suffix(".java") else {
            let copy = folder.join(path);
            fs::create_dir_all(copy.parent().unwrap_or(folder))?;
            fs::write(copy, bytes)?;
            continue;
        };
        let properties = format!("{class}.properties");
        if String::from_utf8_lossy(bytes).contains("\npublic class ")
            && !files.contains_key(&properties)
        {
            let name = format!("{package}.{}", class.replace('/', "."));
            let text =
                format!("robot.classname={name}\nrobot.version=1.0\nrobocode.version=1.9.4.7\n");
            fs::write(folder.join(properties), text)?;
        }
    }
    Ok(())
}
