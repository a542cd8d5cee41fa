//! Keeps HotSpot's optimising compiler for the methods that run often enough to repay it.
//!
//! Profiling and optimising a method that runs once a turn costs more than all its battles. So every
//! method starts at the cheap second tier, which does not profile, and [`FLAGS`] make that code ask
//! for promotion only rarely. HotSpot starts there only while the optimiser's queue is longer than
//! `Tier3DelayOn`. No option can make that negative, so we find it through the tables that HotSpot
//! exports for debuggers. If we cannot, the robot only runs slower.

use std::ffi::{CStr, c_char, c_void};
use std::sync::atomic::{AtomicIsize, Ordering};

pub const FLAGS: &[&str] = &[
    // After 2^18 calls, or 2^20 passes of its loops.
    "-XX:Tier2InvokeNotifyFreqLog=18",
    "-XX:Tier2BackedgeNotifyFreqLog=20",
    // A method that has waited long to be compiled would otherwise skip the second tier.
    "-XX:TieredOldPercentage=2147483647",
];

/// HotSpot's number for a flag that is as wide as a pointer.
const INTX: i32 = 3;

pub fn install(jvm_library: *mut c_void) {
    // SAFETY: the library is a HotSpot that has started.
    if let Some(flag) = unsafe { find_flag(jvm_library, c"Tier3DelayOn") } {
        flag.store(-1, Ordering::Relaxed);
    }
}

/// # Safety
/// The library must be HotSpot, whose tables have the shapes that `vmStructs.hpp` gives.
unsafe fn find_flag(library: *mut c_void, wanted: &CStr) -> Option<&'static AtomicIsize> {
    // SAFETY: every offset and stride is one that the library states for that table.
    unsafe {
        let word = |at: usize| *(at as *const usize);
        let is = |at: usize, text: &CStr| {
            word(at) != 0 && CStr::from_ptr(word(at) as *const c_char) == text
        };
        let export = |name: &str| {
            let address = libc::dlsym(library, format!("gHotSpotVM{name}\0").as_ptr().cast());
            (!address.is_null()).then(|| word(address as usize))
        };
        // The given column of the row about `JVMFlag`, or about one of its fields.
        let look_up = |table: &str, field: Option<&CStr>, column: &str| {
            let offset = |column: &str| export(&format!("{table}Entry{column}Offset"));
            let (class, member) = (offset("TypeName")?, offset("FieldName").unwrap_or(0));
            let rows = (export(&format!("{table}s"))?..)
                .step_by(export(&format!("{table}EntryArrayStride"))?);
            let mut rows = rows.take_while(|row| word(row + class) != 0);
            let row = rows.find(|row| {
                is(row + class, c"JVMFlag") && field.is_none_or(|field| is(row + member, field))
            })?;
            Some(word(row + offset(column)?))
        };
        let global = |name| look_up("Struct", Some(name), "Address").map(word);
        let [name, kind, address] =
            [c"_name", c"_type", c"_addr"].map(|field| look_up("Struct", Some(field), "Offset"));
        let (name, size) = (name?, look_up("Type", None, "Size")?);
        let flag = (global(c"flags")?..)
            .step_by(size)
            .take(global(c"numFlags")?)
            .find(|flag| is(flag + name, wanted))?;
        let address = word(flag + address?) as *mut isize;
        (*((flag + kind?) as *const i32) == INTX).then(|| AtomicIsize::from_ptr(address))
    }
}
