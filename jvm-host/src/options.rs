//! The user's choices about robots' processes.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tankard_robot_jar::Code;

/// The address space for all but the heap: the JDK's files, compiled code, and threads' stacks.
const MEMORY_BESIDE_HEAP: u64 = 1 << 30;

/// The settings for the processes in which Java robots and bots' executables run. The default finds
/// Java by itself, and gives each robot a sandbox and a heap of 512 MB.
#[derive(Clone, Debug)]
pub struct HostOptions {
    /// The Java to use: an installation's folder, or its `java` program. With `None`, `JAVA_HOME`
    /// decides, or else `PATH`.
    pub java: Option<PathBuf>,
    /// Jars that robots need but do not bring, such as Kotlin's library. Each is put on the class
    /// path of the Java robots that refer to its classes.
    pub libraries: Vec<Arc<Code>>,
    /// Whether robots are kept from your files, the network and other programs. Turn it off only
    /// for robots that you trust.
    pub sandbox: bool,
    /// The most heap that each Java robot may use, in megabytes. A bot's executable may use this
    /// much memory and 1 GB more.
    pub heap_megabytes: u32,
    /// How long a robot may take over one turn.
    pub turn_timeout: TurnTimeout,
}

impl Default for HostOptions {
    fn default() -> HostOptions {
        HostOptions {
            java: None,
            libraries: Vec::new(),
            sandbox: true,
            heap_megabytes: 512,
            turn_timeout: TurnTimeout::Usual,
        }
    }
}

impl HostOptions {
    /// The bytes of address space that a confined process may use.
    pub(crate) fn address_space(&self) -> u64 {
        (u64::from(self.heap_megabytes) << 20) + MEMORY_BESIDE_HEAP
    }
}

/// How long a robot may take over one turn before it is disabled for the round. Time spent waiting
/// for a core or suspended does not count, so a busy machine changes no result.
// Results stores keep it as JSON, so the names of its variants are fixed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TurnTimeout {
    /// The usual three limits: 2 s blocked, 20 s of CPU time, and for a Java robot, as much work as
    /// takes 0.8 s on its virtual clock.
    #[default]
    Usual,
    /// The usual limits, each raised to at least this many seconds.
    Seconds(NonZero<u16>),
    /// No limits, so a robot that never ends its turn holds up the battle for ever.
    Lifted,
}

/// The real time that one turn may take.
#[derive(Clone, Copy)]
pub(crate) struct TimeLimits {
    /// The most time with every thread waiting of its own accord.
    pub blocked: Duration,
    /// The most CPU time, over all threads.
    pub cpu: Duration,
}

impl TurnTimeout {
    /// Whether this is [`TurnTimeout::Usual`].
    pub fn is_usual(&self) -> bool {
        *self == TurnTimeout::Usual
    }

    /// The least that each limit is raised to, or `None` if the limits are lifted.
    fn seconds(self) -> Option<u64> {
        match self {
            TurnTimeout::Usual => Some(0),
            TurnTimeout::Seconds(seconds) => Some(seconds.get().into()),
            TurnTimeout::Lifted => None,
        }
    }

    /// The limits on real time, or `None` if they are lifted.
    pub(crate) fn limits(self) -> Option<TimeLimits> {
        let at_least = |usual: u64| self.seconds().map(|it| Duration::from_secs(it.max(usual)));
        Some(TimeLimits { blocked: at_least(2)?, cpu: at_least(20)? })
    }

    /// The counted instructions that a Java robot may run in a turn.
    pub(crate) fn work_budget(self) -> u64 {
        const USUAL: u64 = 5_000_000_000;
        const PER_SECOND: u64 = 6_250_000_000;
        /// A budget of over a week, which is small enough that the clock's sums cannot overflow.
        const ENDLESS: u64 = 1 << 52;
        self.seconds().map_or(ENDLESS, |seconds| USUAL.max(seconds * PER_SECOND))
    }
}
