//! Adds flags to the library's messages, which name settings in words that suit every front.

/// The words by which the library names a setting or a tool, and what a user types for it.
const HINTS: &[(&str, &str)] = &[
    ("another debug port", "--debug-port"),
    ("another division", "--division"),
    ("another results store", "--store"),
    ("another turn timeout", "--turn-timeout"),
    ("folder for saved data", "--data"),
    ("library jars", "--library"),
    ("package version", "--version"),
    ("run the league again", "tankard rumble run"),
    ("tankard's packager", "tankard package"),
    ("tankard's viewer", "tankard view"),
    ("the Java to use", "--java"),
    ("the Rust starter", "tankard new NAME --rust"),
    ("the codesize breakdown", "tankard check --breakdown"),
    ("the file of a recorded battle", "tankard battle --record FILE"),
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

/// The message with each such flag after its words, as in `lower the heap size (--heap)`.
pub fn with_flags(message: &str) -> String {
    HINTS.iter().fold(message.to_owned(), |message, (words, flag)| {
        message.replace(words, &format!("{words} ({flag})"))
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
        assert_eq!(with_flags("lower the heap size"), "lower the heap size (--heap)");
    }
}
