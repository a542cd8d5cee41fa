//! All that relies on HotSpot's internals, or on the JDK's private classes.
//!
//! Each use is either required for exact, repeatable battles, or is only a speed-up.
//!
//! - A Java on which a **required** use fails is refused, with [`crate::Error::UnfitJava`].
//!   `Probe.java` tries them once for each Java, both interpreted and compiled.
//! - A **speed-up** that fails turns itself off, and a Java that refuses one of the tuning flags
//!   is run without them. No speed-up may change a digest.
//!
//! The tests are in `tests/cli/hotspot.rs`.
//!
//! | Need | File | Kind | Test that it took effect |
//! |---|---|---|---|
//! | `Math` equal to `StrictMath` | `flags` | Required | `math_equals_strict_math` |
//! | The same surroundings and limits | `flags` | Required | `the_surroundings_are_fixed` |
//! | Identity hashes that repeat | `identity_hash` | Required | `identity_hashes_repeat` |
//! | The virtual clock in the JDK | `clock` | Required | `the_jdk_reads_the_virtual_clock` |
//! | The same digits on Java 17 and 18 | `digits` | Required | `numbers_have_the_fewest_digits` |
//! | Fresh enums in a warm robot | `enum_caches` | Required | `a_warm_robot_has_fresh_enums` |
//! | Knowing why a JVM ended | `messages` | Required | `the_jvm_has_the_messages_that_we_read` |
//! | A quick start | `class_archive` | Speed-up | `the_shim_comes_from_the_class_archive` |
//! | Tuned compilers and heap | `flags` | Speed-up | `the_tuning_flags_apply` |
//! | Optimising only hot methods | `late_optimiser` | Speed-up | `methods_start_at_tier_two` |
//! | Cheap exceptions until one is read | `fast_throw` | Speed-up | `throws_are_cheap_until_read` |
//! | Quick searches of long texts | `search` | Speed-up | `long_searches_run_in_rust` |
//! | Many battles in one process | `lanes` | Speed-up | `lanes::light_robots_share_their_processes` |
//!
//! For the others, `vm_flags` finds HotSpot's flags in memory and `modules` opens the JDK's
//! packages.

mod class_archive;
#[allow(unsafe_code)]
mod clock;
#[allow(unsafe_code)]
mod digits;
mod enum_caches;
mod fast_throw;
mod flags;
#[allow(unsafe_code)]
mod identity_hash;
mod lanes;
mod late_optimiser;
mod messages;
mod modules;
mod number_text;
#[allow(unsafe_code)]
mod search;
mod text_search;
#[allow(unsafe_code)]
mod vm_flags;

use std::path::Path;

pub use class_archive::class_archive;
pub use fast_throw::keep_stack_traces;
pub use flags::{PROBE_FLAGS, required_flags, tuning_flags};
use jni::Env;
pub use lanes::{FIRST_RELEASE_WITH_LANES, open as open_lanes};
use libloading::Library;
pub use messages::{refusal_of_flag, says_heap_could_not_grow};

use crate::os::BoxedError;

/// The JVM that is running in this process.
pub struct HotSpot<'a> {
    pub library: &'static Library,
    pub java_home: &'a Path,
    /// The feature release, such as 17.
    pub release: u16,
    /// Whether to try the speed-ups.
    pub is_tuned: bool,
}

/// A required change that could not be made, in words that follow the name of the Java.
#[derive(Debug, thiserror::Error)]
#[error("{problem} ({cause})")]
pub struct UnmetNeed {
    problem: &'static str,
    cause: String,
}

impl HotSpot<'_> {
    /// Makes the changes that must come before any of the shim's work.
    pub fn adapt(&self, env: &mut Env) -> Result<(), UnmetNeed> {
        required(digits::install(env, self), env, "its digits of numbers cannot be replaced")?;
        required(identity_hash::install(env, self), env, "its identity hash codes cannot be set")?;
        required(clock::install(env), env, "its clock cannot be replaced")?;
        if self.is_tuned {
            fast_throw::install(self);
            if search::install(env).is_err() {
                env.exception_clear();
            }
        }
        Ok(())
    }

    /// Lets the shim reset a robot's enums between battles.
    pub fn open_enum_caches(&self, env: &mut Env) -> Result<(), UnmetNeed> {
        required(enum_caches::open(env), env, "its caches of enums cannot be cleared")
    }

    /// Delays the optimising compiler. The probe does without, as it must reach that compiler soon.
    pub fn delay_optimiser(&self) {
        if self.is_tuned {
            late_optimiser::install(self);
        }
    }
}

/// Turns a failure into an [`UnmetNeed`], which takes over any Java exception that it left.
fn required(
    outcome: Result<(), BoxedError>,
    env: &Env,
    problem: &'static str,
) -> Result<(), UnmetNeed> {
    outcome.map_err(|error| {
        let cause = env.exception_catch().err().map_or(error.to_string(), |it| it.to_string());
        UnmetNeed { problem, cause: cause.lines().next().unwrap_or_default().to_owned() }
    })
}
