//! All of a robot's classes together: what inherits from what, and which member a reference means.

use std::collections::HashMap;

use super::class::op::{INVOKESPECIAL, INVOKESTATIC};
use super::class::pool::Reference;
use super::class::{Class, INTERFACE, Member, Name, STATIC};

/// The most ancestors that a class may have. No real class comes near it, and it keeps the analysis
/// linear.
const MAX_ANCESTORS: usize = 200;

/// A field or method: its class's index in the [`ClassSet`], and its own index in that class.
pub type MemberId = (usize, usize);

/// The classes of a robot and its libraries, as they were before rewriting.
///
/// These are the robot's "own" classes, and each is known by its index. Those of the JDK and the
/// API are "external".
pub struct ClassSet {
    pub classes: Vec<Class>,
    by_name: HashMap<Name, usize>,
    /// For each class, its name and its ancestors', or `None` if it has too many.
    ancestries: Vec<Option<Vec<Name>>>,
    /// Each field's index in its class, by the class's index, the name and the descriptor.
    fields: HashMap<(usize, Name, Name), usize>,
    /// The same for methods.
    methods: HashMap<(usize, Name, Name), usize>,
    /// The instance methods of all classes, by name and descriptor.
    instance_methods: HashMap<(Name, Name), Vec<MemberId>>,
}

impl ClassSet {
    pub fn new(classes: Vec<Class>) -> ClassSet {
        let index = |members: fn(&Class) -> &Vec<Member>| {
            let all = classes.iter().enumerate().flat_map(|(c, class)| {
                let members = members(class).iter().enumerate();
                members.map(move |(m, it)| ((c, it.name.clone(), it.descriptor.clone()), m))
            });
            all.collect::<HashMap<_, _>>()
        };
        let (fields, methods) = (index(|class| &class.fields), index(|class| &class.methods));
        let mut instance_methods = HashMap::<_, Vec<_>>::new();
        for ((c, name, descriptor), &m) in &methods {
            if !classes[*c].methods[m].is(STATIC) {
                instance_methods
                    .entry((name.clone(), descriptor.clone()))
                    .or_default()
                    .push((*c, m));
            }
        }
        let by_name = classes.iter().map(|class| class.name.clone()).zip(0..).collect();
        let mut class_set = ClassSet {
            classes,
            by_name,
            ancestries: Vec::new(),
            fields,
            methods,
            instance_methods,
        };
        class_set.ancestries = class_set
            .classes
            .iter()
            .map(|class| class_set.collect_ancestors(&class.name))
            .collect();
        class_set
    }

    fn collect_ancestors(&self, name: &Name) -> Option<Vec<Name>> {
        let mut ancestry = Vec::new();
        let mut pending = vec![name];
        while let Some(name) = pending.pop() {
            if ancestry.contains(name) {
                continue;
            }
            if let Some(class) = self.find(name).map(|c| &self.classes[c]) {
                pending.push(&class.superclass);
                pending.extend(class.interfaces.iter().rev());
            }
            ancestry.push(name.clone());
            if ancestry.len() > MAX_ANCESTORS {
                return None;
            }
        }
        Some(ancestry)
    }

    /// The index of the class with this name, if it is one of the robot's own.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.by_name.get(name).copied()
    }

    /// The class and all that it extends or implements, in the order in which fields are looked up.
    /// Empty for a class with too many ancestors, which must be refused.
    pub fn with_ancestors(&self, class: usize) -> &[Name] {
        self.ancestries[class].as_deref().unwrap_or_default()
    }

    /// The class's ancestors in the JDK and the API, as far as its own classes name them.
    pub fn external_ancestors(&self, class: usize) -> impl Iterator<Item = &Name> {
        self.with_ancestors(class).iter().filter(|name| self.find(name).is_none())
    }

    /// The class and its superclasses, as far as they are the robot's own.
    pub fn with_superclasses(&self, class: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(class), |&c| self.find(&self.classes[c].superclass))
            .take(MAX_ANCESTORS)
    }

    /// The robot's own field that the reference resolves to.
    pub fn field(&self, reference: &Reference) -> Option<MemberId> {
        let ancestry = self.with_ancestors(self.find(&reference.owner)?);
        declared(&self.fields, ancestry.iter().filter_map(|name| self.find(name)), reference)
    }

    /// The robot's own method that the named class declares or inherits from a superclass.
    pub fn method(&self, reference: &Reference) -> Option<MemberId> {
        declared(&self.methods, self.with_superclasses(self.find(&reference.owner)?), reference)
    }

    /// Whether the call is sure to stay within the robot's own code. A call to an interface's
    /// method is not, since a class can implement it with one that it inherits from the JDK.
    pub fn is_own_call(&self, opcode: u8, reference: &Reference) -> bool {
        self.method(reference)
            .is_some_and(|(c, _)| opcode == INVOKESTATIC || !self.classes[c].is(INTERFACE))
    }

    /// The robot's own methods that a call may reach, lambdas aside.
    pub fn targets(&self, opcode: u8, reference: &Reference) -> impl Iterator<Item = MemberId> {
        let (exact, overriding) = match opcode {
            INVOKESTATIC | INVOKESPECIAL => (self.method(reference), None),
            _ => {
                let signature = (reference.name.clone(), reference.descriptor.clone());
                (None, self.instance_methods.get(&signature))
            }
        };
        exact.into_iter().chain(overriding.into_iter().flatten().copied())
    }
}

/// The member of the reference's name and type in the first of these classes that declares one.
fn declared(
    members: &HashMap<(usize, Name, Name), usize>,
    mut classes: impl Iterator<Item = usize>,
    reference: &Reference,
) -> Option<MemberId> {
    let Reference { name, descriptor, .. } = reference;
    classes.find_map(|c| Some((c, *members.get(&(c, name.clone(), descriptor.clone()))?)))
}
