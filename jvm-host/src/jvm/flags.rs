//! How a robot's JVM is set up.

use std::path::Path;

use super::late_optimiser;
use crate::{HostOptions, Java};

/// The same on every machine, so that a robot cannot tell them apart.
const SURROUNDINGS: &[&str] = &[
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.timezone=UTC",
    "-Duser.name=robot",
    "-Duser.home=/",
    "-Duser.dir=/proc/self/cwd",
    "-Dfile.encoding=UTF-8",
    "-Djava.awt.headless=true",
    "-XX:ActiveProcessorCount=2",
    "-Xlog:jni+resolve=off",
    // Soft references are cleared only when the heap is full.
    "-XX:SoftRefLRUPolicyMSPerMB=1000000000",
    // See `clock`.
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:DisableIntrinsic=_currentTimeMillis",
];

/// Those that the class archive must be made with too, as it holds objects and their hash codes.
pub const HEAP_FLAGS: &[&str] = &[
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    // See `identity_hash`.
    "-XX:+UnlockExperimentalVMOptions",
    "-XX:hashCode=2",
];

/// These take the probe's own code through every compiler within a thousand calls.
pub const PROBE_FLAGS: &[&str] = &[
    "-Xbatch",
    "-XX:CompileCommand=compileonly,tankard.runtime.Probe::*",
    "-XX:CompileCommand=compileonly,java.lang.Math::*",
    "-XX:CompileCommand=compileonly,java.lang.System::*",
    "-XX:CompileCommand=CompileThresholdScaling,tankard.runtime.Probe::*,0.1",
];

const CONTAINMENT: &[&str] = &[
    "-Xrs",
    "-XX:+DisableAttachMechanism",
    "-XX:-UseContainerSupport",
    "-XX:+SuppressFatalErrorMessage",
    "-XX:ReservedCodeCacheSize=64m",
    "-XX:CompressedClassSpaceSize=64m",
    "-XX:MaxMetaspaceSize=128m",
    "-XX:MaxDirectMemorySize=64m",
];

const SPEED: &[&str] = &[
    "-Xms24m",
    // Heavy robots wander over large heaps. Where the kernel has none to give, nothing is said.
    "-XX:+UseTransparentHugePages",
    "-Xlog:pagesize=off",
    // Rewriting makes methods longer, and may take one past the size that HotSpot gives up at.
    "-XX:-DontCompileHugeMethods",
    // The shim and the robot call each other, and would each be compiled again inside the other.
    "-XX:CompileCommand=quiet",
    "-XX:CompileCommand=dontinline,tankard.runtime.Handlers::deliver*",
    "-XX:CompileCommand=dontinline,tankard.runtime.Turns::execute",
    // Tells HotSpot that it is not on the first thread, whose stack it would look up in /proc.
    "-Dsun.java.launcher=SUN_STANDARD",
];

/// Reflection would otherwise generate classes, for a constructor that runs once a round. With
/// these, Java 25 cannot call `Class.forName` by reflection, which the sandbox refuses anyway.
const SPEED_IN_SANDBOX: &[&str] =
    &["-Djdk.reflect.useNativeAccessorOnly=true", "-Dsun.reflect.inflationThreshold=2147483647"];

/// HotSpot's own versions of these differ from `StrictMath`'s. Each comes with its first release.
const INEXACT_INTRINSICS: &[(u16, &str)] =
    &[(17, "_dtan,_dexp,_dlog,_dlog10,_dpow"), (24, "_dtanh"), (25, "_dcbrt"), (26, "_dsinh")];

/// On x86, HotSpot then calls its own copy of fdlibm, which is quicker than going through `StrictMath`.
const EXACT_SINE: &str = if cfg!(target_arch = "x86_64") {
    "-XX:-UseLibmIntrinsic"
} else {
    "-XX:DisableIntrinsic=_dsin,_dcos"
};

pub fn flags(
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
    let in_sandbox = if options.sandbox { SPEED_IN_SANDBOX } else { &[] };
    let mut flags: Vec<String> =
        [HEAP_FLAGS, SURROUNDINGS, CONTAINMENT, SPEED, in_sandbox, late_optimiser::FLAGS]
            .concat()
            .into_iter()
            .map(String::from)
            .collect();
    flags.extend([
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

pub fn debugger_flag(port: u16) -> String {
    format!("-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=127.0.0.1:{port}")
}
