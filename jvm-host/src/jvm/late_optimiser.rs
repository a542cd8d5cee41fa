//! Keeps HotSpot's optimising compiler out of a process until it has run long enough to repay it.
//!
//! Profiling and optimising cost a light robot more than all its battles. HotSpot already holds code at
//! its cheap second tier while the optimiser's queue is longer than `Tier3DelayOn`, and until it is
//! down to `Tier3DelayOff`. No option can make those negative or change them later, so we find them
//! through the tables that HotSpot exports for debuggers. If we cannot, the robot only runs slower.

use std::ffi::{CStr, c_char, c_void};
use std::sync::atomic::{AtomicIsize, Ordering};
use std::thread;

/// The CPU time that the process uses first, which is about three times what optimising costs.
const PATIENCE: libc::timespec = libc::timespec { tv_sec: 1, tv_nsec: 500_000_000 };

/// The last keeps much-used methods from being let through regardless.
const HOLD: [(&CStr, isize); 3] =
    [(c"Tier3DelayOn", -1), (c"Tier3DelayOff", -1), (c"TieredOldPercentage", i32::MAX as isize)];

/// HotSpot's number for a flag that is as wide as a pointer.
const INTX: i32 = 3;

pub fn install(jvm_library: *mut c_void) {
    // SAFETY: the library is a HotSpot that has started.
    let found = HOLD.map(|(name, held)| Some((unsafe { find_flag(jvm_library, name) }?, held)));
    let Some(flags) = found.into_iter().collect::<Option<Vec<_>>>() else { return };
    let usual: Vec<_> =
        flags.into_iter().map(|(flag, held)| (flag, flag.swap(held, Ordering::Relaxed))).collect();
    thread::spawn(move || {
        // SAFETY: the kernel reads one timespec. This sleeps until the process has used that much.
        while unsafe {
            libc::clock_nanosleep(
                libc::CLOCK_PROCESS_CPUTIME_ID,
                libc::TIMER_ABSTIME,
                &PATIENCE,
                std::ptr::null_mut(),
            )
        } == libc::EINTR
        {}
        usual.iter().for_each(|(flag, value)| flag.store(*value, Ordering::Relaxed));
    });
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
