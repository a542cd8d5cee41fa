//! Lets classes serve another battle, and so keep their compiled code, by resetting their statics.
//!
//! The JVM runs a class's initialiser once. Where it must run in every battle, it becomes an
//! ordinary method. The first battle goes through the same code as the later ones.

mod guards;
mod purity;
mod reset;

use super::class::op::*;
use super::class::pool::{self, Constant};
use super::class::{Class, FINAL, INITIALISER, INTERFACE, Member, Result, STATIC};
use super::program::Program;
use super::rules;

/// How a class gets back to the state that a new class loader would give it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reset {
    /// It has no statics that can change, so the JIT may go on treating them as constants.
    Never,
    /// Nothing can tell when its initialiser runs, so it runs between battles and uses need no guard.
    Early,
    /// Its initialiser runs on first use in each battle, just when the JVM would run it.
    OnFirstUse,
}

pub struct Plan<'a> {
    program: &'a Program,
    resets: Vec<Reset>,
}

impl<'a> Plan<'a> {
    /// Fails, with the reason, if the program needs a new class loader for each battle.
    pub fn new(program: &'a Program) -> Result<Plan<'a>> {
        program.classes.iter().try_for_each(|class| check_resettable(program, class))?;
        let timeless = purity::timeless_initialisers(program);
        let resets = program.classes.iter().zip(timeless).map(|(class, timeless)| {
            if !timeless {
                Reset::OnFirstUse
            } else if class.fields.iter().all(|field| !is_state(field) || is_immutable(field)) {
                Reset::Never
            } else {
                Reset::Early
            }
        });
        Ok(Plan { program, resets: resets.collect() })
    }

    /// Changes the copy of the class at `index`. An interface's fields cannot be assigned again, so
    /// they move to a new class, which is returned.
    pub fn apply(&self, index: usize, class: &mut Class) -> Result<Option<Class>> {
        guards::insert(self, index, class)?;
        let reset = self.resets[index];
        if self.has_holder(index) {
            let mut holder = reset::split_off_holder(class)?;
            reset::add_methods(&mut holder, reset, None);
            return Ok(Some(holder));
        }
        let parent =
            self.program.find(&class.superclass).filter(|&parent| self.needs_guard(parent));
        let parent = parent.map(|parent| guards::guard(&self.program.classes[parent].name));
        reset::add_methods(class, reset, parent);
        Ok(None)
    }

    fn has_holder(&self, class: usize) -> bool {
        self.program.classes[class].is(INTERFACE) && self.resets[class] != Reset::Never
    }

    /// Whether a use of the class may have to run an initialiser, its own or a superclass's.
    fn needs_guard(&self, class: usize) -> bool {
        self.program.chain(class).any(|c| self.resets[c] == Reset::OnFirstUse)
    }
}

/// Whether the field is a static that code assigns.
fn is_state(field: &Member) -> bool {
    field.is(STATIC) && !(field.is(FINAL) && field.constant_value().is_some())
}

fn is_immutable(field: &Member) -> bool {
    let descriptor = &*field.descriptor;
    let is_value =
        descriptor.len() == 1 || matches!(descriptor, "Ljava/lang/String;" | "Ljava/awt/Color;");
    field.is(FINAL) && is_value
}

/// Looks for ways in which a class could keep state, or reach statics, out of the rewriter's sight.
fn check_resettable(program: &Program, class: &Class) -> Result<()> {
    for reference in class.pool.references().filter(|reference| reference.tag != pool::FIELD) {
        if rules::judge(program, INVOKEVIRTUAL, reference).is_some_and(|it| it.rule.cold) {
            return Err("it uses threads or reflection");
        }
    }
    for constant in &class.pool.constants {
        match *constant {
            Constant::Two(pool::DYNAMIC, ..) => return Err("it has a dynamic constant"),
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
                && let Some((c, f)) = program.field(reference)
                && let (owner, field) = (&program.classes[c], &program.classes[c].fields[f])
                && field.is(FINAL)
                && !(is_initialiser && owner.name == class.name && is_state(field))
            {
                return Err("it assigns a final field outside its initialiser");
            }
        }
    }
    Ok(())
}
