//! Shows the shim each exception that a robot catches, since some of them make a battle depend on
//! the machine or on the Java.

use std::collections::HashMap;

use super::class::Class;
use super::class::op::*;

/// A handler that is longer than this is taken to read its exception, and to swallow it.
const MAX_HANDLER_OPS: usize = 2000;

/// What a handler is for.
#[derive(Clone, Copy, PartialEq)]
enum Catches {
    Finally,
    /// Small robots end their hottest loops with these, which tell nothing of the machine.
    BadIndex,
    Other,
}

pub fn insert(class: &mut Class) {
    let bodies = class.methods.iter_mut().filter_map(|method| method.body.as_mut());
    for body in bodies.filter(|body| !body.handlers.is_empty()) {
        let mut kinds = HashMap::new();
        for handler in &body.handlers {
            let kind = match class.pool.class(handler.catches) {
                Ok(name) if name.ends_with("IndexOutOfBoundsException") => Catches::BadIndex,
                _ if handler.catches == 0 => Catches::Finally,
                _ => Catches::Other,
            };
            let known = kinds.entry(handler.target).or_insert(kind);
            *known = if *known == kind { kind } else { Catches::Other };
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

/// The code to add to a handler, each piece with how many instructions come before it.
fn additions_to(handler: &[Op], kind: Catches) -> Vec<(usize, [Op; 2])> {
    let see = || Op::hook("Caught.see", "(Ljava/lang/Throwable;)V");
    let read = || [Op::bare(DUP), Op::hook("Caught.read", "(Ljava/lang/Object;)V")];
    // The meter has put its own call first.
    let is_added = |op: &Op| {
        matches!(op, Op::Label(_) | Op::Plain([SIPUSH, ..], _))
            || op.call().is_some_and(|(_, call)| call.owner.starts_with("tankard/"))
    };
    let Some(start) = handler.iter().position(|op| !is_added(op)) else { return Vec::new() };
    let (first, rest) = (&handler[start], &handler[start + 1..]);
    let stored = first.reference_slot(ASTORE);
    if kind == Catches::Finally {
        // It covers its own first instruction, and HotSpot compiles no call in that range.
        let skipped = start + 1 + usize::from(matches!(rest.first(), Some(Op::Label(_))));
        let load = stored.map(|slot| Op::local(ILOAD, "Ljava/lang/Throwable;", slot));
        return load
            .filter(|_| may_swallow(rest))
            .map(|it| (skipped, [it, see()]))
            .into_iter()
            .collect();
    }
    let mut added = Vec::from_iter((kind == Catches::Other).then(|| (0, [Op::bare(DUP), see()])));
    match stored.and_then(|slot| readings(slot, rest)) {
        Some(places) => added.extend(places.into_iter().map(|at| (start + 2 + at, read()))),
        None if matches!(first, Op::Plain([POP, ..], _)) => {}
        None => added.push((0, read())),
    }
    added
}

/// Where the code loads this variable for more than printing it, unless it is too long to tell.
fn readings(slot: u16, code: &[Op]) -> Option<Vec<usize>> {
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
