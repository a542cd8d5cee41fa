//! Keeps HotSpot's optimising compiler for the methods that run often enough to repay it.
//!
//! Profiling and optimising a method that runs once a turn costs more than all its battles. So
//! every method starts at the cheap second tier, which does not profile, and [`FLAGS`] make that
//! code ask for promotion only rarely. HotSpot starts there only while the optimiser's queue is
//! longer than `Tier3DelayOn`. No option can make that negative, so we set it in memory.

use std::sync::atomic::Ordering;

use super::{HotSpot, vm_flags};

/// The flags that keep a method at the second tier.
pub const FLAGS: &[&str] = &[
    // Promotion comes after 2^18 calls, or 2^20 passes of its loops.
    "-XX:Tier2InvokeNotifyFreqLog=18",
    "-XX:Tier2BackedgeNotifyFreqLog=20",
    // A method that has waited long to be compiled would otherwise skip the second tier.
    "-XX:TieredOldPercentage=2147483647",
];

pub fn install(jvm: &HotSpot) {
    if let Some(flag) = vm_flags::number(jvm, c"Tier3DelayOn") {
        flag.store(-1, Ordering::Relaxed);
    }
}
