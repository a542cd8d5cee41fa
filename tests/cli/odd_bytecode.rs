//! Tests the rewriter on classes that compilers seldom or never write. Each is named `odd.Case`,
//! and does its work in its initialiser.

use std::collections::BTreeMap;
use std::fs;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use tankard::{Arena, BattleResult};
use tankard_rewriter::prepare;
use tankard_robot_jar::{from_files, open_library};

use crate::battles::{play_and_listen, robot, rounds};

fn files_of(package: &str) -> BTreeMap<String, Vec<u8>> {
    open_library(tankard_classic::robots::class_folder(package).unwrap()).unwrap().files().clone()
}

fn play(class: Vec<u8>) -> (BattleResult, String) {
    let mut files = files_of("odd");
    files.insert("odd/Case.class".into(), class);
    let entrants = [from_files(files).unwrap().remove(0).into(), robot("rust.StopAndGo")];
    play_and_listen(&Arena::default(), &entrants, &rounds(1))
}

/// What came of loading the class in a battle: "ran", or the error that it ended in.
fn outcome(class: Vec<u8>) -> String {
    play(class).1.lines().next().unwrap().to_owned()
}

/// A class of version 45.3, with seven constants and this code in its initialiser. Each handler is
/// a start, an end and a target.
fn assembled(code: &[u8], handlers: &[[u16; 3]]) -> Vec<u8> {
    let shorts = |values: &[u16]| values.iter().flat_map(|it| it.to_be_bytes()).collect::<Vec<_>>();
    let count = |count: usize| u16::try_from(count).unwrap();
    let mut class = shorts(&[0xcafe, 0xbabe, 3, 45, 8]);
    for text in ["odd/Case", "java/lang/Object", "<clinit>", "()V", "Code"] {
        class.extend([&[1], &shorts(&[count(text.len())])[..], text.as_bytes()].concat());
    }
    class.extend([7, 0, 1, 7, 0, 2]);
    let mut body = [&shorts(&[2, 2, 0, count(code.len())]), code].concat();
    body.extend(shorts(&[count(handlers.len())]));
    body.extend(handlers.iter().flat_map(|&[start, end, target]| shorts(&[start, end, target, 0])));
    body.extend(shorts(&[0]));
    class.extend(shorts(&[0x21, 6, 7, 0, 0, 1, 8, 3, 4, 1, 5]));
    class.extend(u32::try_from(body.len()).unwrap().to_be_bytes());
    [class, body, shorts(&[0])].concat()
}

/// The class that `javac` makes of these members.
fn compiled(members: &str) -> Vec<u8> {
    compiled_as("class", members)
}

fn compiled_as(kind: &str, members: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("Case.java");
    fs::write(&source, format!("package odd; {kind} Case {{ {members} }}")).unwrap();
    let mut javac = tankard_classic::jdk::tool("javac").unwrap();
    javac.args(["-J-XX:TieredStopAtLevel=1", "--release", "17"]).arg(source);
    assert!(javac.status().unwrap().success());
    fs::read(folder.path().join("Case.class")).unwrap()
}

#[test]
fn subroutines_run() {
    let code = [
        &[3, 59][..],                 //  0: i = 0
        &[168, 0, 9],                 //  2: jsr 11
        &[26, 154, 0, 11],            //  5: if (i != 0) goto 17
        &[1, 191],                    //  9: throw null
        &[76, 132, 0, 1, 169, 1],     // 11: i++; ret
        &[26, 8, 161, 255, 239, 177], // 17: if (i < 5) goto 2; return
    ];
    assert_eq!(outcome(assembled(&code.concat(), &[])), "ran");
}

#[test]
fn a_loop_through_an_exception_handler_is_counted() {
    // 0: throw null.  2: throw it again, to 2.
    let (result, _) = play(assembled(&[1, 191, 191], &[[0, 3, 2]]));
    assert_eq!(result.incidents[0].kind, tankard_engine::IncidentKind::OverBudget);
}

#[test]
fn an_index_past_the_pool_cannot_name_a_hook() {
    let said = outcome(assembled(&[184, 0, 13, 177], &[]));
    assert!(said.contains("odd.Case cannot be loaded because it refers to a constant"), "{said}");
}

