//! The class-file parser. It splits a file into its parts, which borrow the file's bytes.
//!
//! It follows no index and decodes no text or instruction. [`Class`](super::Class) does that for
//! rewriting, and [`Outline`](super::outline::Outline) does less of it for checking.

use super::Result;
use super::bytes::Reader;
use super::pool::*;

/// The first four bytes of every class file.
pub const CLASS_MAGIC: [u8; 4] = [0xCA, 0xFE, 0xBA, 0xBE];

/// The parts of a class file. Names are indexes into `constants`.
pub struct RawClass<'a> {
    pub minor_version: u16,
    pub major_version: u16,
    pub constants: Vec<RawConstant<'a>>,
    pub access: u16,
    pub name: u16,
    /// Index 0 in a module and in `Object`, which have no superclass.
    pub superclass: u16,
    pub interfaces: Vec<u16>,
    pub fields: Vec<RawMember<'a>>,
    pub methods: Vec<RawMember<'a>>,
    pub attributes: Vec<RawAttribute<'a>>,
}

/// An entry of the constant pool. The variants are those of [`Constant`], with text left as bytes.
#[derive(Clone, Copy)]
pub enum RawConstant<'a> {
    Unused,
    Bytes(u8, &'a [u8]),
    OneIndex(u8, u16),
    TwoIndexes(u8, u16, u16),
    Handle(u8, u16),
}

/// A field or method.
pub struct RawMember<'a> {
    pub access: u16,
    pub name: u16,
    pub descriptor: u16,
    pub attributes: Vec<RawAttribute<'a>>,
}

/// An attribute, with its contents unread.
pub struct RawAttribute<'a> {
    pub name: u16,
    pub bytes: &'a [u8],
}

/// A method's `Code` attribute, read as far as the end of its instructions.
pub struct RawCode<'a> {
    pub max_stack: u16,
    pub max_locals: u16,
    pub instructions: &'a [u8],
    /// The exception handlers, and then the code's own attributes.
    pub rest: Reader<'a>,
}

impl<'a> RawClass<'a> {
    /// Splits a class file of any version, in time and memory that are linear in its length.
    pub fn read(bytes: &'a [u8]) -> Result<RawClass<'a>> {
        let input = &mut Reader(bytes);
        if input.take(CLASS_MAGIC.len())? != CLASS_MAGIC {
            return Err("it is not a class file");
        }
        Ok(RawClass {
            minor_version: input.u16()?,
            major_version: input.u16()?,
            constants: RawConstant::read_all(input)?,
            access: input.u16()?,
            name: input.u16()?,
            superclass: input.u16()?,
            interfaces: input.list(Reader::u16)?,
            fields: input.list(RawMember::read)?,
            methods: input.list(RawMember::read)?,
            attributes: input.list(RawAttribute::read)?,
        })
    }
}

impl<'a> RawConstant<'a> {
    fn read_all(input: &mut Reader<'a>) -> Result<Vec<RawConstant<'a>>> {
        let count = usize::from(input.u16()?);
        // A damaged file may state far more constants than it has room for.
        let mut constants = Vec::with_capacity(count.min(input.0.len()));
        constants.push(RawConstant::Unused);
        while constants.len() < count {
            let tag = input.u8()?;
            constants.push(match tag {
                TEXT => {
                    let length = input.u16()?;
                    RawConstant::Bytes(tag, input.take(length.into())?)
                }
                INTEGER | FLOAT => RawConstant::Bytes(tag, input.take(4)?),
                LONG | DOUBLE => RawConstant::Bytes(tag, input.take(8)?),
                CLASS | STRING | METHOD_TYPE | MODULE | PACKAGE => {
                    RawConstant::OneIndex(tag, input.u16()?)
                }
                FIELD..=NAME_AND_TYPE | DYNAMIC | CALL_SITE => {
                    RawConstant::TwoIndexes(tag, input.u16()?, input.u16()?)
                }
                HANDLE => RawConstant::Handle(input.u8()?, input.u16()?),
                _ => return Err("it has an unknown kind of constant"),
            });
            if matches!(tag, LONG | DOUBLE) {
                constants.push(RawConstant::Unused);
            }
        }
        Ok(constants)
    }
}

impl<'a> RawMember<'a> {
    fn read(input: &mut Reader<'a>) -> Result<RawMember<'a>> {
        Ok(RawMember {
            access: input.u16()?,
            name: input.u16()?,
            descriptor: input.u16()?,
            attributes: input.list(RawAttribute::read)?,
        })
    }
}

impl<'a> RawAttribute<'a> {
    pub fn read(input: &mut Reader<'a>) -> Result<RawAttribute<'a>> {
        Ok(RawAttribute { name: input.u16()?, bytes: input.block()? })
    }
}

impl<'a> RawCode<'a> {
    /// Splits the contents of a `Code` attribute.
    pub fn read(bytes: &'a [u8]) -> Result<RawCode<'a>> {
        let mut rest = Reader(bytes);
        let (max_stack, max_locals) = (rest.u16()?, rest.u16()?);
        Ok(RawCode { max_stack, max_locals, instructions: rest.block()?, rest })
    }
}
