//! All of a robot's classes together: what inherits from what, and where a name leads.

use std::collections::HashMap;

use super::class::op::{INVOKESPECIAL, INVOKESTATIC};
use super::class::pool::Reference;
use super::class::{Class, INTERFACE, Member, Name, STATIC};

/// No real class comes near this. It ends cycles and keeps the analysis linear.
const MAX_ANCESTORS: usize = 200;

/// A class's index, and the index of a field or method in it.
pub type MemberId = (usize, usize);

pub struct Program {
    pub classes: Vec<Class>,
    by_name: HashMap<Name, usize>,
    /// Each class and all that it extends or implements, in the order that fields are looked up.
    lineages: Vec<Option<Vec<Name>>>,
    fields: HashMap<(usize, Name, Name), usize>,
    methods: HashMap<(usize, Name, Name), usize>,
    instance_methods: HashMap<(Name, Name), Vec<MemberId>>,
}

impl Program {
    pub fn new(classes: Vec<Class>) -> Program {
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
        let mut program =
            Program { classes, by_name, lineages: Vec::new(), fields, methods, instance_methods };
        program.lineages = program.classes.iter().map(|class| program.trace(&class.name)).collect();
        program
    }

    fn trace(&self, name: &Name) -> Option<Vec<Name>> {
        let mut lineage = Vec::new();
        let mut pending = vec![name];
        while let Some(name) = pending.pop() {
            if lineage.contains(name) {
                continue;
            }
            if let Some(class) = self.find(name).map(|c| &self.classes[c]) {
                pending.push(&class.superclass);
                pending.extend(class.interfaces.iter().rev());
            }
            lineage.push(name.clone());
            if lineage.len() > MAX_ANCESTORS {
                return None;
            }
        }
        Some(lineage)
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.by_name.get(name).copied()
    }

    /// Empty for a class with too many ancestors, which must be refused.
    pub fn lineage(&self, class: usize) -> &[Name] {
        self.lineages[class].as_deref().unwrap_or_default()
    }

    /// The ancestors that the robot does not bring: the JDK's and the API's.
    pub fn foreign_ancestors(&self, class: usize) -> impl Iterator<Item = &Name> {
        self.lineage(class).iter().filter(|name| self.find(name).is_none())
    }

    /// The class and its superclasses, as far as they are the robot's own.
    pub fn chain(&self, class: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(class), |&c| self.find(&self.classes[c].superclass))
            .take(MAX_ANCESTORS)
    }

    pub fn field(&self, reference: &Reference) -> Option<MemberId> {
        let lineage = self.lineage(self.find(&reference.owner)?);
        declared(&self.fields, lineage.iter().filter_map(|name| self.find(name)), reference)
    }

    /// The robot's own method that the named class declares or inherits from a superclass.
    pub fn method(&self, reference: &Reference) -> Option<MemberId> {
        declared(&self.methods, self.chain(self.find(&reference.owner)?), reference)
    }

    /// Whether the call is sure to stay within the robot's own code. An interface's method is not,
    /// since a class can implement it with one that it inherits from the JDK.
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

fn declared(
    members: &HashMap<(usize, Name, Name), usize>,
    mut classes: impl Iterator<Item = usize>,
    reference: &Reference,
) -> Option<MemberId> {
    let Reference { name, descriptor, .. } = reference;
    classes.find_map(|c| Some((c, *members.get(&(c, name.clone(), descriptor.clone()))?)))
}
