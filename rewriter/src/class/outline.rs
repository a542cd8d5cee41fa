//! A quick, read-only view of a class file.

use std::collections::BTreeSet;

use super::pool::{self, BAD_INDEX};
use super::raw::{RawAttribute, RawClass, RawCode, RawConstant, RawMember};
use super::text::Text;
use super::{ABSTRACT, INTERFACE, PUBLIC, Result};

/// What a class file declares and what it names. Instructions are measured but not decoded.
///
/// Class names have slashes, as in `a/B`. Reading a file and listing any of its parts takes time
/// and memory that are linear in its length. An error says how the class is damaged, as in "it is
/// cut short".
pub struct Outline<'a> {
    raw: RawClass<'a>,
    /// The decoded text constants, by their indexes in the pool.
    texts: Vec<Option<Text<'a>>>,
}

/// A field or method that a class declares.
#[derive(Debug)]
pub struct DeclaredMember<'a> {
    /// Its name, which is `<init>` for a constructor.
    pub name: &'a Text<'a>,
    /// Its type descriptor, such as `(I)V`.
    pub descriptor: &'a str,
    /// Whether it is public.
    pub is_public: bool,
    /// The length of its bytecode, if it is a method with a body.
    pub code_size: Option<u32>,
}

/// A field or method that a class refers to.
#[derive(Debug)]
pub struct UsedMember<'a> {
    /// The class that is asked for the member, which may inherit it.
    pub owner: &'a Text<'a>,
    /// The member's name.
    pub name: &'a str,
    /// The member's type descriptor, or the reason that it cannot be read.
    pub descriptor: Result<&'a str>,
}

impl<'a> Outline<'a> {
    /// Reads a class file of any version. The other methods report a bad index when they meet one.
    pub fn read(bytes: &'a [u8]) -> Result<Outline<'a>> {
        let raw = RawClass::read(bytes)?;
        let mut texts = Vec::with_capacity(raw.constants.len());
        for constant in &raw.constants {
            texts.push(match *constant {
                RawConstant::Bytes(pool::TEXT, bytes) => Some(Text::decode(bytes)?),
                RawConstant::Handle(kind, _) => pool::handle_opcode(kind).and(Ok(None))?,
                _ => None,
            });
        }
        let outline = Outline { raw, texts };
        let members = outline.raw.fields.iter().chain(&outline.raw.methods);
        for attributes in members.map(|it| &it.attributes).chain([&outline.raw.attributes]) {
            outline.code_size(attributes)?;
        }
        Ok(outline)
    }

    /// The Java release that the class was compiled for, such as 17.
    pub fn java_release(&self) -> u16 {
        self.raw.major_version.saturating_sub(44).max(1)
    }

    /// Whether the class is public.
    pub fn is_public(&self) -> bool {
        self.raw.access & PUBLIC != 0
    }

    /// Whether the class is abstract or an interface.
    pub fn is_abstract(&self) -> bool {
        self.raw.access & (ABSTRACT | INTERFACE) != 0
    }

    /// The name that the class gives itself.
    pub fn name(&self) -> Result<&Text<'a>> {
        self.class(self.raw.name)
    }

    /// The superclass, if there is one, and the interfaces, in the order of the constant pool.
    pub fn parents(&self) -> impl Iterator<Item = Result<&Text<'a>>> {
        let all = self.raw.interfaces.iter().copied().chain([self.raw.superclass]);
        let indexes: BTreeSet<_> = all.filter(|&index| index != 0).collect();
        indexes.into_iter().map(|index| self.class(index))
    }

    /// The fields that the class declares.
    pub fn fields(&self) -> impl Iterator<Item = Result<DeclaredMember<'_>>> {
        self.raw.fields.iter().map(|field| self.declared(field))
    }

    /// The methods that the class declares, with its constructors and its static initialiser.
    pub fn methods(&self) -> impl Iterator<Item = Result<DeclaredMember<'_>>> {
        self.raw.methods.iter().map(|method| self.declared(method))
    }

    /// The classes in the constant pool. An array type is given as its descriptor, such as `[I`.
    pub fn classes_used(&self) -> impl Iterator<Item = Result<&Text<'a>>> {
        let mut seen = vec![false; self.texts.len()];
        self.raw.constants.iter().filter_map(move |constant| {
            let &RawConstant::OneIndex(pool::CLASS, name) = constant else { return None };
            let was_seen = seen.get_mut(usize::from(name)).map(|it| std::mem::replace(it, true));
            (was_seen != Some(true)).then(|| self.text(name))
        })
    }

    /// The fields and methods in the constant pool.
    pub fn members_used(&self) -> impl Iterator<Item = Result<UsedMember<'_>>> {
        self.raw.constants.iter().filter_map(|constant| match *constant {
            RawConstant::TwoIndexes(pool::FIELD..=pool::INTERFACE_METHOD, class, member) => {
                Some(self.used(class, member))
            }
            _ => None,
        })
    }

    /// The string literals.
    pub fn literals(&self) -> impl Iterator<Item = Result<&Text<'a>>> {
        let indexes = self.raw.constants.iter().filter_map(|constant| match *constant {
            RawConstant::OneIndex(pool::STRING, text) => Some(text),
            _ => None,
        });
        BTreeSet::from_iter(indexes).into_iter().map(|index| self.text(index))
    }

    /// All the text in the constant pool: names, descriptors and literals.
    pub fn texts(&self) -> impl Iterator<Item = &Text<'a>> {
        self.texts.iter().flatten()
    }

    fn text(&self, index: u16) -> Result<&Text<'a>> {
        self.texts.get(usize::from(index)).and_then(Option::as_ref).ok_or(BAD_INDEX)
    }

    fn class(&self, index: u16) -> Result<&Text<'a>> {
        match self.raw.constants.get(usize::from(index)) {
            Some(&RawConstant::OneIndex(pool::CLASS, name)) => self.text(name),
            _ => Err(BAD_INDEX),
        }
    }

    fn used(&self, class: u16, name_and_type: u16) -> Result<UsedMember<'_>> {
        match self.raw.constants.get(usize::from(name_and_type)) {
            Some(&RawConstant::TwoIndexes(pool::NAME_AND_TYPE, name, descriptor)) => {
                Ok(UsedMember {
                    owner: self.class(class)?,
                    name: self.text(name)?,
                    descriptor: self.text(descriptor).map(|text| &**text),
                })
            }
            _ => Err(BAD_INDEX),
        }
    }

    fn declared(&self, member: &RawMember) -> Result<DeclaredMember<'_>> {
        Ok(DeclaredMember {
            name: self.text(member.name)?,
            descriptor: self.text(member.descriptor)?,
            is_public: member.access & PUBLIC != 0,
            code_size: self.code_size(&member.attributes)?,
        })
    }

    /// The length of the bytecode among these attributes, if there is any.
    fn code_size(&self, attributes: &[RawAttribute]) -> Result<Option<u32>> {
        let mut size = None;
        for attribute in attributes {
            if &**self.text(attribute.name)? == "Code" {
                size = RawCode::read(attribute.bytes)?.instructions.len().try_into().ok();
            }
        }
        Ok(size)
    }
}
