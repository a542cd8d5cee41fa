//! `tankard new`: a starter project that fights at once.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::ArgGroup;

use crate::exit::Exit;

/// Classic's limit for a class and for its first package.
const MAX_WORD_LENGTH: usize = 32;
const DEFAULT_PACKAGE: &str = "my";
const JAVA_KEYWORDS: &str = "abstract assert boolean break byte case catch char class const \
    continue default do double else enum extends false final finally float for goto if implements \
    import instanceof int interface long native new null package private protected public return \
    short static strictfp super switch synchronized this throw throws transient true try void \
    volatile while";
/// What the starters' code, or Cargo, already means by these names.
const TAKEN_NAMES: &str = "AdvancedRobot Bot Build Default Deps Enemy Event Examples Incremental \
    LinearGun Math None Ok Params Result Some Option Override ScannedRobotEvent Self Tank Tankard Utils HitWallEvent";

/// Start a robot in Rust or Java that is ready to fight
#[derive(clap::Args)]
#[command(group(ArgGroup::new("language").required(true)))]
#[command(after_help = "\
Examples:
  tankard new me.Hunter --java
  tankard new Hunter --rust
  tankard new Hunter --rust --tankard ~/src/tankard

The project goes in a new folder, here Hunter. Its README says what to do next.")]
pub struct Args {
    /// The robot's name. In Java it is package.Class, and the package is `my` if left out
    name: String,
    /// Make a Cargo project
    #[arg(long, group = "language")]
    rust: bool,
    /// Make a project for javac, Maven and Gradle
    #[arg(long, group = "language")]
    java: bool,
    /// Where Cargo gets the tankard library [default: the sources that this program was built from]
    #[arg(long, value_name = "FOLDER|GIT_URL", conflicts_with = "java")]
    tankard: Option<String>,
}

type Files = Vec<(String, Vec<u8>)>;

pub fn run(args: Args) -> Result<Exit> {
    let (package, name) = args.name.rsplit_once('.').unwrap_or((DEFAULT_PACKAGE, &args.name));
    let name = type_name(name)?;
    let files =
        if args.rust { rust_files(&name, args.tankard)? } else { java_files(package, &name)? };

    let folder = PathBuf::from(&name);
    ensure!(!folder.exists(), "{name} exists already; choose another name, or move it away");
    for (path, bytes) in files {
        let path = folder.join(path);
        let written = path.parent().map_or(Ok(()), fs::create_dir_all);
        let written = written.and_then(|()| fs::write(&path, bytes));
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    let fight = if args.rust {
        format!("cargo build --release\n  tankard battle target/release/{name} rust.StopAndGo")
    } else {
        let sources = package.replace('.', "/");
        format!(
            "javac --release 17 -cp lib/robocode-api.jar -d bin src/main/java/{sources}/*.java\n  \
             tankard battle bin bots.StopAndGo"
        )
    };
    println!("Created {name}. To see it fight:\n\n  cd {name}\n  {fight}");
    Ok(Exit::Done)
}

/// The name as a type's: `wall-hugger` and `wall_hugger` become `WallHugger`.
fn type_name(name: &str) -> Result<String> {
    ensure!(
        is_word(&name.replace('-', "_")),
        "{name:?} cannot name a robot; use up to {MAX_WORD_LENGTH} English letters and digits, \
         starting with a letter"
    );
    let words = name.split(['-', '_']).filter(|word| !word.is_empty());
    let name: String = words.map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    ensure!(!is_among(&name, TAKEN_NAMES), "the starter uses the name {name}; try My{name}");
    Ok(name)
}

fn is_word(word: &str) -> bool {
    word.len() <= MAX_WORD_LENGTH
        && word.starts_with(|first: char| first.is_ascii_alphabetic())
        && word.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}

fn fill(templates: &[(&str, &str)], values: &[(&str, &str)]) -> Files {
    let fill = |text: &str| {
        values.iter().fold(text.to_owned(), |text, (blank, value)| text.replace(blank, value))
    };
    templates.iter().map(|(path, text)| (fill(path), fill(text).into_bytes())).collect()
}

fn rust_files(name: &str, tankard: Option<String>) -> Result<Files> {
    let source = tankard.as_deref().unwrap_or(env!("CARGO_MANIFEST_DIR"));
    // JSON's quoting is also TOML's.
    let dependency = if source.contains("://") {
        format!("git = {}", serde_json::to_string(source)?)
    } else if Path::new(source).join("bot-api/Cargo.toml").is_file() {
        format!("path = {}", serde_json::to_string(&fs::canonicalize(source)?)?)
    } else {
        bail!("{source:?} holds no tankard sources; give --tankard with their folder or git URL")
    };
    let templates = [
        ("Cargo.toml", include_str!("starters/rust/Cargo.toml.in")),
        // So that it starts with the versions that tankard was tested with.
        ("Cargo.lock", include_str!("../../Cargo.lock")),
        ("src/lib.rs", include_str!("starters/rust/lib.rs")),
        ("src/main.rs", include_str!("starters/rust/main.rs")),
        ("examples/tune.rs", include_str!("starters/rust/tune.rs")),
        ("README.md", include_str!("starters/rust/README.md")),
        (".gitignore", "/target\n/tankard.db*\n"),
    ];
    let package = format!("{}-bot", name.to_lowercase());
    let library = package.replace('-', "_");
    let values =
        [("MyBot", name), ("my_bot", &library), ("@PACKAGE@", &package), ("@SOURCE@", &dependency)];
    Ok(fill(&templates, &values))
}

fn java_files(package: &str, name: &str) -> Result<Files> {
    let root = package.split('.').next().unwrap_or(package).to_lowercase();
    ensure!(
        package.split('.').all(|word| is_word(word) && !is_among(word, JAVA_KEYWORDS))
            && !(root.starts_with("robocode") || root == "java" || root == "tankard"),
        "{package:?} cannot be a robot's package; use your initials, as in ab.{name}"
    );
    let templates = [
        ("src/main/java/@FOLDER@/@NAME@.java", include_str!("starters/java/Robot.java.in")),
        ("pom.xml", include_str!("starters/java/pom.xml.in")),
        ("build.gradle", include_str!("starters/java/build.gradle.in")),
        ("settings.gradle", "rootProject.name = '@NAME@'\n"),
        ("README.md", include_str!("starters/java/README.md")),
        (".gitignore", "/bin\n/build\n/target\n/.gradle\n/*.jar\n/tankard.db*\n"),
    ];
    let folder = package.replace('.', "/");
    let mut files =
        fill(&templates, &[("@NAME@", name), ("@PACKAGE@", package), ("@FOLDER@", &folder)]);
    files.push(("lib/robocode-api.jar".into(), tankard_java_shim::API_JAR.into()));
    files.push(("lib/robocode-api-sources.jar".into(), tankard_java_shim::API_SOURCES_JAR.into()));
    Ok(files)
}
