//! What finding and checking robots needs to know of one class file.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use tankard_rewriter::{Concern, Outline, UsedMember, concern};

use crate::class_path::is_jdk_or_classic;
use crate::jdk::AddedMember;
use crate::paths::{dotted, slashed};

/// The methods of classic's API that lead to the data folder.
const DATA_METHODS: [&str; 3] = ["getDataFile", "getDataDirectory", "getDataQuotaAvailable"];

/// A result whose error says how a class is damaged.
type Result<T> = std::result::Result<T, &'static str>;

/// The facts that are kept about one class file. Class names have slashes, as in `a/B`.
#[derive(Debug)]
pub(crate) struct ClassSummary {
    pub name: Arc<str>,
    /// The Java release that the class was compiled for.
    pub java_release: u16,
    pub is_public: bool,
    pub is_abstract: bool,
    pub has_public_empty_constructor: bool,
    /// Its superclass and interfaces.
    pub parents: Vec<Arc<str>>,
    /// Every class in its constant pool. An array type is listed as its element.
    pub references: Vec<Arc<str>>,
    /// Whether it mentions the data folder or classic's file streams.
    pub uses_data_files: bool,
    /// Each reason to warn of the class, with the first few members that it uses for that reason.
    pub concerns: BTreeMap<Concern, BTreeSet<String>>,
    /// The members it uses that may be among the JDK's newer ones, each with the class that is
    /// asked for it.
    pub jdk_members_used: Vec<(Arc<str>, &'static AddedMember)>,
    /// Its own methods and fields that have the name and type of such a member.
    pub jdk_members_declared: BTreeSet<&'static AddedMember>,
    /// The name and bytecode length of each method that has a body.
    pub methods: Vec<(Arc<str>, u32)>,
}

/// The most members that a warning names.
pub(crate) const MAX_MEMBERS_NAMED: usize = 5;

impl ClassSummary {
    fn add_concern(&mut self, concern: Concern, member: impl FnOnce() -> String) {
        let members = self.concerns.entry(concern).or_default();
        if members.len() < MAX_MEMBERS_NAMED {
            members.insert(format!("{:.200}", member()));
        }
    }

    pub fn parse(bytes: &[u8]) -> Result<ClassSummary> {
        let outline = Outline::read(bytes)?;
        let mut class = ClassSummary {
            name: outline.name()?.to_shared(),
            java_release: outline.java_release(),
            is_public: outline.is_public(),
            is_abstract: outline.is_abstract(),
            has_public_empty_constructor: false,
            parents: outline.parents().map(|it| Ok(it?.to_shared())).collect::<Result<_>>()?,
            references: Vec::new(),
            uses_data_files: false,
            concerns: BTreeMap::new(),
            jdk_members_used: Vec::new(),
            jdk_members_declared: BTreeSet::new(),
            methods: Vec::new(),
        };
        class.add_declared_members(&outline)?;
        class.add_used_classes(&outline)?;
        class.add_used_members(&outline)?;
        Ok(class)
    }

    /// The summed bytecode length of the class's methods.
    pub fn codesize(&self) -> u64 {
        self.methods.iter().map(|&(_, size)| u64::from(size)).sum()
    }

    fn add_declared_members(&mut self, outline: &Outline) -> Result<()> {
        for field in outline.fields().flatten() {
            self.jdk_members_declared.extend(AddedMember::find(field.name, field.descriptor));
        }
        for method in outline.methods() {
            let method = method?;
            self.jdk_members_declared.extend(AddedMember::find(method.name, method.descriptor));
            self.has_public_empty_constructor |=
                method.is_public && (&**method.name, method.descriptor) == ("<init>", "()V");
            self.methods.extend(method.code_size.map(|size| (method.name.to_shared(), size)));
        }
        Ok(())
    }

    fn add_used_classes(&mut self, outline: &Outline) -> Result<()> {
        for name in outline.classes_used() {
            let name = name?;
            self.uses_data_files |= name.starts_with("robocode/RobocodeFile");
            if !name.starts_with('[') {
                self.references.push(name.to_shared());
            } else if let Some(element) = name.trim_start_matches('[').strip_prefix('L') {
                self.references.push(element.trim_end_matches(';').into());
            }
        }
        Ok(())
    }

    fn add_used_members(&mut self, outline: &Outline) -> Result<()> {
        let mut loads_by_name = false;
        for member in outline.members_used() {
            let UsedMember { owner, name, descriptor } = member?;
            self.uses_data_files |= DATA_METHODS.contains(&name);
            loads_by_name |= matches!(name, "forName" | "loadClass");
            if is_jdk_or_classic(owner)
                && let Some(concern) = concern(owner, name, descriptor?)
            {
                self.add_concern(concern, || format!("{}.{name}", dotted(owner)));
            }
            if let Some(added) = descriptor.ok().and_then(|it| AddedMember::find(name, it)) {
                self.jdk_members_used.push((owner.to_shared(), added));
            }
        }
        if loads_by_name { self.add_denied_literals(outline) } else { Ok(()) }
    }

    /// Notes a string literal that names a denied class, which reflection may then load.
    fn add_denied_literals(&mut self, outline: &Outline) -> Result<()> {
        for literal in outline.literals() {
            let name: &str = literal?;
            let path = slashed(name);
            let is_class =
                path.rsplit('/').next().is_some_and(|it| it.starts_with(char::is_uppercase));
            if is_class
                && is_jdk_or_classic(&path)
                && concern(&path, "", "") == Some(Concern::Denied)
            {
                let how = || format!("{name} by reflection");
                self.add_concern(Concern::Denied, how);
            }
        }
        Ok(())
    }
}

/// Every string in a class file: names, type descriptors and literals. A damaged file has none.
pub(crate) fn strings(bytes: &[u8]) -> Vec<String> {
    Outline::read(bytes).iter().flat_map(Outline::texts).map(|text| text.to_string()).collect()
}
