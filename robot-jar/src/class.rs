//! The outline of a class file. Instructions are measured but not decoded, which is most of the check's speed.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use ristretto_classfile::byte_reader::ByteReader;
use ristretto_classfile::{Constant, ConstantPool, Error, Result};

use crate::class_path::is_supplied;
use crate::jdk::Member;
use crate::paths::{dotted, slashed};
use tankard_rewriter::{Concern, concern};

pub(crate) const MAGIC: [u8; 4] = [0xCA, 0xFE, 0xBA, 0xBE];
const DATA_METHODS: [&str; 3] = ["getDataFile", "getDataDirectory", "getDataQuotaAvailable"];
const PUBLIC: u16 = 0x0001;
const INTERFACE_OR_ABSTRACT: u16 = 0x0600;

/// Class names here have slashes: `a/B`.
#[derive(Debug)]
pub(crate) struct Class {
    pub name: Arc<str>,
    /// The Java release that it was compiled for.
    pub java: u16,
    pub is_public: bool,
    pub is_abstract: bool,
    pub has_public_empty_constructor: bool,
    /// Its superclass and interfaces.
    pub parents: Vec<Arc<str>>,
    /// Every class in its constant pool, an array standing for its element.
    pub references: Vec<Arc<str>>,
    /// Whether it mentions the data folder or classic's file streams.
    pub uses_data_files: bool,
    /// What the rules for robots warn of, each with the first member that it uses for that.
    pub concerns: BTreeMap<Concern, String>,
    /// What it uses that may be one of the JDK's newer members, with the class that is asked for it.
    pub jdk_members_used: Vec<(Arc<str>, &'static Member)>,
    /// Its own methods and fields that have the name and type of such a member.
    pub jdk_members_declared: BTreeSet<&'static Member>,
    /// The name and bytecode length of each method that has a body.
    pub methods: Vec<(Arc<str>, u32)>,
}

impl Class {
    pub fn parse(bytes: &[u8]) -> std::result::Result<Class, String> {
        match bytes.strip_prefix(&MAGIC) {
            Some(rest) => read(&mut ByteReader::new(rest)).map_err(|cause| cause.to_string()),
            None => Err("it does not start as a class file does".to_owned()),
        }
    }

    pub fn codesize(&self) -> u64 {
        self.methods.iter().map(|&(_, size)| u64::from(size)).sum()
    }
}

/// Every string in a class file: names, type descriptors and literals.
pub(crate) fn strings(bytes: &[u8]) -> Vec<String> {
    let constants = ConstantPool::from_bytes(&mut ByteReader::new(bytes.get(8..).unwrap_or(&[])));
    let text = |constant: &Constant<'_>| match constant {
        Constant::Utf8(text) => Some(text.to_rust_string()),
        _ => None,
    };
    constants.iter().flatten().filter_map(text).collect()
}

fn read(bytes: &mut ByteReader<'_>) -> Result<Class> {
    let (_minor, major) = (bytes.read_u16()?, bytes.read_u16()?);
    let constants = ConstantPool::from_bytes(bytes)?;
    let mut names = Names { constants: &constants, decoded: vec![None; constants.len() + 2] };
    let flags = bytes.read_u16()?;
    let mut class = Class {
        name: names.class(bytes.read_u16()?)?,
        java: major.saturating_sub(44).max(1),
        is_public: flags & PUBLIC != 0,
        is_abstract: flags & INTERFACE_OR_ABSTRACT != 0,
        has_public_empty_constructor: false,
        parents: Vec::new(),
        references: Vec::new(),
        uses_data_files: false,
        concerns: BTreeMap::new(),
        jdk_members_used: Vec::new(),
        jdk_members_declared: BTreeSet::new(),
        methods: Vec::new(),
    };
    let mut parents = BTreeSet::from([bytes.read_u16()?]);
    for _ in 0..bytes.read_u16()? {
        parents.insert(bytes.read_u16()?);
    }
    // Modules and Object have no superclass.
    parents.remove(&0);
    class.parents = parents.into_iter().map(|it| names.class(it)).collect::<Result<_>>()?;
    for _field in 0..bytes.read_u16()? {
        bytes.skip(2)?;
        let (name, descriptor) = (bytes.read_u16()?, bytes.read_u16()?);
        class.jdk_members_declared.extend(jdk_member(&constants, name, descriptor));
        read_attributes(bytes, &constants)?;
    }
    for _method in 0..bytes.read_u16()? {
        let (flags, name) = (bytes.read_u16()?, names.text(bytes.read_u16()?)?);
        let descriptor = constants.try_get_utf8(bytes.read_u16()?)?.as_bytes();
        class.jdk_members_declared.extend(Member::find(name.as_bytes(), descriptor));
        class.has_public_empty_constructor |=
            flags & PUBLIC != 0 && &*name == "<init>" && descriptor == b"()V";
        class.methods.extend(read_attributes(bytes, &constants)?.map(|size| (name, size)));
    }
    read_attributes(bytes, &constants)?;
    read_references(&mut class, &mut names)?;
    class.jdk_members_used = constants.iter().filter_map(|it| jdk_use(it, &mut names)).collect();
    Ok(class)
}

