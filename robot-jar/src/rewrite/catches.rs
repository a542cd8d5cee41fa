//! Shows the shim each exception that a robot catches, since some of them make a battle depend on
//! the machine or on the Java.

use std::collections::HashMap;

use super::class::Class;
use super::class::op::*;

const SHOW: &str = "(Ljava/lang/Throwable;)V";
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
        let mut additions = HashMap::new();
        for (index, op) in body.ops.iter().enumerate() {
            if let Op::Label(label) = op
                && let Some(&kind) = kinds.get(label)
            {
                let added = addition(&body.ops[index + 1..], kind);
                additions.extend(added.map(|(skipped, ops)| (index + skipped, ops)));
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

/// The code to add to a handler, and how many of the handler's instructions come before it.
fn addition(handler: &[Op], kind: Catches) -> Option<(usize, [Op; 2])> {
    // The meter has put its own call first.
    let is_added = |op: &Op| {
        matches!(op, Op::Label(_) | Op::Plain([SIPUSH, ..], _))
            || op.call().is_some_and(|(_, call)| call.owner.starts_with("tankard/"))
    };
    let start = handler.iter().position(|op| !is_added(op))?;
    let (first, rest) = (&handler[start], &handler[start + 1..]);
    let stored = first.reference_slot(ASTORE);
    if kind != Catches::Finally {
        let is_dropped = matches!(first, Op::Plain([POP, ..], _));
        let is_read = !is_dropped && stored.is_none_or(|slot| is_loaded(slot, rest));
        let hook = if is_read { "Caught.read" } else { "Caught.see" };
        return (is_read || kind == Catches::Other)
            .then(|| (0, [Op::bare(DUP), Op::hook(hook, SHOW)]));
    }
    // Such a handler covers its own first instruction, and HotSpot compiles no call in that range.
    let range_ends = matches!(rest.first(), Some(Op::Label(_)));
    let load = Op::local(ILOAD, "Ljava/lang/Throwable;", stored?);
    may_swallow(rest)
        .then(|| (start + 1 + usize::from(range_ends), [load, Op::hook("Caught.see", SHOW)]))
}

fn is_loaded(slot: u16, code: &[Op]) -> bool {
    let scope = code.iter().take_while(|op| op.reference_slot(ASTORE) != Some(slot));
    scope.enumerate().any(|(at, op)| at > MAX_HANDLER_OPS || op.reference_slot(ALOAD) == Some(slot))
}

/// Whether a `finally` can end in some other way than by throwing.
fn may_swallow(code: &[Op]) -> bool {
    let straight = code.iter().take_while(|op| !matches!(op, Op::Plain([ATHROW, ..], _)));
    straight.enumerate().any(|(at, op)| {
        at > MAX_HANDLER_OPS
            || matches!(op, Op::Jump(..) | Op::Switch(_) | Op::Plain([IRETURN..=RETURN, ..], _))
    })
}
