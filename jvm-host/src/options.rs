//! How robots are hosted.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tankard_robot_jar::Code;

/// Address space for all but the heap: the JDK's files, compiled code, and threads' stacks.
const MEMORY_BESIDE_HEAP: u64 = 1 << 30;

/// How robots' processes are started.
#[derive(Clone, Debug)]
pub struct HostOptions {
    /// A Java installation or its `java` program. Otherwise `JAVA_HOME` or `PATH` decides.
    pub java: Option<PathBuf>,
    /// Put on the class path of each Java robot that mentions one of them.
    pub libraries: Vec<Arc<Code>>,
    pub sandbox: bool,
    pub heap_megabytes: u32,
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
    pub(crate) fn address_space(&self) -> u64 {
        (u64::from(self.heap_megabytes) << 20) + MEMORY_BESIDE_HEAP
    }
}

/// How long a robot may take over one turn. Results stores keep it as JSON.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TurnTimeout {
    /// 2 s blocked, 20 s of CPU time, and 0.8 s on the virtual clock.
    #[default]
    Usual,
    /// Each of those is raised to at least this.
    Seconds(NonZero<u16>),
    Lifted,
}

/// The real time that a turn may take. Load on the machine, or suspending it, does not count.
#[derive(Clone, Copy)]
pub(crate) struct TimeLimits {
    pub blocked: Duration,
    pub cpu: Duration,
}

impl TurnTimeout {
    pub fn is_usual(&self) -> bool {
        *self == TurnTimeout::Usual
    }

    fn seconds(self) -> Option<u64> {
        match self {
            TurnTimeout::Usual => Some(0),
            TurnTimeout::Seconds(seconds) => Some(seconds.get().into()),
            TurnTimeout::Lifted => None,
        }
    }

    pub(crate) fn limits(self) -> Option<TimeLimits> {
        let at_least = |usual: u64| self.seconds().map(|it| Duration::from_secs(it.max(usual)));
        Some(TimeLimits { blocked: at_least(2)?, cpu: at_least(20)? })
    }

    /// The counted instructions that a Java robot may run in a turn.
    pub(crate) fn work_budget(self) -> u64 {
        const USUAL: u64 = 5_000_000_000;
        const PER_SECOND: u64 = 6_250_000_000;
        /// Over a week, and small enough that the clock's sums cannot overflow.
        const ENDLESS: u64 = 1 << 52;
        self.seconds().map_or(ENDLESS, |seconds| USUAL.max(seconds * PER_SECOND))
    }
}