#[test]
fn jumps_that_no_longer_reach_are_lengthened() {
    // Each inner loop takes at most 18 bytes, and 6 more once it is counted.
    let inner = "for (int j = 0; j < 2; j++) sum += 1;".repeat(1700);
    let class = compiled(&format!(
        "Case(int times) {{ int sum = 0; for (int i = 0; i < times; i++) {{ {inner} }}
           if (sum != 3400 * times) throw new Error(); }}
         static void late() {{ int sum = 0; do {{ {inner} }} while (sum < 5000);
           if (sum != 6800) throw new Error(); }}
         static {{ new Case(0); new Case(3); late(); }}"
    ));
    assert_eq!(outcome(class), "ran");
}

#[test]
fn a_method_of_nearly_64_kb_runs_or_says_why_not() {
    let padded = |padding: usize| {
        // i = 0; do i++ while (i < 5); nop...; return
        let code = [&[3, 59, 132, 0, 1, 26, 8, 161, 255, 251][..], &vec![0; padding], &[177]];
        outcome(assembled(&code.concat(), &[]))
    };
    assert_eq!(padded(65_535 - 11 - 3), "ran");
    assert!(padded(65_535 - 11).ends_with("a method would outgrow 64 KB; split it in two"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_class_is_rewritten_or_refused(which: Index, damage in prop::collection::vec((any::<Index>(), prop_oneof![0..32u8, any::<u8>()]), 1..4)) {
        static FILES: std::sync::LazyLock<BTreeMap<String, Vec<u8>>> = std::sync::LazyLock::new(|| {
            ["warm", "repeat", "budget"].into_iter().flat_map(files_of).filter(|(path, _)| path.ends_with(".class")).collect()
        });
        let (path, bytes) = FILES.iter().nth(which.index(FILES.len())).unwrap();
        let mut bytes = bytes.clone();
        damage.into_iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = byte);
        let jar = prepare(&[(path.clone(), bytes)].into(), &[]).jar;
        let jar = zip::ZipArchive::new(std::io::Cursor::new(jar)).unwrap();
        let refusal = format!("META-INF/tankard/refused/{}", path.trim_end_matches(".class"));
        prop_assert_ne!(jar.index_for_name(path).is_some(), jar.index_for_name(&refusal).is_some());
    }
}

#[test]
fn a_library_is_rewritten_only_for_robots_that_use_it() {
    let library = files_of("repeat");
    let has_library = |files| {
        let jar = prepare(&files, &[&library]).jar;
        let jar = zip::ZipArchive::new(std::io::Cursor::new(jar)).unwrap();
        jar.index_for_name("repeat/Sorter.class").is_some()
    };
    assert!(!has_library(files_of("odd")));
    let user = compiled("static String name = \"repeat.Sorter\";");
    assert!(has_library([("odd/Case.class".into(), user)].into()));
}

#[test]
fn what_lanes_would_share_keeps_a_robot_out_of_them() {
    let obstacle_in = |class| {
        let jar = prepare(&[("odd/Case.class".into(), class)].into(), &[]).jar;
        tankard_rewriter::lane_obstacle(std::io::Cursor::new(jar)).unwrap()
    };
    for (code, expected) in [
        ("synchronized void a() { synchronized (this) { b = 1; } } static int b;", None),
        ("static synchronized void a() {}", Some("locks")),
        ("void a() { synchronized (\"b\") { hashCode(); } }", Some("locks")),
        ("boolean a = \"b\".intern().isEmpty();", Some("a new process for each battle")),
        ("Object a = new java.io.File(\"b\");", Some("files")),
        ("Object a() throws Exception { return new java.io.FileReader(\"b\"); }", Some("files")),
        ("Object a = new ThreadLocal<String>();", Some("its thread")),
        ("Object a = new Error().getStackTrace();", Some("its stack")),
        ("Object a = new java.awt.Panel();", Some("a new process for each battle")),
        (
            "Object a() throws Exception { return new java.io.ObjectOutputStream(null); }",
            Some("its stack"),
        ),
        ("Object a = System.in;", Some("the JDK's settings")),
    ] {
        let obstacle = obstacle_in(compiled(code));
        assert_eq!(obstacle.as_deref(), expected, "{code}");
    }
    let lambda =
        compiled_as("interface", "void a(); default void b() { synchronized (this) { a(); } }");
    assert_eq!(obstacle_in(lambda).as_deref(), Some("locks"));
}
