//! The engine's mathematics, random numbers and geometry, against the JDK's to the last bit.

mod geometry;
mod math;
mod random;

use std::fs;
use std::sync::Once;

use j4rs::{ClasspathEntry, InvocationArg, JavaOpt, Jvm, JvmBuilder};
use tankard_classic::{harness_jar, jdk, maven};

/// Checks `ours` against the function of `Oracle.java` with that name, and returns the answers.
fn assert_as_in_java<const N: usize>(
    function: &str,
    questions: &[[f64; N]],
    ours: impl Fn([f64; N]) -> f64,
) -> Vec<f64> {
    let answers = ask_java(function, questions).unwrap();
    assert_eq!(answers.len(), questions.len());
    for (&question, &java) in questions.iter().zip(&answers) {
        let ours = ours(question);
        let same = ours.to_bits() == java.to_bits() || ours.is_nan() && java.is_nan();
        assert!(same, "{function} of {question:?} is {java:?} in Java, but {ours:?} here");
    }
    answers
}

fn ask_java<const N: usize>(function: &str, questions: &[[f64; N]]) -> anyhow::Result<Vec<f64>> {
    static START: Once = Once::new();
    START.call_once(|| start_java().unwrap());
    let file = tempfile::NamedTempFile::new()?;
    fs::write(
        &file,
        questions.as_flattened().iter().flat_map(|number| number.to_be_bytes()).collect::<Vec<_>>(),
    )?;
    let java = Jvm::attach_thread()?;
    let arguments = [
        InvocationArg::try_from(function)?,
        InvocationArg::try_from(i32::try_from(N)?)?,
        InvocationArg::try_from(file.path().display().to_string())?,
    ];
    java.invoke_static("harness.Oracle", "answer", &arguments)?;
    Ok(fs::read(&file)?.as_chunks().0.iter().map(|&bytes| f64::from_be_bytes(bytes)).collect())
}

fn start_java() -> anyhow::Result<()> {
    let jars = [vec![harness_jar()?], maven::chosen_classic()?].concat();
    let strict = jdk::strict_math_options()?;
    let options = strict.iter().map(String::as_str).chain([
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-Xrs",
    ]);
    JvmBuilder::new()
        .classpath_entries(jars.iter().map(ClasspathEntry::new).collect())
        .java_opts(options.map(JavaOpt::new).collect())
        .skip_setting_native_lib()
        .build()?;
    Ok(())
}

/// A number and its nearest neighbours on each side.
fn around(number: f64) -> [f64; 3] {
    [number.next_down(), number, number.next_up()]
}
