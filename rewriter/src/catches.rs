//! Passes each exception that a robot catches to the shim, since some exceptions make a battle
//! depend on the machine or on the Java.
//!
//! `Caught.see` gets an exception as it is caught, and `Caught.read` when the handler uses it.

use std::collections::HashMap;

use super::class::Class;
use super::class::op::*;

/// How many instructions of a handler are examined. A longer one is assumed to read its exception,
/// and to swallow it.
const MAX_HANDLER_OPS: usize = 2000;

/// What an exception handler catches.
#[derive(Clone, Copy, PartialEq)]
enum HandlerKind {
    /// Anything, as the handler of a `finally` or a `synchronized` does.
    Finally,
    /// An index out of bounds, which does not depend on the machine. Small robots end their hottest
    /// loops this way, so `Caught.see` is left out.
    BadIndex,
    Other,
}

/// Adds the hooks to the class's exception handlers, in each method that has room for them.
pub fn insert(class: &mut Class) {
    let bodies = class.methods.iter_mut().filter_map(|method| method.body.as_mut());
    for body in bodies.filter(|body| !body.handlers.is_empty()) {
        let mut kinds = HashMap::new();
        for handler in &body.handlers {
            let kind = match class.pool.class(handler.catches) {
                Ok(name) if name.ends_with("IndexOutOfBoundsException") => HandlerKind::BadIndex,
                _ if handler.catches == 0 => HandlerKind::Finally,
                _ => HandlerKind::Other,
            };
            let known = kinds.entry(handler.target).or_insert(kind);
            *known = if *known == kind { kind } else { HandlerKind::Other };
        }
        let mut additions: HashMap<_, Vec<_>> = HashMap::new();
        for (index, op) in body.ops.iter().enumerate() {
            if let Op::Label(label) = op
                && let Some(&kind) = kinds.get(label)
            {
                for (skipped, ops) in additions_to(&body.ops[index + 1..], kind) {
                    additions.entry(index + skipped).or_default().extend(ops);
                }
            }
        }
        let mut ops = Vec::new();
        for (index, op) in body.ops.iter().enumerate() {
            ops.push(op.clone());
            ops.extend(additions.remove(&index).into_iter().flatten());
        }
        body.replace_if_it_fits(ops);
    }
}

/// The pieces of code to add to a handler, each with the number of instructions before it.
fn additions_to(handler: &[Op], kind: HandlerKind) -> Vec<(usize, [Op; 2])> {
    let see = || Op::hook("Caught.see", "(Ljava/lang/Throwable;)V");
    let read = || [Op::bare(DUP), Op::hook("Caught.read", "(Ljava/lang/Object;)V")];
    // The meter's call is already at the start of the handler.
    let is_added = |op: &Op| {
        matches!(op, Op::Label(_) | Op::Plain([SIPUSH, ..], _))
            || op.call().is_some_and(|(_, call)| call.owner.starts_with("tankard/"))
    };
    let Some(start) = handler.iter().position(|op| !is_added(op)) else { return Vec::new() };
    let (first, rest) = (&handler[start], &handler[start + 1..]);
    let stored = first.reference_slot(ASTORE);
    if kind == HandlerKind::Finally {
        // The handler of a `finally` covers its own first instruction, and HotSpot does not compile
        // a method that has a call in that range.
        let skipped = start + 1 + usize::from(matches!(rest.first(), Some(Op::Label(_))));
        let load = stored.map(|slot| Op::local(ILOAD, "Ljava/lang/Throwable;", slot));
        return load
            .filter(|_| may_swallow(rest))
            .map(|it| (skipped, [it, see()]))
            .into_iter()
            .collect();
    }
    let mut added =
        Vec::from_iter((kind == HandlerKind::Other).then(|| (0, [Op::bare(DUP), see()])));
    match stored.and_then(|slot| places_read(slot, rest)) {
        Some(places) => added.extend(places.into_iter().map(|at| (start + 2 + at, read()))),
        None if matches!(first, Op::Plain([POP, ..], _)) => {}
        None => added.push((0, read())),
    }
    added
}

/// The indexes at which the code loads this variable for more than printing its stack trace, or
/// `None` if the code is too long to tell.
fn places_read(slot: u16, code: &[Op]) -> Option<Vec<usize>> {
    let scope = code.iter().take_while(|op| op.reference_slot(ASTORE) != Some(slot));
    let scope = &code[..scope.take(MAX_HANDLER_OPS).count()];
    let is_printing = |op: &Op| {
        op.call().is_some_and(|(_, it)| (&*it.name, &*it.descriptor) == ("printStackTrace", "()V"))
    };
    let is_reading = |&at: &usize| {
        scope[at].reference_slot(ALOAD) == Some(slot) && !scope.get(at + 1).is_some_and(is_printing)
    };
    let places = (0..scope.len()).filter(is_reading).collect();
    (scope.len() < MAX_HANDLER_OPS).then_some(places)
}

/// Whether a `finally` can end in some other way than by throwing.
fn may_swallow(code: &[Op]) -> bool {
    let straight = code.iter().take_while(|op| !matches!(op, Op::Plain([ATHROW, ..], _)));
    straight.enumerate().any(|(at, op)| {
        at > MAX_HANDLER_OPS
            || matches!(op, Op::Jump(..) | Op::Switch(_) | Op::Plain([IRETURN..=RETURN, ..], _))
    })
}
