//! How a robot's JVM is set up.

use std::path::Path;

use tankard_robot_jar::Code;

use super::late_optimiser;
use crate::Java;

/// The same on every machine, so that a robot cannot tell them apart.
const SURROUNDINGS: &[&str] = &[
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.timezone=UTC",
    "-Duser.name=robot",
    "-Duser.home=/",
    "-Dfile.encoding=UTF-8",
    "-Djava.awt.headless=true",
    "-XX:ActiveProcessorCount=2",
    // See `identity_hash`.
    "-XX:+UnlockExperimentalVMOptions",
    "-XX:hashCode=2",
    "-Xlog:jni+resolve=off",
];

const CONTAINMENT: &[&str] = &[
    "-Xrs",
    "-XX:+DisableAttachMechanism",
    "-XX:-UsePerfData",
    "-XX:-UseContainerSupport",
    "-XX:+SuppressFatalErrorMessage",
    "-XX:ReservedCodeCacheSize=64m",
    "-XX:CompressedClassSpaceSize=64m",
    "-XX:MaxMetaspaceSize=128m",
    "-XX:MaxDirectMemorySize=64m",
];

const SPEED: &[&str] = &[
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:+UseSerialGC",
    "-Xms24m",
    // Heavy robots wander over large heaps. Where the kernel has none to give, nothing is said.
    "-XX:+UseTransparentHugePages",
    "-Xlog:pagesize=off",
    "-XX:+DisableExplicitGC",
    // The shim and the robot call each other, and would each be compiled again inside the other.
    "-XX:CompileCommand=quiet",
    "-XX:CompileCommand=dontinline,tankard.runtime.Handlers::deliver*",
    "-XX:CompileCommand=dontinline,tankard.runtime.Turns::execute",
    // Tells HotSpot that it is not on the first thread, whose stack it would look up in /proc.
    "-Dsun.java.launcher=SUN_STANDARD",
    // Reflection would otherwise generate classes, for a constructor that runs once a round.
    "-Djdk.reflect.useNativeAccessorOnly=true",
    "-Dsun.reflect.inflationThreshold=2147483647",
];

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
    code: &Code,
    shim_jar: &Path,
    class_archive: Option<&Path>,
    heap_megabytes: u32,
    debug_port: Option<u16>,
) -> Vec<String> {
    let inexact: Vec<&str> = INEXACT_INTRINSICS
        .iter()
        .filter(|(since, _)| java.release >= *since)
        .map(|(_, names)| *names)
        .collect();
    let mut flags: Vec<String> = [SURROUNDINGS, CONTAINMENT, SPEED, late_optimiser::FLAGS]
        .concat()
        .into_iter()
        .map(String::from)
        .collect();
    flags.extend([
        format!("-Djava.class.path={}", shim_jar.display()),
        format!("-Xmx{heap_megabytes}m"),
        EXACT_SINE.to_owned(),
        format!("-XX:DisableIntrinsic={}", inexact.join(",")),
    ]);
    flags.extend(reads_exceptions(code).then(|| "-XX:-OmitStackTraceInFastThrow".to_owned()));
    flags.extend(
        class_archive.map(|archive| format!("-XX:SharedArchiveFile={}", archive.display())),
    );
    flags.extend(debug_port.map(|port| {
        format!("-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=127.0.0.1:{port}")
    }));
    flags
}

/// From some moment that does not repeat, optimised code throws the JVM's own exceptions with no
/// message or trace. Robots that end their loops by throwing need that speed, so only readers lose it.
fn reads_exceptions(code: &Code) -> bool {
    let mut classes = code.files().iter().filter(|(path, _)| path.ends_with(".class"));
    classes.any(|(_, bytes)| {
        let is_named = |method: &&str| memchr::memmem::find(bytes, method.as_bytes()).is_some();
        ["getMessage", "getLocalizedMessage", "getStackTrace"].iter().any(is_named)
    })
}
