//! Readies a Java to host robots: the shim, the class archive, the flags and the probe.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};
use tankard_engine::physics::DATA_QUOTA_BYTES;

use crate::jvm::{JvmLaunch, PROBE_VERDICT, Task};
use crate::os::Confinement;
use crate::process::{Launch, LaunchTarget, RobotProcess};
use crate::{DataFolder, Error, HostOptions, Java, cache, hotspot};

/// A Java that has passed the probe, with all that is needed to start a JVM of it.
pub(crate) struct JavaRuntime<'a> {
    java: &'a Java,
    options: &'a HostOptions,
    required_flags: Vec<String>,
    /// The flags that only add speed, or `None` if this Java refuses one of them.
    tuning_flags: Option<Vec<String>>,
    /// The files and folders that a JVM needs to read.
    readable: Vec<PathBuf>,
}

/// What the cache remembers of a Java that has passed the probe.
#[derive(Serialize, Deserialize)]
struct Findings {
    system_libraries: Vec<PathBuf>,
    takes_tuning: bool,
}

/// Why a Java did not pass the probe.
enum ProbeFailure {
    /// The JVM would not start with one of its flags, and printed this line.
    RefusedFlag(String),
    Other(Error),
}

impl<'a> JavaRuntime<'a> {
    /// Readies a Java, or refuses it. The first time for each Java takes about a second.
    pub fn prepare(java: &'a Java, options: &'a HostOptions) -> Result<JavaRuntime<'a>, Error> {
        // Otherwise every job of a series would do that work.
        static PREPARING: Mutex<()> = Mutex::new(());
        let _alone = PREPARING.lock();
        let shim_jar = cache::shim_jar()?;
        let archive = hotspot::class_archive(java, &shim_jar)?;
        let required_flags = hotspot::required_flags(java, &shim_jar, archive.as_deref(), options);
        let tuning = hotspot::tuning_flags(options);
        #[cfg(feature = "testing")]
        let tuning: Vec<_> =
            tuning.into_iter().chain(crate::testing::extra_tuning_flag()).collect();
        let setup = format!("{java:?} {required_flags:?} {tuning:?} {}", options.sandbox);
        let readable =
            [&[java.home.clone(), shim_jar], &java.linked_paths[..], archive.as_slice()].concat();
        let mut runtime =
            JavaRuntime { java, options, required_flags, tuning_flags: Some(tuning), readable };
        let findings = cache::probed(&setup, || runtime.examine())?;
        runtime.readable.extend(findings.system_libraries);
        runtime.tuning_flags.take_if(|_| !findings.takes_tuning);
        Ok(runtime)
    }

    /// Runs the probe, and again without the tuning flags if the JVM refuses a flag.
    fn examine(&mut self) -> Result<Findings, Error> {
        let system_libraries = self.java.system_libraries();
        loop {
            match self.probe(system_libraries.clone()) {
                Ok(()) => {
                    let takes_tuning = self.tuning_flags.is_some();
                    return Ok(Findings { system_libraries, takes_tuning });
                }
                Err(ProbeFailure::RefusedFlag(line)) => {
                    if self.tuning_flags.take().is_none() {
                        return Err(self.unfit(format!("it refuses a flag ({line})")));
                    }
                }
                Err(ProbeFailure::Other(error)) => return Err(error),
            }
        }
    }

    /// Runs `Probe.java` in a process that is set up as a robot's is.
    fn probe(&self, system_libraries: Vec<PathBuf>) -> Result<(), ProbeFailure> {
        let folder = Arc::new(DataFolder::new("probe").map_err(ProbeFailure::Other)?);
        let flags = hotspot::PROBE_FLAGS.iter().map(|&flag| flag.to_owned());
        let launch = self.launch(Task::Probe, flags, system_libraries, &folder, DATA_QUOTA_BYTES);
        let name = format!("a trial of {}", self.java.home.display());
        let process = RobotProcess::start(&name, &launch, folder, None);
        match process.map_err(ProbeFailure::Other)?.await_line(PROBE_VERDICT) {
            Ok(problem) if problem.is_empty() => Ok(()),
            Ok(problem) => Err(ProbeFailure::Other(self.unfit(problem))),
            Err(ended) => Err(match hotspot::refusal_of_flag(&ended.log) {
                Some(line) => ProbeFailure::RefusedFlag(line.to_owned()),
                None => ProbeFailure::Other(Error::Start { robot: name, cause: ended.cause() }),
            }),
        }
    }

    fn unfit(&self, problem: String) -> Error {
        Error::UnfitJava { home: self.java.home.clone(), problem }
    }

    /// Describes a process that runs a JVM of this Java, and may write only to `folder`.
    pub fn launch(
        &self,
        task: Task,
        more_flags: impl IntoIterator<Item = String>,
        more_readable: Vec<PathBuf>,
        folder: &DataFolder,
        max_file_bytes: u64,
    ) -> Launch {
        let flags = self.required_flags.iter().chain(self.tuning_flags.iter().flatten());
        let target = LaunchTarget::Jvm(JvmLaunch {
            java_home: self.java.home.clone(),
            release: self.java.release,
            flags: flags.cloned().chain(more_flags).collect(),
            is_tuned: self.tuning_flags.is_some(),
            task,
        });
        let confinement = self.options.sandbox.then(|| Confinement {
            readable: [self.readable.clone(), more_readable].concat(),
            data_folder: folder.path(),
            max_file_bytes,
            max_memory_bytes: self.options.address_space(),
        });
        Launch { target, confinement }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Asserts that a JVM with changed flags is refused with these words and a remedy.
    #[track_caller]
    fn assert_refused(words: &str, change: impl FnOnce(&mut Vec<String>)) {
        let (java, options) = (Java::find(None).unwrap(), HostOptions::default());
        let mut runtime = JavaRuntime::prepare(&java, &options).unwrap();
        change(&mut runtime.required_flags);
        let message = runtime.examine().err().expect("the probe fails").to_string();
        assert!(message.contains(words) && message.contains("the Java to use"), "{message}");
        assert_eq!(message.lines().count(), 1, "{message}");
    }

    #[test]
    fn the_probe_refuses_a_java_whose_mathematics_is_inexact() {
        assert_refused("differs from StrictMath", |flags| {
            flags.retain(|flag| !flag.contains("LibmIntrinsic") && !flag.contains("_dsin"));
        });
    }

    #[test]
    fn the_probe_refuses_a_java_whose_optimised_code_reads_the_real_clock() {
        assert_refused("its clock cannot be replaced", |flags| {
            flags.retain(|flag| !flag.contains("_currentTime"));
        });
    }

    #[test]
    fn the_probe_refuses_a_java_whose_headers_cannot_be_understood() {
        assert_refused("identity hash codes cannot be set (its objects' headers", |flags| {
            flags.retain(|flag| !flag.contains("hashCode"));
        });
    }

    #[test]
    fn the_probe_refuses_a_java_that_lacks_a_required_flag() {
        assert_refused("NoSuchFlag", |flags| flags.push("-XX:+NoSuchFlag".to_owned()));
    }

    #[test]
    fn a_java_that_cannot_make_a_class_archive_passes_the_probe_without_one() {
        let (java, options) = (Java::find(None).unwrap(), HostOptions::default());
        let shim_jar = cache::shim_jar().unwrap();
        let broken = Java { home: java.home.join("absent"), ..java.clone() };
        assert_eq!(hotspot::class_archive(&broken, &shim_jar).unwrap(), None);
        let mut runtime = JavaRuntime::prepare(&java, &options).unwrap();
        runtime.required_flags = hotspot::required_flags(&java, &shim_jar, None, &options);
        assert!(runtime.examine().unwrap().takes_tuning);
    }
}
