use std::process::ExitCode;

use my_bot::Params;
use tankard::bot::BotFactory;
use tankard::series::{Contender, Runner, RunnerOptions, SequentialTest, bench, compare};
use tankard::{Entrant, Error, Store};

/// Battles against each opponent, for each candidate.
const SEASONS: usize = 3;
const SEED: i64 = 1;

/// Takes the opponents as arguments: jars, executables or bundled robots.
fn main() -> ExitCode {
    match tune(std::env::args().skip(1).collect()) {
        Ok(_) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Under one name, all candidates draw the same random numbers, which makes them easier to tell
/// apart.
fn candidate(params: Params) -> Contender {
    Entrant::rust("MyBot", BotFactory::new(move || my_bot::MyBot::new(params))).into()
}

fn tune(opponents: Vec<String>) -> Result<Params, Error> {
    let bed = tankard::test_bed(opponents)?;
    // One runner keeps the Java robots warm from candidate to candidate.
    let mut runner = Runner::new(Store::in_memory()?, RunnerOptions::default());

    let (mut best, mut best_aps) = (Params::default(), 0.0);
    for power in [1.0, 2.0, 3.0] {
        for reversal in [0.01, 0.04, 0.1] {
            let params = Params { power, reversal };
            let all = bench(&mut runner, &candidate(params), &bed, SEASONS, SEED, &mut ())?.overall;
            println!("{params:?}: APS {}, {} incidents", all.aps, all.incidents);
            if all.aps.mean > best_aps {
                (best, best_aps) = (params, all.aps.mean);
            }
        }
    }

    // The best of many is partly lucky, so it is judged on other battles.
    let versions = [&candidate(Params::default()), &candidate(best)];
    let test = SequentialTest { max_seasons: Some(10), ..SequentialTest::default() };
    let found = compare(&mut runner, versions, &bed, &test, SEED + 1, &mut ())?;
    let (verdict, gain) = (found.verdict, found.difference.mean);
    println!("\nBest: {best:?}\nBeside the default, on new seeds: {verdict:?}, {gain:+.2} APS");
    Ok(best)
}
