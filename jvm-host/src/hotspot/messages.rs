//! Recognises what HotSpot prints when it gives up, since its exit status does not say why.

/// Whether a JVM's log says that the system refused it memory.
pub fn says_heap_could_not_grow(log: &str) -> bool {
    log.contains("os::commit_memory")
}

/// The line of a JVM's log which says that it does not accept one of its flags, if there is one.
pub fn refusal_of_flag(log: &str) -> Option<&str> {
    log.lines().find(|line| line.contains("VM option '") || line.starts_with("Unrecognized option"))
}
