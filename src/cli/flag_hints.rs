//! Adds flags to the library's messages, which name settings in words that suit every front.

/// The words by which the library names a setting or a tool, and what a user types for it.
const HINTS: [(&str, &str); 24] = [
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
