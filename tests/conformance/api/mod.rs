//! The shim's API against classic's: every member that robots can use, and what each one does.
//! The Java here is compiled against classic's jar and run against both, as robots are.

use std::collections::BTreeMap;
use std::f64::consts::{FRAC_PI_2, PI};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use tankard_bot_api::Point;
use tankard_bot_api::paint::{Canvas, Shape};
use tankard_classic::{jdk, maven};
use tempfile::TempDir;

/// A temporary folder with the programs of `java/`, compiled, and the shim's jar.
struct JavaPrograms(TempDir);

impl JavaPrograms {
    fn new() -> JavaPrograms {
        let folder = TempDir::new().unwrap();
        let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/conformance/api/java");
        jdk::compile(&sources, &maven::served_classic().unwrap(), folder.path()).unwrap();
        fs::write(folder.path().join("shim.jar"), tankard_java_shim::SHIM_JAR).unwrap();
        JavaPrograms(folder)
    }

    fn shim(&self) -> Vec<PathBuf> {
        vec![self.0.path().join("shim.jar")]
    }

    fn run(&self, api: &[PathBuf], arguments: &[String]) -> Vec<u8> {
        let class_path = std::env::join_paths([api, &[self.0.path().to_owned()]].concat()).unwrap();
        let mut java = jdk::tool("java").unwrap();
        java.args([
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Djava.awt.headless=true",
            "-cp",
        ]);
        let output = java.arg(class_path).args(arguments).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    fn survey(
        &self,
        api: &[PathBuf],
        canvas: &str,
        classes: &[String],
    ) -> BTreeMap<String, String> {
        let output = self.run(api, &[&["Survey".to_owned(), canvas.to_owned()], classes].concat());
        let text = String::from_utf8(output).unwrap();
        let facts = text.lines().map(|line| line.split_once('\t').unwrap());
        facts.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
    }
}

/// The names of the API's classes, without those that start and control the game.
fn classes_for_robots(jars: &[PathBuf]) -> Vec<String> {
    let mut classes = Vec::new();
    for jar in jars {
        let archive = zip::ZipArchive::new(File::open(jar).unwrap()).unwrap();
        let names = archive
            .file_names()
            .filter_map(|name| Some(name.unwrap().strip_suffix(".class")?.replace('/', ".")));
        classes.extend(names.filter(|name| {
            (name.starts_with("robocode.") || name.starts_with("gl4java."))
                && !(name.starts_with("robocode.control.") || name == "robocode.Robocode")
                && !name.contains(['$', '-'])
        }));
    }
    classes
}

#[test]
fn every_member_is_there_and_does_what_classics_does() {
    let (programs, jars) = (JavaPrograms::new(), maven::chosen_classic().unwrap());
    let classes = classes_for_robots(&jars);
    let classic =
        programs.survey(&jars, "net.sf.robocode.robotpaint.Graphics2DSerialized", &classes);
    let ours = programs.survey(&programs.shim(), "tankard.paint.Canvas", &classes);
    assert!(classes.len() > 80 && classic.len() > 20_000, "the survey has missed most of the API");

    let differences: Vec<String> = classic
        .iter()
        .filter(|&(name, value)| ours.get(name) != Some(value))
        .map(|(name, value)| format!("{name}\n  classic: {value:?}\n  ours: {:?}", ours.get(name)))
        .collect();
    let first = &differences[..differences.len().min(20)];
    assert!(
        first.is_empty(),
        "{} differences, among them:\n{}",
        differences.len(),
        first.join("\n")
    );
}

#[test]
fn java_and_rust_paint_in_the_same_bytes() {
    let (from, to) = (Point { x: 1.0, y: 2.0 }, Point { x: 3.0, y: 4.0 });
    let (center, radius) = (Point { x: 20.0, y: 20.0 }, 10.0);
    let mut canvas = Canvas::default();
    canvas.color(0x8011_2233).opacity(0.5).stroke(2.0, &[4.0, 2.0]).font(14.0, true);
    canvas.translate(10.0, 20.0).scale(2.0, 3.0);
    canvas.clip(Some(Shape::Rectangle { corner: Point::default(), width: 50.0, height: 60.0 }));
    canvas.draw(Shape::Line { from, to }).fill(Shape::Circle { center, radius });
    canvas.fill(Shape::Pie { center, radius, start: FRAC_PI_2, extent: PI });
    let sketch =
        canvas.reset_transform().draw(Shape::Polygon(&[from, to])).text(from, "é<b>").take();
    for _ in 0..10_000 {
        canvas.draw(Shape::Line { from, to });
    }

    let programs = JavaPrograms::new();
    let java = programs.run(&programs.shim(), &["Sketch".to_owned()]);
    assert_eq!(java[..sketch.len()], sketch);
    assert!(java[sketch.len()..] == canvas.take(), "they cut off differently");
}
