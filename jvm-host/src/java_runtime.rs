//! A Java that is ready to host robots: with the shim, its class archive, and a probe that passed.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use tankard_engine::physics::DATA_QUOTA_BYTES;

use crate::jvm::{self, JvmLaunch, Task};
use crate::os::{Confinement, Launch, Program, RobotProcess};
use crate::{DataFolder, Error, HostOptions, Java, cache};

pub(crate) struct JavaRuntime<'a> {
    java: &'a Java,
    options: &'a HostOptions,
    pub flags: Vec<String>,
    /// What the JVM needs to read.
    readable: Vec<PathBuf>,
}

impl<'a> JavaRuntime<'a> {
    /// Takes about a second the first time for each Java, and refuses one that fails the probe.
    pub fn prepare(java: &'a Java, options: &'a HostOptions) -> Result<JavaRuntime<'a>, Error> {
        // Otherwise every job of a series would do that work.
        static PREPARING: Mutex<()> = Mutex::new(());
        let _alone = PREPARING.lock();
        let shim_jar = cache::shim_jar()?;
        let archive = cache::class_archive(java, &shim_jar)?;
        let flags = jvm::flags(java, &shim_jar, archive.as_deref(), options);
        let readable = [&[java.home.clone(), shim_jar], &java.linked_paths[..], archive.as_slice()];
        let mut runtime = JavaRuntime { java, options, flags, readable: readable.concat() };
        let setup = format!("{java:?} {:?} {}", runtime.flags, options.sandbox);
        let libraries = cache::probed(&setup, || {
            let libraries = java.system_libraries();
            runtime.probe(libraries.clone()).map(|()| libraries)
        })?;
        runtime.readable.extend(libraries);
        Ok(runtime)
    }

    fn probe(&self, libraries: Vec<PathBuf>) -> Result<(), Error> {
        let folder = Arc::new(DataFolder::new("probe")?);
        let flags = jvm::PROBE_FLAGS.iter().map(|&flag| flag.to_owned());
        let launch = self.launch(Task::Probe, flags, libraries, &folder, DATA_QUOTA_BYTES);
        let name = format!("a trial of {}", self.java.home.display());
        match RobotProcess::start(&name, &launch, folder, None)?.await_line(jvm::PROBE_VERDICT) {
            Ok(problem) if problem.is_empty() => Ok(()),
            Ok(problem) => Err(Error::UnfitJava { home: self.java.home.clone(), problem }),
            Err(cause) => Err(Error::Start { robot: name, cause }),
        }
    }

    pub fn launch(
        &self,
        task: Task,
        more_flags: impl IntoIterator<Item = String>,
        more_readable: Vec<PathBuf>,
        folder: &DataFolder,
        max_file_bytes: u64,
    ) -> Launch {
        let program = Program::Jvm(JvmLaunch {
            library: self.java.library(),
            release: self.java.release,
            flags: self.flags.iter().cloned().chain(more_flags).collect(),
            task,
        });
        let confinement = self.options.sandbox.then(|| Confinement {
            readable: [self.readable.clone(), more_readable].concat(),
            data_folder: folder.path(),
            max_file_bytes,
            max_memory_bytes: self.options.address_space(),
        });
        Launch { program, confinement }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn problem_with(change: impl FnOnce(&mut JavaRuntime)) -> String {
        let (java, options) = (Java::find(None).unwrap(), HostOptions::default());
        let mut runtime = JavaRuntime::prepare(&java, &options).unwrap();
        change(&mut runtime);
        runtime.probe(Vec::new()).unwrap_err().to_string()
    }

    #[test]
    fn the_probe_refuses_a_java_whose_mathematics_is_inexact() {
        let problem = problem_with(|runtime| {
            runtime.flags.retain(|flag| !flag.contains("LibmIntrinsic") && !flag.contains("_dsin"));
        });
        assert!(
            problem.contains("differs from StrictMath") && problem.contains("the Java to use"),
            "{problem}"
        );
    }

    #[test]
    fn the_probe_refuses_a_java_whose_optimised_code_reads_the_real_clock() {
        let problem =
            problem_with(|runtime| runtime.flags.retain(|it| !it.contains("_currentTime")));
        assert!(problem.contains("its clock cannot be replaced"), "{problem}");
    }
}
