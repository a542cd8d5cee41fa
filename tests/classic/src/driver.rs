//! A long-lived JVM that plays battles in real classic.

use std::fs::{self, File};
use std::io::{BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use crate::wire::Wire;
use crate::{Record, Setup, cache, jdk, maven};

/// How classic is run.
#[derive(Clone, Copy, Debug)]
pub enum Mode {
    /// A seed decides the battle, and every turn is recorded.
    Repeatable,
    /// Classic unchanged, for timing. Only round lengths and results are recorded.
    AsShipped,
}

/// Classic Robocode, in a JVM that is kept from one battle to the next.
pub struct Classic {
    mode: Mode,
    driver_jar: PathBuf,
    scratch: PathBuf,
    process: Option<Process>,
}

impl Classic {
    /// A classic that has not started Java yet. It fetches and compiles what is missing.
    pub fn new(mode: Mode) -> Result<Classic> {
        Ok(Classic {
            mode,
            driver_jar: harness_jar()?,
            scratch: std::env::temp_dir(),
            process: None,
        })
    }

    /// Chooses where classic's home goes, for a driver that is never dropped and so leaves it
    /// behind.
    pub fn keeping_files_in(self, folder: impl Into<PathBuf>) -> Classic {
        Classic { scratch: folder.into(), ..self }
    }

    /// Plays a battle with fresh data. The inner error says why classic could not play these
    /// robots.
    pub fn play(&mut self, setup: &Setup) -> Result<Result<Record, String>> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => Process::start(self)?,
        };
        let sent = process.requests.write_all(setup.request()?.as_bytes());
        match sent.and_then(|()| process.replies.reply()) {
            Ok(reply) => {
                self.process = (!reply.exiting).then_some(process);
                Ok(reply.battle)
            }
            Err(_) if process.has_played() => {
                let log = fs::read_to_string(process.home.path().join("log")).unwrap_or_default();
                let last_line =
                    log.lines().rfind(|line| !line.starts_with('\t')).unwrap_or_default();
                Ok(Err(format!("its JVM ended during the battle: {last_line}")))
            }
            Err(error) => {
                let log = fs::read_to_string(process.home.path().join("log"))?;
                bail!("classic did not start ({error}):\n{log}")
            }
        }
    }
}

/// The running JVM of `Driver.java`, with its pipes and classic's home.
struct Process {
    child: Child,
    requests: ChildStdin,
    replies: Wire<BufReader<ChildStdout>>,
    home: TempDir,
}

impl Process {
    fn start(Classic { mode, driver_jar, scratch, .. }: &Classic) -> Result<Process> {
        let home = new_home(scratch, *mode)?;
        let mut java = classic_java(home.path(), &[driver_jar.to_owned(), maven::asm()?])?;
        if let Mode::Repeatable = mode {
            java.arg(format!("-javaagent:{}", driver_jar.display()))
                .args(jdk::strict_math_options()?);
            java.args(["-Ddebug=true", "-Dharness.repeatable=true"]);
            java.args([
                "-Duser.language=en",
                "-Duser.country=US",
                "-Duser.timezone=UTC",
                "-Dfile.encoding=UTF-8",
            ]);
            // Battles are short and each loads new classes, so the quick compiler costs least.
            java.args([
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:+DisableExplicitGC",
                "-Xmn64m",
            ]);
        }
        java.arg("harness.Driver").stderr(File::create(home.path().join("log"))?);
        let mut child = java
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .context("cannot start java")?;
        let requests = child.stdin.take().expect("it is piped");
        let replies =
            Wire(BufReader::with_capacity(1 << 16, child.stdout.take().expect("it is piped")));
        Ok(Process { child, requests, replies, home })
    }

    /// Whether the JVM got as far as taking in a battle's jars.
    fn has_played(&self) -> bool {
        maven::jars_in(&self.home.path().join("robots")).is_ok_and(|jars| !jars.is_empty())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Either call fails only if it has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// An empty home for classic.
pub fn new_home(parent: &Path, mode: Mode) -> Result<TempDir> {
    let home = tempfile::tempdir_in(parent)?;
    fs::create_dir(home.path().join("robots"))?;
    fs::create_dir(home.path().join("config"))?;
    if let Mode::Repeatable = mode {
        // Debug mode has no use for this, and classic would spend five seconds measuring it.
        fs::write(
            home.path().join("config/robocode.properties"),
            "robocode.cpu.constant=100000000\n",
        )?;
    }
    Ok(home)
}

/// Java with the class path and the options that classic's own start script gives it.
pub fn classic_java(home: &Path, more_jars: &[PathBuf]) -> Result<Command> {
    let class_path = std::env::join_paths(maven::chosen_classic()?.iter().chain(more_jars))?;
    let mut java = jdk::tool("java")?;
    java.current_dir(home)
        .arg("-cp")
        .arg(class_path)
        .args(["-Xmx512M", "-Djava.awt.headless=true"]);
    for package in [
        "java.base/sun.net.www.protocol.jar",
        "java.base/java.lang.reflect",
        "java.desktop/sun.awt",
    ] {
        java.arg(format!("--add-opens={package}=ALL-UNNAMED"));
    }
    if jdk::version()? < 24 {
        java.arg("-Djava.security.manager=allow");
    }
    Ok(java)
}

/// The compiled contents of `tests/classic/java`.
pub fn harness_jar() -> Result<PathBuf> {
    let sources = cache::tests_folder().join("classic/java");
    let folder = cache::built("harness", &cache::read_folder(&sources)?, |folder| {
        let classes = folder.join("classes");
        jdk::compile(
            &sources,
            &[maven::served_classic()?, vec![maven::asm()?]].concat(),
            &classes,
        )?;
        let mut files = cache::read_folder(&classes)?;
        files.insert("META-INF/MANIFEST.MF".into(), b"Premain-Class: harness.Agent\n".into());
        cache::write_jar(&folder.join("harness.jar"), &files)
    })?;
    Ok(folder.join("harness.jar"))
}
