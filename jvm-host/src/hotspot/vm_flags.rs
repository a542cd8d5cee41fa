//! Finds HotSpot's flags in memory, through the tables that it exports for debuggers.
//!
//! `vmStructs.hpp` describes the tables. The library states every offset and stride itself, so
//! nothing here assumes a layout, and a JVM that lacks a table or a row gives `None`.

use std::ffi::{CStr, c_char};
use std::sync::atomic::{AtomicBool, AtomicIsize};

use super::HotSpot;

/// HotSpot's number for the type `bool`.
const BOOL: i32 = 0;
/// HotSpot's number for the type `intx`, which is as wide as a pointer.
const INTX: i32 = 3;

/// The flag of this name, if it is one that is on or off.
pub fn switch(jvm: &HotSpot, name: &CStr) -> Option<&'static AtomicBool> {
    let address = find(jvm, name, BOOL)?;
    // SAFETY: a flag of this type is a C++ bool that lives as long as the process.
    Some(unsafe { AtomicBool::from_ptr(address as *mut bool) })
}

/// The flag of this name, if it is a number as wide as a pointer.
pub fn number(jvm: &HotSpot, name: &CStr) -> Option<&'static AtomicIsize> {
    let address = find(jvm, name, INTX)?;
    // SAFETY: a flag of this type is an aligned word that lives as long as the process.
    Some(unsafe { AtomicIsize::from_ptr(address as *mut isize) })
}

/// The address of a flag's value, if the flag exists and has this type.
fn find(jvm: &HotSpot, wanted: &CStr, wanted_type: i32) -> Option<usize> {
    let offset = |field| describe(jvm, "Struct", Some(field), "Offset");
    let (name, kind, address) = (offset(c"_name")?, offset(c"_type")?, offset(c"_addr")?);
    let read_static = |field| {
        let address = describe(jvm, "Struct", Some(field), "Address")?;
        // SAFETY: the two statics that are read here are a pointer and a size_t.
        Some(unsafe { word_at(address) })
    };
    let size = describe(jvm, "Type", None, "Size")?;
    let mut flags = (read_static(c"flags")?..).step_by(size).take(read_static(c"numFlags")?);
    // SAFETY: each is a `JVMFlag` within the array, and its `_name` is null or a C string.
    let flag = flags.find(|flag| unsafe { is_text_at(flag + name, wanted) })?;
    // SAFETY: a `JVMFlag`'s `_type` is an int.
    let has_type = unsafe { *((flag + kind) as *const i32) } == wanted_type;
    // SAFETY: a `JVMFlag`'s `_addr` is a pointer.
    has_type.then(|| unsafe { word_at(flag + address) })
}

/// One column of the row that describes the class `JVMFlag`, or one of its fields.
fn describe(jvm: &HotSpot, table: &str, field: Option<&CStr>, column: &str) -> Option<usize> {
    let offset = |column: &str| export(jvm, &format!("{table}Entry{column}Offset"));
    let (class, column) = (offset("TypeName")?, offset(column)?);
    let field = match field {
        Some(field) => Some((offset("FieldName")?, field)),
        None => None,
    };
    let stride = export(jvm, &format!("{table}EntryArrayStride"))?;
    let row = (export(jvm, &format!("{table}s"))?..)
        .step_by(stride)
        // SAFETY: the table ends with a row whose class is null, and no later row is read.
        .take_while(|row| unsafe { word_at(row + class) } != 0)
        // SAFETY: a row's class is a C string.
        .filter(|row| unsafe { is_text_at(row + class, c"JVMFlag") })
        // SAFETY: a row's field is null or a C string.
        .find(|row| field.is_none_or(|(at, name)| unsafe { is_text_at(row + at, name) }))?;
    // SAFETY: every column that is asked for is a word wide.
    Some(unsafe { word_at(row + column) })
}

/// The value of one of the library's `gHotSpotVM` variables.
fn export(jvm: &HotSpot, name: &str) -> Option<usize> {
    let name = format!("gHotSpotVM{name}");
    // SAFETY: the symbol is a variable, so its address is a pointer.
    let address = unsafe { jvm.library.get::<*const usize>(name.as_bytes()) }.ok()?;
    // SAFETY: each such variable is a pointer or a 64-bit number, which never changes.
    Some(unsafe { **address })
}

/// # Safety
/// The address must be that of an aligned word.
unsafe fn word_at(address: usize) -> usize {
    // SAFETY: the caller vouches for the address.
    unsafe { *(address as *const usize) }
}

/// # Safety
/// The address must be that of a pointer which is null or leads to a C string.
unsafe fn is_text_at(address: usize, text: &CStr) -> bool {
    // SAFETY: the caller vouches for the address.
    let pointer = unsafe { word_at(address) } as *const c_char;
    // SAFETY: the caller vouches for the string.
    !pointer.is_null() && unsafe { CStr::from_ptr(pointer) } == text
}
