//! Reads, edits and writes class files of any version.
//!
//! [`raw`] is the parser. [`Class`] decodes all that it finds, into a form that can be edited and
//! written again. [`outline`] decodes only names.

mod assemble;
pub mod body;
pub mod bytes;
pub mod descriptor;
pub mod frames;
mod layout;
pub mod op;
pub mod outline;
pub mod pool;
pub mod raw;
pub mod text;

use std::rc::Rc;

use body::Body;
use bytes::{Reader, Writer};
use frames::Slot;
use layout::Layout;
use pool::{CLASS, Pool};
use raw::{CLASS_MAGIC, RawAttribute, RawClass, RawMember};

/// A name or a descriptor. Class names have slashes, as in `a/B`.
pub type Name = Rc<str>;

/// A result whose error completes the sentence "The class cannot be loaded because".
pub type Result<T> = std::result::Result<T, &'static str>;

pub const PUBLIC: u16 = 0x1;
pub const PRIVATE: u16 = 0x2;
pub const STATIC: u16 = 0x8;
pub const FINAL: u16 = 0x10;
pub const NATIVE: u16 = 0x100;
pub const INTERFACE: u16 = 0x200;
pub const ABSTRACT: u16 = 0x400;
pub const SYNTHETIC: u16 = 0x1000;

pub const CONSTRUCTOR: &str = "<init>";
pub const INITIALISER: &str = "<clinit>";

const FIRST_VERSION_WITH_FRAMES: u16 = 50;
/// The operand stack that is added to each method. Inserted code never needs more.
const STACK_FOR_INSERTS: u16 = 4;

/// A class file in a form that can be edited.
#[derive(Clone)]
pub struct Class {
    minor_version: u16,
    /// The major version, such as 61 for Java 17.
    pub version: u16,
    pub pool: Pool,
    pub access: u16,
    pub name: Name,
    pub superclass: Name,
    pub interfaces: Vec<Name>,
    pub fields: Vec<Member>,
    pub methods: Vec<Member>,
    pub attributes: Vec<Attribute>,
    /// For each bootstrap method, the pool indexes of its handle and its arguments.
    pub bootstraps: Vec<(u16, Vec<u16>)>,
}

/// A field or method of a [`Class`].
#[derive(Clone)]
pub struct Member {
    pub access: u16,
    pub name: Name,
    pub descriptor: Name,
    /// The decoded `Code` attribute, which is not among `attributes`.
    pub body: Option<Body>,
    pub attributes: Vec<Attribute>,
}

/// An attribute whose contents are copied as they are.
#[derive(Clone)]
pub struct Attribute {
    pub name: Name,
    pub bytes: Vec<u8>,
}

impl Class {
    /// Reads a class, passing all text in its constant pool through `rename`.
    pub fn read(bytes: &[u8], rename: fn(&str) -> Name) -> Result<Class> {
        let raw = RawClass::read(bytes)?;
        let pool = Pool::new(&raw.constants, rename)?;
        let members = |members: &[RawMember]| -> Result<Vec<Member>> {
            members.iter().map(|member| Member::decode(member, &pool, raw.major_version)).collect()
        };
        let mut class = Class {
            minor_version: raw.minor_version,
            version: raw.major_version,
            access: raw.access,
            name: pool.class(raw.name)?,
            superclass: pool.class(raw.superclass)?,
            interfaces: raw.interfaces.iter().map(|&it| pool.class(it)).collect::<Result<_>>()?,
            fields: members(&raw.fields)?,
            methods: members(&raw.methods)?,
            attributes: Attribute::decode_all(&raw.attributes, &pool)?,
            bootstraps: Vec::new(),
            pool,
        };
        if let Some(mut table) = class.attribute("BootstrapMethods") {
            let index = |input: &mut Reader| input.u16().and_then(|i| class.pool.get(i).and(Ok(i)));
            class.bootstraps = table.list(|input| Ok((index(input)?, input.list(index)?)))?;
        }
        Ok(class)
    }

    /// Whether the class has any of these access flags.
    pub fn is(&self, flags: u16) -> bool {
        self.access & flags != 0
    }