/// Skips a table of attributes, and gives the length of the bytecode if there is any.
fn read_attributes(
    bytes: &mut ByteReader<'_>,
    constants: &ConstantPool<'_>,
) -> Result<Option<u32>> {
    let mut code_length = None;
    for _ in 0..bytes.read_u16()? {
        let name = constants.try_get_utf8(bytes.read_u16()?)?;
        let length = bytes.read_u32()?;
        let mut body = ByteReader::new(bytes.read_bytes(length as usize)?);
        if name.as_bytes() == b"Code" {
            body.skip(4)?;
            let length = body.read_u32()?;
            body.skip(length as usize)?;
            code_length = Some(length);
        }
    }
    Ok(code_length)
}

fn read_references(class: &mut Class, names: &mut Names<'_>) -> Result<()> {
    let (mut seen, mut literals, mut loads_by_name) = (HashSet::new(), BTreeSet::new(), false);
    for constant in names.constants {
        match *constant {
            Constant::Class(index) if seen.insert(index) => {
                let name = names.text(index)?;
                class.uses_data_files |= name.starts_with("robocode/RobocodeFile");
                if !name.starts_with('[') {
                    class.references.push(name);
                } else if let Some(element) = name.trim_start_matches('[').strip_prefix('L') {
                    class.references.push(element.trim_end_matches(';').into());
                }
            }
            Constant::FieldRef { class_index, name_and_type_index }
            | Constant::MethodRef { class_index, name_and_type_index }
            | Constant::InterfaceMethodRef { class_index, name_and_type_index } => {
                let (&name, &descriptor) =
                    names.constants.try_get_name_and_type(name_and_type_index)?;
                let (owner, name) = (names.class(class_index)?, names.text(name)?);
                class.uses_data_files |= DATA_METHODS.contains(&&*name);
                loads_by_name |= matches!(&*name, "forName" | "loadClass");
                if is_supplied(&owner)
                    && let Some(concern) = concern(&owner, &name, &names.text(descriptor)?)
                {
                    class
                        .concerns
                        .entry(concern)
                        .or_insert_with(|| format!("{}.{name}", dotted(&owner)));
                }
            }
            Constant::String(index) => _ = literals.insert(index),
            _ => {}
        }
    }
    for literal in literals.into_iter().filter(|_| loads_by_name) {
        let name = names.text(literal)?;
        let path = slashed(&name);
        let is_class = path.rsplit('/').next().is_some_and(|it| it.starts_with(char::is_uppercase));
        if is_class && is_supplied(&path) && concern(&path, "", "") == Some(Concern::Denied) {
            class
                .concerns
                .entry(Concern::Denied)
                .or_insert_with(|| format!("{name} by reflection"));
        }
    }
    Ok(())
}

fn jdk_use(constant: &Constant<'_>, names: &mut Names<'_>) -> Option<(Arc<str>, &'static Member)> {
    let (Constant::FieldRef { class_index, name_and_type_index }
    | Constant::MethodRef { class_index, name_and_type_index }
    | Constant::InterfaceMethodRef { class_index, name_and_type_index }) = *constant
    else {
        return None;
    };
    let (&name, &descriptor) = names.constants.try_get_name_and_type(name_and_type_index).ok()?;
    let member = jdk_member(names.constants, name, descriptor)?;
    Some((names.class(class_index).ok()?, member))
}

fn jdk_member(constants: &ConstantPool<'_>, name: u16, descriptor: u16) -> Option<&'static Member> {
    let text = |index| Some(constants.try_get_utf8(index).ok()?.as_bytes());
    Member::find(text(name)?, text(descriptor)?)
}

/// Decodes each name once, so that a long one costs no more for being used often.
struct Names<'a> {
    constants: &'a ConstantPool<'a>,
    decoded: Vec<Option<Arc<str>>>,
}

impl Names<'_> {
    fn text(&mut self, index: u16) -> Result<Arc<str>> {
        let raw = self.constants.try_get_utf8(index)?;
        let slot = &mut self.decoded[usize::from(index)];
        Ok(slot.get_or_insert_with(|| raw.to_str_lossy().into()).clone())
    }

    fn class(&mut self, index: u16) -> Result<Arc<str>> {
        match self.constants.try_get(index)? {
            &Constant::Class(name) => self.text(name),
            _ => Err(Error::InvalidConstantPoolIndexType(index)),
        }
    }
}
