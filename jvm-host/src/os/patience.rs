//! How to wait for the other side of a mailbox without going to sleep.

use std::cell::Cell;
use std::time::{Duration, Instant};

/// After this long, being woken costs little beside the wait itself.
const WAKEFUL: Duration = Duration::from_micros(100);
/// A yield that takes this long gave the core to a program that did not give it back.
const SLOW_YIELD: Duration = Duration::from_micros(700);
const MAX_CAUTION: u32 = 128;
/// A few microseconds' worth, which is about what a yield to another process costs.
const SPINS: usize = 300;

thread_local! {
    static OWES_A_YIELD: Cell<bool> = const { Cell::new(false) };
}

/// Says that the calling thread has given work to a process on its own core, and so must not spin.
#[inline]
pub fn owe_a_yield() {
    OWES_A_YIELD.set(true);
}

/// Yields the core while answers come quickly. On a busy machine a yield forfeits a whole time
/// slice, where a sleeper is run as soon as it is woken, so slow yields make it sleep instead.
#[derive(Clone, Copy)]
pub struct Patience {
    sleep_until: Instant,
    /// How many times as long as a slow yield to go without yielding.
    caution: u32,
}

impl Patience {
    pub fn new() -> Patience {
        Patience { sleep_until: Instant::now(), caution: 1 }
    }

    /// Returns false if the caller should sleep. Spinning suits an answer from another core.
    #[inline]
    pub fn wait_awake(&mut self, arrived: impl Fn() -> bool, may_spin: impl Fn() -> bool) -> bool {
        if arrived() {
            return true;
        }
        let start = Instant::now();
        let mut now = start;
        while now >= self.sleep_until && now - start < WAKEFUL {
            if !OWES_A_YIELD.take() && may_spin() && spin_until(&arrived) {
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

    #[cold]
    fn back_off(&mut self, yielded: Instant, now: Instant) {
        let lost = (now - yielded).min(Duration::from_millis(5));
        let soon_again = yielded - self.sleep_until < 2 * lost;
        self.caution = if soon_again { (self.caution * 2).min(MAX_CAUTION) } else { 1 };
        self.sleep_until = now + lost * self.caution;
    }
}

#[inline]
fn spin_until(arrived: impl Fn() -> bool) -> bool {
    (0..SPINS).any(|_| {
        std::hint::spin_loop();
        arrived()
    })
}
