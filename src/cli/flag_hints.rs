//! Adds flags to the library's messages, which name settings in words that suit every front.

/// The words by which the library names a setting or a tool, and what a user types for it.
const HINTS: &[(&str, &str)] = &[
    ("another debug port", "--debug-port"),
    ("another division", "--division"),
    ("another results store", "--store"),
    ("the turn timeout", "--turn-timeout"),
    ("folder for saved data", "--data"),
    ("library jars", "--library"),
    ("package version", "--version"),
    ("run the league again", "tankard rumble run"),
    ("tankard's packager", "tankard package"),
    ("tankard's viewer", "tankard view"),
    ("the Java to use", "--java"),
    ("the Rust starter", "tankard new NAME --rust"),
    ("the codesize breakdown", "tankard check --breakdown"),
    ("recording a battle", "tankard battle --record FILE"),
    ("the heap size", "--heap"),
    ("the league seed", "--seed"),
    ("the memory for idle robots", "--memory"),
    ("the new recording", "--record"),
    ("the number of jobs", "--jobs"),
    ("the number of seasons", "--seasons"),
    ("the robot folders", "--robots"),
    ("the robot to package", "--robot"),
    ("the sandbox turned off", "--no-sandbox"),
    ("the source folder", "--source-dir"),
];

/// A message with flags in its remedy, which follows the last semicolon. The cause before that is
/// left alone, since it may quote a path or a robot.
pub fn with_flags(message: &str) -> String {
    let hinted = |message: &str| match message.rsplit_once("; ") {
        Some((cause, remedy)) => format!("{cause}; {}", remedy_with_flags(remedy)),
        None => message.to_owned(),
    };
    // Several messages may stand in one line.
    message.split(" | ").map(hinted).collect::<Vec<_>>().join(" | ")
}

/// A remedy with each flag after its words, as in `lower the heap size (--heap)`.
pub fn remedy_with_flags(remedy: &str) -> String {
    HINTS.iter().fold(remedy.to_owned(), |remedy, (words, flag)| {
        remedy.replace(words, &format!("{words} ({flag})"))
    })
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    /// The code of the library's crates, without comments, and with continued strings joined.
    fn library_code() -> String {
        let crates = ["arena", "java-shim", "jvm-host", "recording", "robot-jar", "tournament"];
        let folders =
            crates.map(|name| Path::new(env!("CARGO_MANIFEST_DIR")).join(name).join("src"));
        let files = folders.iter().flat_map(walkdir::WalkDir::new).map(Result::unwrap);
        let sources = files.filter(|file| file.path().extension().is_some_and(|it| it == "rs"));
        let text: String =
            sources.map(|file| std::fs::read_to_string(file.path()).unwrap()).collect();
        let lines = text.lines().map(str::trim_start).filter(|line| !line.starts_with("//"));
        lines.map(|line| line.trim_end_matches('\\')).collect()
    }

    #[test]
    fn the_library_uses_each_hints_words_and_never_its_flag() {
        let code = library_code();
        for (words, flag) in HINTS {
            assert!(code.contains(words), "no message says '{words}'");
            assert!(!code.contains(&format!(" {flag}")), "a message names {flag}");
        }
        let hinted = with_flags("library jars/a.jar is large; lower the heap size");
        assert_eq!(hinted, "library jars/a.jar is large; lower the heap size (--heap)");
    }
}
