//! Shows that each `deny` line of `rules.txt` takes effect wherever a robot could make its call.

use std::io::{Cursor, Read};

use tankard_rewriter::{Outline, Reflected, concern, prepare, reflected};

/// The classes that bytecode gets a substitute for, so that only reflection meets their rules.
const SUBSTITUTED: [&str; 3] = [
    "java/util/WeakHashMap",
    "java/util/concurrent/ThreadLocalRandom",
    "java/security/SecureRandom",
];

/// Fails for a line that has no effect because an earlier line matches the same call.
#[test]
fn every_deny_line_applies_to_bytecode_reflection_and_the_check() {
    let lines = include_str!("../src/rules.txt").lines().filter(|line| !line.starts_with('#'));
    let mut calls = 0;
    for line in lines {
        let words: Vec<_> = line.split_whitespace().collect();
        let [classes, members, "deny", ..] = words[..] else { continue };
        for class in classes.split(',').map(example_name) {
            for (name, descriptor) in members.split(',').map(example_member) {
                let call = format!("{class}.{name}{descriptor}");
                assert_eq!(reflected(&class, &name, &descriptor), Reflected::Denied, "{call}");
                if !SUBSTITUTED.contains(&&*class) {
                    assert!(concern(&class, &name, &descriptor).is_some(), "{call}");
                    assert!(is_denied_in_bytecode(&class, &name, &descriptor), "{call}");
                }
                calls += 1;
            }
        }
    }
    assert!(calls > 0);
}

#[test]
fn an_ordinary_call_is_not_denied() {
    let (class, name, descriptor) = ("java/lang/Thread", "onSpinWait", "()V");
    assert_eq!(reflected(class, name, descriptor), Reflected::Allowed);
    assert_eq!(concern(class, name, descriptor), None);
    assert!(!is_denied_in_bytecode(class, name, descriptor));
}

#[test]
fn a_huge_name_in_a_denied_package_is_still_warned_of() {
    let long = "é".repeat(30_000);
    assert!(concern(&format!("java/{long}"), &long, "()V").is_some());
}

/// A name that the pattern matches.
fn example_name(pattern: &str) -> String {
    pattern.replace("**", "any/*").replace('*', "Any")
}

/// A method's name and descriptor that the pattern matches.
fn example_member(pattern: &str) -> (String, String) {
    let (name, start) = pattern.split_once('(').unwrap_or((pattern, ""));
    let descriptor = match start.split_once(')') {
        None => format!("({start})V"),
        Some((_, "")) => format!("({start}V"),
        Some(_) => format!("({start}"),
    };
    (example_name(name), descriptor)
}

/// Whether a class that makes this call is rewritten to call `Refusals.deny`.
fn is_denied_in_bytecode(class: &str, name: &str, descriptor: &str) -> bool {
    let files = [("a/B.class".to_owned(), class_that_calls(class, name, descriptor))];
    let mut jar = zip::ZipArchive::new(Cursor::new(prepare(&files.into(), &[]).jar)).unwrap();
    let mut rewritten = Vec::new();
    jar.by_name("a/B.class").unwrap().read_to_end(&mut rewritten).unwrap();
    let outline = Outline::read(&rewritten).unwrap();
    let mut used = outline.members_used().map(Result::unwrap);
    used.any(|member| (&**member.owner, member.name) == ("tankard/hooks/Refusals", "deny"))
}

/// A class `a.B` whose one method makes the call. It passes no arguments, and is never loaded.
fn class_that_calls(class: &str, name: &str, descriptor: &str) -> Vec<u8> {
    let mut bytes = vec![0xCA, 0xFE, 0xBA, 0xBE, 0, 0, 0, 49, 0, 14];
    // Constants 1 to 8.
    for text in ["a/B", "java/lang/Object", "run", "()V", "Code", class, name, descriptor] {
        bytes.extend([1, 0, u8::try_from(text.len()).unwrap()]);
        bytes.extend(text.bytes());
    }
    let rest = [
        &[7, 0, 1, 7, 0, 2, 7, 0, 6][..],    // 9 to 11: the classes
        &[12, 0, 7, 0, 8, 10, 0, 11, 0, 12], // 12 and 13: the method that is called
        &[0, 1, 0, 9, 0, 10, 0, 0, 0, 0],    // public class a.B, with no interfaces or fields
        &[0, 1, 0, 8, 0, 3, 0, 4, 0, 1],     // static void run()
        &[0, 5, 0, 0, 0, 16, 0, 0, 0, 0],    // its Code attribute
        &[0, 0, 0, 4, 184, 0, 13, 177],      // invokestatic 13; return
        &[0, 0, 0, 0, 0, 0],                 // no handlers or other attributes
    ];
    [bytes, rest.concat()].concat()
}
