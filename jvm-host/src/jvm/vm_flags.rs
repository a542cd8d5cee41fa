//! HotSpot's flags as they lie in memory, found through the tables that it exports for debuggers.

use std::ffi::{CStr, c_char, c_void};
use std::sync::atomic::{AtomicBool, AtomicIsize};

/// HotSpot's numbers for the types of flags.
const BOOL: i32 = 0;
const INTX: i32 = 3;

/// A flag that is on or off. The library must be a HotSpot that has started.
pub fn switch(jvm_library: *mut c_void, name: &CStr) -> Option<&'static AtomicBool> {
    // SAFETY: a flag of this type is a C++ bool that lives as long as the process.
    unsafe { find(jvm_library, name, BOOL).map(|address| AtomicBool::from_ptr(address.cast())) }
}

/// A flag that is as wide as a pointer. The library must be a HotSpot that has started.
pub fn number(jvm_library: *mut c_void, name: &CStr) -> Option<&'static AtomicIsize> {
    // SAFETY: a flag of this type is an aligned word that lives as long as the process.
    unsafe { find(jvm_library, name, INTX).map(|address| AtomicIsize::from_ptr(address.cast())) }
}

/// # Safety
/// The library must be HotSpot, whose tables have the shapes that `vmStructs.hpp` gives.
unsafe fn find(library: *mut c_void, wanted: &CStr, wanted_kind: i32) -> Option<*mut c_void> {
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
        let address = word(flag + address?) as *mut c_void;
        (*((flag + kind?) as *const i32) == wanted_kind).then_some(address)
    }
}
