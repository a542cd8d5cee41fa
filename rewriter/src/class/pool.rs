//! The constant pool. Entries are only ever added, so attributes that are copied unread stay valid.

use std::collections::HashMap;
use std::rc::Rc;

use super::bytes::Writer;
use super::op::*;
use super::raw::RawConstant;
use super::{Name, Result};

pub const TEXT: u8 = 1;
pub const INTEGER: u8 = 3;
pub const FLOAT: u8 = 4;
pub const LONG: u8 = 5;
pub const DOUBLE: u8 = 6;
pub const CLASS: u8 = 7;
pub const STRING: u8 = 8;
pub const FIELD: u8 = 9;
pub const METHOD: u8 = 10;
pub const INTERFACE_METHOD: u8 = 11;
pub const NAME_AND_TYPE: u8 = 12;
pub const HANDLE: u8 = 15;
pub const METHOD_TYPE: u8 = 16;
pub const DYNAMIC: u8 = 17;
pub const CALL_SITE: u8 = 18;
pub const MODULE: u8 = 19;
pub const PACKAGE: u8 = 20;

/// The longest name or descriptor. Names are looked up once for each use, so their length
/// multiplies the work.
const MAX_NAME_BYTES: usize = 4096;

pub const BAD_INDEX: &str = "it refers to a constant that is missing or of the wrong kind";

/// An entry of the constant pool. A leading `u8` is its tag, such as [`CLASS`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Constant {
    /// Index 0, or the index after a long or a double.
    Unused,
    Text(Name),
    /// The contents of a number, or of text that is not UTF-8. Robots keep tables in such strings.
    Bytes(u8, Vec<u8>),
    /// A constant that refers to one other, such as a class or a string.
    OneIndex(u8, u16),
    /// A constant that holds two indexes, such as a method, or a name and type.
    TwoIndexes(u8, u16, u16),
    /// A method handle: its kind, and the index of its field or method.
    Handle(u8, u16),
}

/// A field or method as an instruction names it.
#[derive(Clone)]
pub struct Reference {
    pub tag: u8,
    pub owner: Name,
    pub name: Name,
    pub descriptor: Name,
    /// The reference's index in the pool, if it was read from there.
    index: Option<u16>,
}

impl Reference {
    pub fn new(tag: u8, owner: &str, name: &str, descriptor: &str) -> Rc<Reference> {
        let (owner, name, descriptor) = (owner.into(), name.into(), descriptor.into());
        Rc::new(Reference { tag, owner, name, descriptor, index: None })
    }
}

/// A class's constant pool.
#[derive(Clone)]
pub struct Pool {
    pub constants: Vec<Constant>,
    /// The index of each constant that was added, so that none is added twice.
    added: HashMap<Constant, u16>,
    /// The decoded field or method at each index of the original pool that has one.
    references: Vec<Option<Rc<Reference>>>,
}

impl Pool {
    /// Decodes a pool and checks its indexes, passing all its text through `rename`.
    pub fn new(raw: &[RawConstant], rename: fn(&str) -> Name) -> Result<Pool> {
        let constants = raw.iter().map(|constant| match *constant {
            RawConstant::Unused => Constant::Unused,
            RawConstant::Bytes(TEXT, bytes) => str::from_utf8(bytes).map_or_else(
                |_| Constant::Bytes(TEXT, bytes.to_vec()),
                |text| Constant::Text(rename(text)),
            ),
            RawConstant::Bytes(tag, bytes) => Constant::Bytes(tag, bytes.to_vec()),
            RawConstant::OneIndex(tag, index) => Constant::OneIndex(tag, index),
            RawConstant::TwoIndexes(tag, first, second) => Constant::TwoIndexes(tag, first, second),
            RawConstant::Handle(kind, index) => Constant::Handle(kind, index),
        });
        let constants = constants.collect();
        let mut pool = Pool { constants, added: HashMap::new(), references: Vec::new() };
        pool.references = pool
            .constants
            .iter()
            .zip(0..=u16::MAX)
            .map(|(c, i)| pool.link(c, i))
            .collect::<Result<_>>()?;
        Ok(pool)
    }

    /// Checks an entry's indexes, and decodes it if it is a field or method. An index past the end
    /// could otherwise name a hook that is added later.
    fn link(&self, constant: &Constant, index: u16) -> Result<Option<Rc<Reference>>> {
        match *constant {
            Constant::TwoIndexes(tag @ FIELD..=INTERFACE_METHOD, class, member) => {
                let (owner, (name, descriptor)) = (self.class(class)?, self.name_and_type(member)?);
                Ok(Some(Rc::new(Reference { tag, owner, name, descriptor, index: Some(index) })))
            }
            Constant::TwoIndexes(NAME_AND_TYPE, ..) => self.name_and_type(index).and(Ok(None)),
            Constant::OneIndex(CLASS, _) => self.class(index).and(Ok(None)),
            Constant::OneIndex(_, to)
            | Constant::TwoIndexes(_, _, to)
            | Constant::Handle(_, to) => self.get(to).and(Ok(None)),
            _ => Ok(None),
        }
    }

