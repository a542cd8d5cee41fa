//! How to wait for the other side of a mailbox without going to sleep.

use std::cell::Cell;
use std::time::{Duration, Instant};

/// The longest wait without sleeping. After it, being woken costs little beside the wait itself.
const MAX_AWAKE: Duration = Duration::from_micros(100);
/// The length of a yield which shows that another program took the core and kept it.
const SLOW_YIELD: Duration = Duration::from_micros(700);
/// The most that [`WaitStrategy::backoff`] can grow to.
const MAX_BACKOFF: u32 = 128;
/// The checks in one spin. They take a few microseconds, as does a yield to another process.
const SPINS: usize = 300;

thread_local! {
    /// Whether a process on this thread's core has work that it cannot start until we yield.
    static MUST_YIELD: Cell<bool> = const { Cell::new(false) };
}

/// Makes the calling thread's next wait start with a yield. Call it after giving work to a process
/// on the same core.
#[inline]
pub fn yield_before_spinning() {
    MUST_YIELD.set(true);
}

/// One waiter's choice between spinning, yielding and sleeping. It yields while answers come
/// quickly. On a busy machine a yield forfeits a whole time slice, whereas a sleeper runs as soon
/// as it is woken, so slow yields make it sleep instead.
#[derive(Clone, Copy)]
pub struct WaitStrategy {
    /// The time until which every wait goes straight to sleep.
    sleep_until: Instant,
    /// How long to go without yielding after a slow yield, as a multiple of that yield's length.
    backoff: u32,
}

impl WaitStrategy {
    pub fn new() -> WaitStrategy {
        WaitStrategy { sleep_until: Instant::now(), backoff: 1 }
    }

    /// Waits briefly for `arrived`, and returns false if the caller should sleep instead.
    /// `may_spin` says whether the answer will come from another core.
    #[inline]
    pub fn wait_awake(&mut self, arrived: impl Fn() -> bool, may_spin: impl Fn() -> bool) -> bool {
        if arrived() {
            return true;
        }
        let start = Instant::now();
        let mut now = start;
        while now >= self.sleep_until && now - start < MAX_AWAKE {
            if !MUST_YIELD.take() && may_spin() && spin_until(&arrived) {
                return true;
            }
            std::thread::yield_now();
            let before = std::mem::replace(&mut now, Instant::now());
            if now - before > SLOW_YIELD {
                self.back_off(before, now);
            }
            if arrived() {
                return true;
            }
        }
        false
    }

    /// Stops yielding for a while after a slow yield, and for longer if they keep coming.
    #[cold]
    fn back_off(&mut self, yielded: Instant, now: Instant) {
        let lost = (now - yielded).min(Duration::from_millis(5));
        let soon_again = yielded - self.sleep_until < 2 * lost;
        self.backoff = if soon_again { (self.backoff * 2).min(MAX_BACKOFF) } else { 1 };
        self.sleep_until = now + lost * self.backoff;
    }
}

#[inline]
fn spin_until(arrived: impl Fn() -> bool) -> bool {
    (0..SPINS).any(|_| {
        std::hint::spin_loop();
        arrived()
    })
}