    /// The contents of the class's attribute with this name.
    pub fn attribute(&self, name: &str) -> Option<Reader<'_>> {
        Attribute::find(&self.attributes, name)
    }

    /// The index of the static initialiser among the methods.
    pub fn initialiser(&self) -> Option<usize> {
        self.methods.iter().position(|method| &*method.name == INITIALISER)
    }

    pub fn bodies(&mut self) -> impl Iterator<Item = &mut Body> {
        self.methods.iter_mut().filter_map(|method| method.body.as_mut())
    }

    /// Encodes the class file. Fails if the class has outgrown a limit of the format.
    pub fn write(self) -> Result<Vec<u8>> {
        let mut pool = self.pool;
        let mut rest = Vec::new();
        rest.u16(self.access);
        rest.u16(pool.add_named(CLASS, &self.name));
        rest.u16(pool.add_named(CLASS, &self.superclass));
        rest.count(self.interfaces.len())?;
        for interface in &self.interfaces {
            rest.u16(pool.add_named(CLASS, interface));
        }
        for members in [self.fields, self.methods] {
            rest.count(members.len())?;
            for member in members {
                member.write(&self.name, self.version, &mut pool, &mut rest)?;
            }
        }
        Attribute::write_all(&self.attributes, &mut pool, &mut rest)?;

        let mut out = CLASS_MAGIC.to_vec();
        out.u16(self.minor_version);
        out.u16(self.version);
        pool.write(&mut out)?;
        out.append(&mut rest);
        Ok(out)
    }
}

impl Member {
    /// A static field or method that the rewriter adds.
    pub fn synthetic(access: u16, name: &str, descriptor: &str, body: Option<Body>) -> Member {
        let (name, descriptor) = (name.into(), descriptor.into());
        Member { access: access | STATIC | SYNTHETIC, name, descriptor, body, attributes: vec![] }
    }

    /// Whether the member has any of these access flags.
    pub fn is(&self, flags: u16) -> bool {
        self.access & flags != 0
    }

    /// The pool index of the value that a static field has before any code runs.
    pub fn constant_value(&self) -> Option<u16> {
        Attribute::find(&self.attributes, "ConstantValue")?.u16().ok()
    }

    fn decode(raw: &RawMember, pool: &Pool, version: u16) -> Result<Member> {
        let (name, descriptor) = (pool.text(raw.name)?, pool.text(raw.descriptor)?);
        let mut attributes = Attribute::decode_all(&raw.attributes, pool)?;
        let code = attributes.extract_if(.., |attribute| &*attribute.name == "Code").last();
        let has_frames = version >= FIRST_VERSION_WITH_FRAMES;
        let body = code.map(|code| Body::read(&code.bytes, pool, has_frames)).transpose()?;
        Ok(Member { access: raw.access, name, descriptor, body, attributes })
    }

    fn write(
        mut self,
        class: &str,
        version: u16,
        pool: &mut Pool,
        out: &mut Vec<u8>,
    ) -> Result<()> {
        if let Some(mut body) = self.body.take() {
            body.max_stack = body.max_stack.saturating_add(STACK_FOR_INSERTS);
            let layout = Layout::compute(&mut body, || self.first_frame(class, pool))?;
            let has_frames = version >= FIRST_VERSION_WITH_FRAMES;
            let code = assemble::assemble(&body, &layout, pool, has_frames)?;
            self.attributes.push(Attribute::new("Code", code));
        }
        out.u16(self.access);
        out.u16(pool.add_text(&self.name));
        out.u16(pool.add_text(&self.descriptor));
        Attribute::write_all(&self.attributes, pool, out)
    }

    /// The types of a method's local variables on entry: `this` and the parameters.
    fn first_frame(&self, class: &str, pool: &mut Pool) -> Vec<Slot> {
        let this = match &*self.name {
            CONSTRUCTOR => Some(frames::UNCONSTRUCTED_THIS),
            _ if self.is(STATIC) => None,
            _ => Some(Slot::Object(pool.add_named(CLASS, class))),
        };
        let parameters = descriptor::split(&self.descriptor).0;
        this.into_iter().chain(parameters.iter().map(|p| Slot::of_type(p, pool))).collect()
    }
}

impl Attribute {
    pub fn new(name: &str, bytes: Vec<u8>) -> Attribute {
        Attribute { name: name.into(), bytes }
    }

    fn find<'a>(attributes: &'a [Attribute], name: &str) -> Option<Reader<'a>> {
        attributes.iter().find(|found| &*found.name == name).map(|found| Reader(&found.bytes))
    }

    fn decode_all(raw: &[RawAttribute], pool: &Pool) -> Result<Vec<Attribute>> {
        let decode = |raw: &RawAttribute| {
            Ok(Attribute { name: pool.text(raw.name)?, bytes: raw.bytes.to_vec() })
        };
        raw.iter().map(decode).collect()
    }

    fn write_all(attributes: &[Attribute], pool: &mut Pool, out: &mut Vec<u8>) -> Result<()> {
        out.count(attributes.len())?;
        attributes.iter().try_for_each(|attribute| {
            out.u16(pool.add_text(&attribute.name));
            out.block(&attribute.bytes)
        })
    }
}
