//! Decides whether a warm robot can play in lanes, as `lanes.txt` says.

use std::sync::LazyLock;

use crate::class::op::*;
use crate::class::{Class, INTERFACE, Member, STATIC, pool};
use crate::class_set::ClassSet;
use crate::pattern::{Pattern, find_in_owners, parse_table};
use crate::rules;

const SYNCHRONIZED: u16 = 0x20;
const MONITORENTER: u8 = 194;

static OBSTACLES: LazyLock<Vec<(Pattern, String)>> = LazyLock::new(|| {
    parse_table(include_str!("lanes.txt"))
        .map(|(pattern, words)| (pattern, words.join(" ")))
        .collect()
});

/// What the robot uses that keeps it out of lanes, if anything.
pub fn obstacle(class_set: &ClassSet) -> Option<&'static str> {
    class_set.classes.iter().find_map(|class| {
        let shares_a_lock = || class.methods.iter().any(|it| may_lock_a_shared_object(class, it));
        shared_member(class_set, class).or_else(|| shares_a_lock().then_some("locks"))
    })
}

fn shared_member(class_set: &ClassSet, class: &Class) -> Option<&'static str> {
    class.pool.references().find_map(|reference| {
        let opcode = if reference.tag == pool::FIELD { GETSTATIC } else { INVOKEVIRTUAL };
        let listed = find_in_owners(class_set, opcode, reference, |owner| {
            let found = OBSTACLES.iter().find(|(pattern, _)| pattern.matches(owner, reference));
            found.map(|(_, what)| &what[..])
        });
        let hook = || Some(rules::find_rule(class_set, opcode, reference)?.rule.hook);
        let opens_a_file = || matches!(hook(), Some("OpenFiles.opening" | "OpenFiles.connecting"));
        listed.or_else(|| opens_a_file().then_some("files"))
    })
}

/// Whether the method may lock an object that all lanes have, such as a class or a literal.
fn may_lock_a_shared_object(class: &Class, method: &Member) -> bool {
    let ops = method.body.iter().flat_map(|body| &body.ops);
    let ops: Vec<&Op> = ops.collect();
    // In an interface, `this` may be a lambda that captures nothing, of which a process has only one.
    let has_own_this = !method.is(STATIC) && !class.is(INTERFACE);
    let keeps_this = has_own_this && ops.iter().all(|op| op.reference_slot(ASTORE) != Some(0));
    // Compilers write `synchronized (this)` as these three instructions and the lock.
    let follows_this = |at: usize| {
        matches!(ops[..at], [.., load, Op::Plain([DUP, ..], _), store]
            if load.reference_slot(ALOAD) == Some(0) && store.reference_slot(ASTORE).is_some())
    };
    let is_lock = |&at: &usize| matches!(ops[at], Op::Plain([MONITORENTER, ..], _));
    !has_own_this && method.is(SYNCHRONIZED)
        || (0..ops.len()).filter(is_lock).any(|at| !(keeps_this && follows_this(at)))
}
