//! Keeps a class's `serialVersionUID`, so that data files and messages stay readable.

use sha1::{Digest, Sha1};

use super::class::descriptor::dotted;
use super::class::pool::{Constant, LONG};
use super::class::*;

const FIELD: &str = "serialVersionUID";

/// Gives `changed` a `serialVersionUID` field with the UID that `original` had by default, unless
/// its default is still the same or it declares one.
pub fn keep_uid(original: &Class, changed: &mut Class) -> Result<()> {
    // Enums and records have a UID of 0 whatever their members.
    if matches!(&*original.superclass, "java/lang/Enum" | "java/lang/Record") {
        return Ok(());
    }
    let before = uid_input(original)?;
    if before == uid_input(changed)? {
        return Ok(());
    }
    match changed.fields.iter().find(|field| &*field.name == FIELD) {
        Some(field) if field.is(STATIC) && field.is(FINAL) && field.constant_value().is_some() => {
            Ok(())
        }
        Some(_) => Err("its serialVersionUID is not a static final constant"),
        None => {
            let uid = Sha1::digest(before)[..8].iter().rev().copied().collect();
            let value = changed.pool.add(Constant::Bytes(LONG, uid));
            let access = if changed.is(INTERFACE) { PUBLIC } else { PRIVATE };
            let mut field = Member::synthetic(access | FINAL, FIELD, "J", None);
            field.attributes.push(Attribute::new("ConstantValue", value.to_be_bytes().to_vec()));
            changed.fields.push(field);
            Ok(())
        }
    }
}

/// The bytes that the default UID is a hash of, by section 4.6 of the serialization specification.
fn uid_input(class: &Class) -> Result<Vec<u8>> {
    use bytes::Writer;
    const TRANSIENT: u16 = 0x80;
    const FIELD_MODIFIERS: u16 = 0xdf;
    const METHOD_MODIFIERS: u16 = 0xd3f;

    let text = |out: &mut Vec<u8>, text: &str| {
        out.count(text.len()).map(|()| out.extend_from_slice(text.as_bytes()))
    };
    let mut out = Vec::new();
    text(&mut out, &dotted(&class.name))?;
    out.i32(modifiers(class)?.into());
    let mut interfaces: Vec<_> = class.interfaces.iter().map(|it| dotted(it)).collect();
    interfaces.sort();
    interfaces.iter().try_for_each(|name| text(&mut out, name))?;

    let mut member = |name: &str, modifiers: u16, descriptor: &str| {
        text(&mut out, name)?;
        out.i32(modifiers.into());
        text(&mut out, descriptor)
    };
    let mut fields: Vec<_> = class.fields.iter().collect();
    fields.retain(|field| !(field.is(PRIVATE) && field.is(STATIC | TRANSIENT)));
    fields.sort_by_key(|field| &field.name);
    for field in fields {
        member(&field.name, field.access & FIELD_MODIFIERS, &field.descriptor)?;
    }
    if class.initialiser().is_some() {
        member(INITIALISER, STATIC, "()V")?;
    }
    let mut methods: Vec<_> = class.methods.iter().collect();
    methods.retain(|method| !method.is(PRIVATE) && &*method.name != INITIALISER);
    methods.sort_by_key(|method| (&*method.name != CONSTRUCTOR, &method.name, &method.descriptor));
    for method in methods {
        member(&method.name, method.access & METHOD_MODIFIERS, &dotted(&method.descriptor))?;
    }
    Ok(out)
}

/// The class's modifiers as reflection gives them. A nested class has its own in `InnerClasses`.
fn modifiers(class: &Class) -> Result<u16> {
    let mut access = class.access;
    if let Some(mut table) = class.attribute("InnerClasses") {
        let entries = table.list(|entry| Ok((entry.u16()?, entry.u32()?, entry.u16()?)))?;
        let is_this = |index| class.pool.class(index).is_ok_and(|name| name == class.name);
        access = entries.iter().find(|entry| is_this(entry.0)).map_or(access, |entry| entry.2);
    }
    if access & INTERFACE != 0 {
        let has_methods = class.methods.iter().any(|method| &*method.name != INITIALISER);
        access = if has_methods { access | ABSTRACT } else { access & !ABSTRACT };
    }
    Ok(access & (PUBLIC | FINAL | INTERFACE | ABSTRACT))
}
