//! Inserts the guards that run initialisers at the moments that section 5.5 of the JVM
//! specification gives.

use std::collections::HashSet;

use super::reset::{GUARD, holder_name};
use super::{ResetPlan, is_assigned_static};
use crate::class::op::*;
use crate::class::pool::Reference;
use crate::class::{CONSTRUCTOR, Class, INITIALISER, Name, PRIVATE, PUBLIC, Result, STATIC};

/// The call that initialises a class, unless this battle has done so. A class inherits its
/// superclass's guard.
pub fn guard(class: &str) -> Op {
    Op::call_static(class, GUARD, "()V")
}

/// Inserts a guard wherever the code of `class`, a copy of the class at `index`, may be a class's
/// first use.
pub fn insert(plan: &ResetPlan, index: usize, class: &mut Class) -> Result<()> {
    // Code runs only once its own class and the superclasses have begun to initialise.
    let started: Vec<_> = plan.class_set.with_superclasses(index).collect();
    let in_nest = class.attribute("NestHost").or(class.attribute("NestMembers")).is_some();
    for method in &mut class.methods {
        let is_entry_point = (method.is(STATIC) || &*method.name == CONSTRUCTOR)
            && &*method.name != INITIALISER
            && (in_nest || !method.is(PRIVATE) || !method.is(STATIC));
        let Some(body) = &mut method.body else { continue };
        // Guarding the callee also covers reflection and method references.
        let mut ops =
            Vec::from_iter((is_entry_point && plan.needs_guard(index)).then(|| guard(&class.name)));
        let targets = body.ops.iter().flat_map(Op::targets);
        let joins: HashSet<_> = targets.chain(body.handlers.iter().map(|it| it.target)).collect();
        let mut guarded = HashSet::new();
        for mut op in std::mem::take(&mut body.ops) {
            let used = match &op {
                Op::Label(label) if joins.contains(label) => {
                    guarded.clear();
                    None
                }
                // `new` initialises before the constructor's arguments are worked out.
                Op::New(created, _) => {
                    let name = class.pool.class(*created)?;
                    plan.class_set.find(&name).map(|used| (used, name))
                }
                Op::Member(GETSTATIC | PUTSTATIC, _) => static_access(plan, &class.name, &mut op)?,
                _ => None,
            };
            if let Some((used, name)) = used
                && plan.needs_guard(used)
                && !started.contains(&used)
                && guarded.insert(used)
            {
                ops.push(guard(&name));
            }
            ops.push(op);
        }
        body.ops = ops;
    }
    Ok(())
}

/// Points a static field's access at a holder if the field has moved there. Returns the class that
/// the access initialises, and the name by which the class `from` can call its guard.
fn static_access(plan: &ResetPlan, from: &str, op: &mut Op) -> Result<Option<(usize, Name)>> {
    let Op::Member(_, reference) = op else { return Ok(None) };
    let Some((c, f)) = plan.class_set.field(reference) else { return Ok(None) };
    let owner = &plan.class_set.classes[c];
    if plan.has_holder(c) {
        let holder = holder_name(&owner.name);
        if is_assigned_static(&owner.fields[f]) {
            *reference =
                Reference::new(reference.tag, &holder, &reference.name, &reference.descriptor);
        }
        return Ok(Some((c, holder)));
    }
    if owner.is(PUBLIC) || package(&owner.name) == package(from) || !plan.needs_guard(c) {
        return Ok(Some((c, owner.name.clone())));
    }
    Err("it uses a static field of a class that it cannot name")
}

fn package(class: &str) -> &str {
    class.rsplit_once('/').map_or("", |(package, _)| package)
}
