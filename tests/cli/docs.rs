//! The commands in the README, the docs and `--help`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tankard_classic::{jdk, maven};

/// These wait for a person, or need a cluster or a long build, so only their flags are checked.
const NOT_RUN: [&str; 6] = [
    "--watch",
    "tankard view duel.tankard ",
    "rumble serve",
    "rumble submit",
    "rumble merge",
    "target/release/",
];

fn shell(folder: &Path, script: &str) -> String {
    let tankard = Path::new(env!("CARGO_BIN_EXE_tankard")).parent().unwrap();
    let path =
        format!("{}:{}/bin:/usr/bin:/bin", tankard.display(), jdk::home().unwrap().display());
    let run = Command::new("bash")
        .args(["-exc", script])
        .env("PATH", path)
        .current_dir(folder)
        .output()
        .unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    String::from_utf8(run.stdout).unwrap()
}

/// Flags before `--help` must still be known and well formed.
fn flags_only(command: &str) -> String {
    let command = command.split(' ').take_while(|word| !["#", "--", ">", "|"].contains(word));
    command.collect::<Vec<_>>().join(" ") + " --help >/dev/null"
}

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.is_file()).chain([root.join("README.md")]).collect()
}

fn script_of(page: &str) -> String {
    let blocks = page.split("```sh\n").skip(1).map(|block| block.split("```").next().unwrap());
    let blocks = blocks.filter(|block| block.lines().any(|line| line.starts_with("tankard ")));
    let steps = blocks.flat_map(str::lines).filter_map(|line| match line.split(' ').next() {
        Some("tankard")
            if NOT_RUN.iter().any(|mark| line.contains(mark)) && !line.contains("--html") =>
        {
            Some(flags_only(line))
        }
        // Hundreds of whole battles would take minutes.
        Some("tankard") if line.contains(" --against ") => {
            Some(line.replace(" --against ", " --rounds 1 --against "))
        }
        Some("tankard" | "javac" | "cd") => Some(line.to_owned()),
        _ => None,
    });
    steps.collect::<Vec<_>>().join("\n")
}

#[test]
fn the_commands_of_each_page_run_in_order() {
    let files = tempfile::tempdir().unwrap();
    let authors_files = format!(
        "tankard new me.Mine --java
        javac -cp Mine/lib/robocode-api.jar -d bin Mine/src/main/java/me/*.java
        mkdir robots
        for version in 1.0 1.1; do tankard package bin --version $version --author Me; done
        classes=$(mktemp -d -p .); (cd $classes; jar xf '{}' sample/Walls.class sample/Walls.properties)
        tankard package $classes --version 1.0 --author Classic; mv sample.Walls_1.0.jar robots
        cp me.Mine_1.0.jar robots
        printf 'Bed\\nPERCENT_SCORE\\n1\\nsample.Walls\\n' > testbed.rrc",
        maven::samples().unwrap().display()
    );
    shell(files.path(), &authors_files);
    let scripts: Vec<String> =
        pages().iter().map(|page| script_of(&fs::read_to_string(page).unwrap())).collect();
    assert!(scripts.iter().flat_map(|script| script.lines()).count() > 25);
    for script in scripts {
        let copy = tempfile::tempdir().unwrap();
        shell(copy.path(), &format!("cp -r '{}'/. .\n{script}", files.path().display()));
    }
}

fn check_help(command: &str) {
    let help = shell(Path::new("."), &format!("{command} --help"));
    let examples =
        help.split_once("\nExample").unwrap_or_else(|| panic!("{command} has no example")).1;
    let examples: Vec<String> = examples
        .lines()
        .map(str::trim)
        .filter(|line| line.starts_with("tankard "))
        .map(flags_only)
        .collect();
    assert!(!examples.is_empty(), "{command}");
    shell(Path::new("."), &examples.join("\n"));
    let listed =
        help.split_once("Commands:\n").map_or("", |(_, rest)| rest.split("\n\n").next().unwrap());
    for name in listed
        .lines()
        .filter_map(|line| line.split_whitespace().next())
        .filter(|&name| name != "help")
    {
        check_help(&format!("{command} {name}"));
    }
}

#[test]
fn every_help_has_an_example_with_real_flags() {
    check_help("tankard");
}

#[test]
fn links_between_pages_lead_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let slug = |title: &str| {
                title.to_lowercase().replace(' ', "-").replace(['?', ',', '`', '\''], "")
            };
            let has_heading = || {
                fs::read_to_string(&target)
                    .unwrap()
                    .lines()
                    .any(|line| slug(line.trim_start_matches(['#', ' '])) == heading)
            };
            assert!(
                target.exists() && (heading.is_empty() || has_heading()),
                "{}: {link}",
                page.display()
            );
        }
    }
}

#[test]
fn completions_and_man_pages_know_the_flags() {
    let folder = tempfile::tempdir().unwrap();
    assert!(shell(folder.path(), "tankard completions bash").contains("--hide-enemy-names"));
    assert!(
        shell(folder.path(), "tankard man man1; cat man1/tankard-rumble-run.1")
            .contains(r"\-\-division")
    );
}
