//! The flags that a robot's JVM starts with.

use std::path::Path;

use super::{clock, fast_throw, identity_hash, late_optimiser};
use crate::{HostOptions, Java, os};

/// The flags that the class archive must be made with too, as it holds objects and hash codes.
pub const HEAP_FLAGS: &[&str] = &[
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:+UnlockExperimentalVMOptions",
    identity_hash::FLAG,
];

/// The flags that make every machine and every run look the same to a robot.
const SURROUNDINGS: &[&str] = &[
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.timezone=UTC",
    "-Duser.name=robot",
    "-Duser.home=/",
    "-Dfile.encoding=UTF-8",
    "-Djava.awt.headless=true",
    "-XX:ActiveProcessorCount=2",
    // HotSpot would warn each time that we replace one of the JDK's native methods.
    "-Xlog:jni+resolve=off",
    // Soft references are cleared only when the heap is full.
    "-XX:SoftRefLRUPolicyMSPerMB=1000000000",
    "-XX:+UnlockDiagnosticVMOptions",
    clock::FLAG,
    fast_throw::FLAG,
];

/// The flags that keep a JVM within the sandbox, and within its share of memory.
const CONTAINMENT: &[&str] = &[
    "-Xrs",
    "-XX:+DisableAttachMechanism",
    "-XX:+SuppressFatalErrorMessage",
    "-XX:ReservedCodeCacheSize=64m",
    "-XX:CompressedClassSpaceSize=64m",
    "-XX:MaxMetaspaceSize=128m",
    "-XX:MaxDirectMemorySize=64m",
];

/// The intrinsics whose results differ from `StrictMath`'s, by the release that added them.
const INEXACT_INTRINSICS: &[(u16, &str)] =
    &[(17, "_dtan,_dexp,_dlog,_dlog10,_dpow"), (24, "_dtanh"), (25, "_dcbrt"), (26, "_dsinh")];

/// The flag that makes `sin` and `cos` exact. The one for x86 has HotSpot call its own copy of
/// fdlibm, which is quicker than going through `StrictMath`.
const EXACT_SINE: &str = if cfg!(target_arch = "x86_64") {
    "-XX:-UseLibmIntrinsic"
} else {
    "-XX:DisableIntrinsic=_dsin,_dcos"
};

/// The flags that only make a JVM faster.
const TUNING: &[&str] = &[
    // A larger young generation gains only the heaviest robots a few percent, and all would pay.
    "-Xms24m",
    // Rewriting makes methods longer, and may take one past the size that HotSpot gives up at.
    "-XX:-DontCompileHugeMethods",
    // The shim and the robot call each other, and would each be compiled again inside the other.
    "-XX:CompileCommand=quiet",
    "-XX:CompileCommand=dontinline,tankard.runtime.Handlers::deliver*",
    "-XX:CompileCommand=dontinline,tankard.runtime.Turns::execute",
];

/// The flags that keep reflection from generating classes for a constructor that runs once a round.
/// With them, Java 25 cannot call `Class.forName` by reflection, which the sandbox refuses anyway.
const TUNING_IN_SANDBOX: &[&str] =
    &["-Djdk.reflect.useNativeAccessorOnly=true", "-Dsun.reflect.inflationThreshold=2147483647"];

/// The further flags that take the probe's code through every compiler within a thousand calls.
pub const PROBE_FLAGS: &[&str] = &[
    "-Xbatch",
    "-XX:CompileCommand=quiet",
    "-XX:CompileCommand=compileonly,tankard.runtime.Probe::*",
    "-XX:CompileCommand=compileonly,java.lang.Math::*",
    "-XX:CompileCommand=compileonly,java.lang.System::*",
    "-XX:CompileCommand=CompileThresholdScaling,tankard.runtime.Probe::*,0.1",
];

/// The flags without which a robot cannot play exactly and safely.
pub fn required_flags(
    java: &Java,
    shim_jar: &Path,
    class_archive: Option<&Path>,
    options: &HostOptions,
) -> Vec<String> {
    let inexact: Vec<&str> = INEXACT_INTRINSICS
        .iter()
        .filter(|(since, _)| java.release >= *since)
        .map(|(_, names)| *names)
        .collect();
    let mut flags = joined(&[HEAP_FLAGS, SURROUNDINGS, CONTAINMENT, os::JVM_FLAGS]);
    flags.extend([
        format!("-Duser.dir={}", os::WORKING_FOLDER),
        format!("-Djava.class.path={}", shim_jar.display()),
        format!("-Xmx{}m", options.heap_megabytes),
        EXACT_SINE.to_owned(),
        format!("-XX:DisableIntrinsic={}", inexact.join(",")),
    ]);
    // GraalVM's compiler has inexact mathematics of its own, which no flag turns off.
    flags.extend(java.has_jvmci.then(|| "-XX:-UseJVMCICompiler".to_owned()));
    // The JDK's own archive holds classes whose hash codes differ from release to release.
    flags.push(class_archive.map_or("-Xshare:off".to_owned(), |archive| {
        format!("-XX:SharedArchiveFile={}", archive.display())
    }));
    flags
}

/// The flags that only make a JVM faster, and that a Java may refuse.
pub fn tuning_flags(options: &HostOptions) -> Vec<String> {
    let in_sandbox = if options.sandbox { TUNING_IN_SANDBOX } else { &[] };
    joined(&[TUNING, in_sandbox, os::JVM_TUNING_FLAGS, late_optimiser::FLAGS])
}

fn joined(lists: &[&[&str]]) -> Vec<String> {
    lists.concat().into_iter().map(String::from).collect()
}
