//! Keeps robots warm: makes their statics resettable, so that their classes and compiled code can
//! serve another battle.
//!
//! The JVM runs a class's initialiser once. Where it must run in every battle, it becomes an
//! ordinary method. The first battle goes through the same code as the later ones.
//!
//! A guard is a call that runs such an initialiser, unless this battle has done so. A holder is a
//! new class that takes over an interface's statics, since an interface's fields cannot be assigned
//! again.

mod guards;
mod purity;
mod reset;

use super::class::op::*;
use super::class::pool::{self, Constant};
use super::class::{Class, FINAL, INITIALISER, INTERFACE, Member, Result, STATIC};
use super::class_set::ClassSet;
use super::rules;

/// How a class gets back to the state that a new class loader would give it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reset {
    /// The class has no statics that can change, so the JIT may go on treating them as constants.
    Never,
    /// The initialiser is pure, so it runs between battles and uses of the class need no guard.
    Early,
    /// The initialiser runs on the class's first use in each battle, just when the JVM would run
    /// it.
    OnFirstUse,
}

/// How each of a robot's classes is reset between battles.
pub struct ResetPlan<'a> {
    class_set: &'a ClassSet,
    resets: Vec<Reset>,
}

impl<'a> ResetPlan<'a> {
    /// Chooses how to reset each class. Fails, with the reason, if the robot is cold: its classes
    /// must be loaded anew for each battle.
    pub fn new(class_set: &'a ClassSet) -> Result<ResetPlan<'a>> {
        class_set.classes.iter().try_for_each(|class| check_resettable(class_set, class))?;
        let pure = purity::pure_initialisers(class_set);
        let colors_are_values =
            class_set.classes.iter().all(|it| &*it.superclass != "java/awt/Color");
        let resets = class_set.classes.iter().zip(pure).map(|(class, pure)| {
            let mut statics = class.fields.iter().filter(|field| is_assigned_static(field));
            if !pure {
                Reset::OnFirstUse
            } else if statics.all(|field| is_immutable(field, colors_are_values)) {
                Reset::Never
            } else {
                Reset::Early
            }
        });
        Ok(ResetPlan { class_set, resets: resets.collect() })
    }

    /// Adds the guards and the reset methods to `class`, a copy of the class at `index`. Returns
    /// its holder, if it needs one.
    pub fn apply(&self, index: usize, class: &mut Class) -> Result<Option<Class>> {
        guards::insert(self, index, class)?;
        let reset = self.resets[index];
        if self.has_holder(index) {
            let mut holder = reset::split_off_holder(class)?;
            reset::add_methods(&mut holder, reset, None);
            return Ok(Some(holder));
        }
        let parent =
            self.class_set.find(&class.superclass).filter(|&parent| self.needs_guard(parent));
        let parent = parent.map(|parent| guards::guard(&self.class_set.classes[parent].name));
        reset::add_methods(class, reset, parent);
        Ok(None)
    }

    fn has_holder(&self, class: usize) -> bool {
        self.class_set.classes[class].is(INTERFACE) && self.resets[class] != Reset::Never
    }

    /// Whether a use of the class may have to run an initialiser, its own or a superclass's.
    fn needs_guard(&self, class: usize) -> bool {
        self.class_set.with_superclasses(class).any(|c| self.resets[c] == Reset::OnFirstUse)
    }
}

/// Whether the field is a static that code assigns, as opposed to a compile-time constant.
fn is_assigned_static(field: &Member) -> bool {
    field.is(STATIC) && !(field.is(FINAL) && field.constant_value().is_some())
}

/// Whether the field is final, and holds a value that cannot change. A robot's own subclass of
/// `Color` could.
fn is_immutable(field: &Member, colors_are_values: bool) -> bool {
    let descriptor = &*field.descriptor;
    let is_value = descriptor.len() == 1
        || descriptor == "Ljava/lang/String;"
        || colors_are_values && descriptor == "Ljava/awt/Color;";
    field.is(FINAL) && is_value
}

/// Fails if the class could keep state, or reach statics, in a way that the rewriter cannot see.
fn check_resettable(class_set: &ClassSet, class: &Class) -> Result<()> {
    for reference in class.pool.references().filter(|reference| reference.tag != pool::FIELD) {
        if rules::find_rule(class_set, INVOKEVIRTUAL, reference).is_some_and(|it| it.rule.cold) {
            return Err("it uses threads or reflection");
        }
    }
    for constant in &class.pool.constants {
        match *constant {
            Constant::TwoIndexes(pool::DYNAMIC, ..) => return Err("it has a dynamic constant"),
            Constant::Handle(kind, _)
                if matches!(pool::handle_opcode(kind)?, GETSTATIC | PUTSTATIC) =>
            {
                return Err("it has a handle on a static field");
            }
            _ => {}
        }
    }
    for (handle, _) in &class.bootstraps {
        if let Constant::Handle(_, method) = class.pool.get(*handle)?
            && !class.pool.reference(*method)?.owner.starts_with("java/lang/")
        {
            return Err("it links call sites itself");
        }
    }
    for method in &class.methods {
        let is_initialiser = &*method.name == INITIALISER;
        if is_initialiser && (method.body.is_none() || &*method.descriptor != "()V") {
            return Err("it has a malformed initialiser");
        }
        for op in method.body.iter().flat_map(|body| &body.ops) {
            if let Op::Member(PUTSTATIC, reference) = op
                && let Some((c, f)) = class_set.field(reference)
                && let (owner, field) = (&class_set.classes[c], &class_set.classes[c].fields[f])
                && field.is(FINAL)
                && !(is_initialiser && owner.name == class.name && is_assigned_static(field))
            {
                return Err("it assigns a final field outside its initialiser");
            }
        }
    }
    Ok(())
}