    pub fn get(&self, index: u16) -> Result<&Constant> {
        self.constants.get(usize::from(index)).ok_or(BAD_INDEX)
    }

    pub fn text(&self, index: u16) -> Result<Name> {
        match self.get(index)? {
            Constant::Text(text) if text.len() > MAX_NAME_BYTES => {
                Err("it has a name that is too long")
            }
            Constant::Text(text) => Ok(text.clone()),
            Constant::Bytes(TEXT, _) => Err("it has a name with characters that are not supported"),
            _ => Err(BAD_INDEX),
        }
    }

    pub fn class(&self, index: u16) -> Result<Name> {
        let &Constant::OneIndex(CLASS, name) = self.get(index)? else { return Err(BAD_INDEX) };
        self.text(name)
    }

    pub fn name_and_type(&self, index: u16) -> Result<(Name, Name)> {
        let &Constant::TwoIndexes(NAME_AND_TYPE, name, descriptor) = self.get(index)? else {
            return Err(BAD_INDEX);
        };
        Ok((self.text(name)?, self.text(descriptor)?))
    }

    pub fn reference(&self, index: u16) -> Result<Rc<Reference>> {
        self.references.get(usize::from(index)).cloned().flatten().ok_or(BAD_INDEX)
    }

    /// The fields and methods that the original class refers to.
    pub fn references(&self) -> impl Iterator<Item = &Rc<Reference>> {
        self.references.iter().flatten()
    }

    /// Adds a constant, and gives its index. A pool that grows too large is refused when it is
    /// written.
    pub fn add(&mut self, constant: Constant) -> u16 {
        *self.added.entry(constant).or_insert_with_key(|constant| {
            let index = self.constants.len().try_into().unwrap_or(0);
            self.constants.push(constant.clone());
            if matches!(constant, Constant::Bytes(LONG, _)) {
                self.constants.push(Constant::Unused);
            }
            index
        })
    }

    pub fn add_text(&mut self, text: &str) -> u16 {
        self.add(Constant::Text(text.into()))
    }

    /// Adds a `CLASS` or a `STRING`.
    pub fn add_named(&mut self, tag: u8, text: &str) -> u16 {
        let text = self.add_text(text);
        self.add(Constant::OneIndex(tag, text))
    }

    pub fn add_name_and_type(&mut self, name: &str, descriptor: &str) -> u16 {
        let entry =
            Constant::TwoIndexes(NAME_AND_TYPE, self.add_text(name), self.add_text(descriptor));
        self.add(entry)
    }

    pub fn add_reference(&mut self, reference: &Reference) -> u16 {
        reference.index.unwrap_or_else(|| {
            let class = self.add_named(CLASS, &reference.owner);
            let member = self.add_name_and_type(&reference.name, &reference.descriptor);
            self.add(Constant::TwoIndexes(reference.tag, class, member))
        })
    }

    pub fn write(&self, out: &mut Vec<u8>) -> Result<()> {
        out.count(self.constants.len())?;
        for constant in &self.constants {
            match constant {
                Constant::Unused => {}
                Constant::Text(text) => write_bytes(out, TEXT, text.as_bytes())?,
                Constant::Bytes(tag, bytes) => write_bytes(out, *tag, bytes)?,
                Constant::OneIndex(tag, index) => {
                    out.push(*tag);
                    out.u16(*index);
                }
                Constant::TwoIndexes(tag, first, second) => {
                    out.push(*tag);
                    out.u16(*first);
                    out.u16(*second);
                }
                Constant::Handle(kind, index) => {
                    out.extend([HANDLE, *kind]);
                    out.u16(*index);
                }
            }
        }
        Ok(())
    }
}

/// The instruction that a method handle constant of this kind stands for.
pub fn handle_opcode(kind: u8) -> Result<u8> {
    let fields = [GETFIELD, GETSTATIC, PUTFIELD, PUTSTATIC];
    let calls = [INVOKEVIRTUAL, INVOKESTATIC, INVOKESPECIAL, INVOKESPECIAL, INVOKEINTERFACE];
    let mut opcodes = fields.into_iter().chain(calls);
    opcodes.nth(kind.wrapping_sub(1).into()).ok_or("it has an unknown kind of method handle")
}

fn write_bytes(out: &mut Vec<u8>, tag: u8, bytes: &[u8]) -> Result<()> {
    out.push(tag);
    if tag == TEXT {
        out.count(bytes.len())?;
    }
    out.extend_from_slice(bytes);
    Ok(())
}
