//! Finds the loops in a method's code.

use std::collections::{BTreeMap, HashMap};

use super::class::body::Body;
use super::class::op::*;

/// The method's loops. Each maps the index of the label at its head to the index of the last
/// instruction that leads back there.
///
/// Every cycle passes through one of these heads, be it by a jump, a `jsr` or an exception.
pub fn loops(body: &Body) -> BTreeMap<usize, usize> {
    let mut labels = HashMap::new();
    let mut loops = BTreeMap::new();
    // For each index, the last instruction before it that can throw.
    let mut last_thrower = vec![None];
    for (index, op) in body.ops.iter().enumerate() {
        if let Op::Label(label) = op {
            labels.insert(*label, index);
        }
        loops.extend(op.targets().filter_map(|target| Some((*labels.get(&target)?, index))));
        last_thrower.push(if can_throw(op) { Some(index) } else { last_thrower[index] });
    }
    for handler in &body.handlers {
        if let [Some(&start), Some(&end), Some(&head)] =
            [handler.start, handler.end, handler.target].map(|label| labels.get(&label))
            && let Some(thrower) = last_thrower[end].filter(|&index| index > start.max(head))
        {
            let last = loops.entry(head).or_default();
            *last = thrower.max(*last);
        }
    }
    loops
}

/// Whether an instruction counts as a way into an exception handler.
///
/// Loads, stores and `monitorexit` do not. Compilers let the handlers of `finally` and
/// `synchronized` cover their own first instructions, which are of those kinds and make no loop.
fn can_throw(op: &Op) -> bool {
    match op {
        Op::Plain([WIDE, opcode, ..] | [opcode, ..], _) => {
            !matches!(*opcode, ILOAD..=ALOAD_3 | ISTORE..=ASTORE_3 | MONITOREXIT)
        }
        Op::Member(..) | Op::New(..) | Op::ClassOrString(..) => true,
        Op::Label(_) | Op::Jump(..) | Op::Switch(_) => false,
    }
}
