//! Counts a robot's work, with a charge on each call of a method and on each pass of a loop.
//!
//! A charge is the summed weight of the instructions, most of which weigh 1. Weights are fixed
//! here, so the count does not depend on the JVM. Changing one changes the virtual clock, and so
//! the outcome of battles.

use std::collections::{HashMap, HashSet};

use super::class::Class;
use super::class::body::Body;
use super::class::op::*;
use super::class::pool::Reference;
use super::class_set::{ClassSet, MemberId};
use super::loops::loops;

/// The weight of a call to the JDK or the API, whose own instructions are not counted.
const EXTERNAL_CALL: u32 = 20;
/// The weight of making an object or an array.
const ALLOCATION: u32 = 10;
/// The weight of making, throwing and catching an exception.
const CATCH: u32 = 5000;
/// The most that a small method weighs. A small method cannot loop or recurse, and has no charge of
/// its own: its callers add its weight to theirs.
const MAX_SMALL_WEIGHT: u32 = 120;
/// How deep small methods may call one another.
const MAX_SMALL_DEPTH: usize = 4;
/// The most methods that a call may reach and still count as a call to a small method.
const MAX_OVERRIDES: usize = 32;
/// The length above which a method has little room left, and gets a shorter charge with a fixed
/// weight.
const NEARLY_FULL_BYTES: usize = 60_000;

/// The pass that inserts the charges.
pub struct Meter<'a> {
    class_set: &'a ClassSet,
    /// The weight of each small method.
    small_weights: HashMap<MemberId, u32>,
}

impl<'a> Meter<'a> {
    /// Finds the small methods among these classes.
    pub fn new(class_set: &'a ClassSet) -> Meter<'a> {
        let mut meter = Meter { class_set, small_weights: HashMap::new() };
        let mut candidates = Vec::new();
        for (c, class) in class_set.classes.iter().enumerate() {
            for (m, method) in class.methods.iter().enumerate() {
                match &method.body {
                    None => _ = meter.small_weights.insert((c, m), 0),
                    Some(body)
                        if body.ops.len() < 2 * MAX_SMALL_WEIGHT as usize
                            && body.handlers.is_empty() =>
                    {
                        candidates.extend(loops(body).is_empty().then_some(((c, m), body)));
                    }
                    Some(_) => {}
                }
            }
        }
        for _ in 0..MAX_SMALL_DEPTH {
            let mut found = Vec::new();
            candidates.retain(|&(id, body)| {
                let weight = meter.self_contained_weight(body);
                found.extend(weight.filter(|&it| it <= MAX_SMALL_WEIGHT).map(|it| (id, it)));
                weight.is_none()
            });
            meter.small_weights.extend(found);
        }
        meter
    }

    /// The weight of a method, or `None` if it may call a method of the robot that is not small.
    fn self_contained_weight(&self, body: &Body) -> Option<u32> {
        body.ops.iter().map(|op| self.weight(op).ok()).sum()
    }

    /// An instruction's weight. It is an `Err` if the instruction may call a method of the robot
    /// that is not small.
    fn weight(&self, op: &Op) -> Result<u32, u32> {
        match (op, op.call()) {
            (_, Some((opcode, reference))) => self.call_weight(opcode, reference),
            (Op::Label(_), _) => Ok(0),
            (Op::New(..) | Op::Plain([NEWARRAY | ANEWARRAY | MULTIANEWARRAY, ..], _), _) => {
                Ok(ALLOCATION)
            }
            (Op::Plain([INVOKEDYNAMIC, ..], _), _) => Ok(EXTERNAL_CALL),
            _ => Ok(1),
        }
    }

    fn call_weight(&self, opcode: u8, reference: &Reference) -> Result<u32, u32> {
        let own = self.class_set.is_own_call(opcode, reference);
        let mut weight = if own { 1 } else { EXTERNAL_CALL };
        let unknown = Err(weight);
        // A lambda may be behind any interface.
        if opcode == INVOKEINTERFACE {
            return unknown;
        }
        for (count, target) in self.class_set.targets(opcode, reference).enumerate() {
            match self.small_weights.get(&target) {
                Some(small) if count < MAX_OVERRIDES => weight = weight.max(1 + small),
                _ => return unknown,
            }
        }
        Ok(weight)
    }

    /// Inserts the charges into `class`, which must be an unchanged copy of the class at `index`.
    pub fn insert(&self, index: usize, class: &mut Class) {
        for (m, method) in class.methods.iter_mut().enumerate() {
            if let Some(body) =
                method.body.as_mut().filter(|_| !self.small_weights.contains_key(&(index, m)))
            {
                self.insert_in(body);
            }
        }
    }

    /// Inserts the charges into one method. Each instruction counts toward the innermost loop
    /// around it, whether or not it is reached.
    fn insert_in(&self, body: &mut Body) {
        let loops = loops(body);
        let mut weights = vec![0; body.ops.len()];
        let mut on_entry = 0;
        let mut open: Vec<(usize, usize)> = Vec::new();
        for (index, op) in body.ops.iter().enumerate() {
            while open.pop_if(|(_, last)| *last < index).is_some() {}
            open.extend(loops.get(&index).map(|&last| (index, last)));
            let total = open.last().map_or(&mut on_entry, |&(head, _)| &mut weights[head]);
            *total += self.weight(op).unwrap_or_else(|weight| weight);
        }

        let nearly_full = body.original_size > NEARLY_FULL_BYTES;
        let charge = |weight: u32| match nearly_full {
            true => vec![Op::hook("Meter.tick", "()V")],
            false => {
                let weight = i16::try_from(weight.max(1)).unwrap_or(i16::MAX).cast_unsigned();
                vec![Op::with_u16(SIPUSH, weight), Op::hook("Meter.charge", "(I)V")]
            }
        };
        let needs_entry = !nearly_full || self.self_contained_weight(body).is_none();
        let mut ops = if needs_entry { charge(on_entry) } else { Vec::new() };
        // A handler for any exception is a `finally`, which throws it again, so it is not charged
        // as a catch.
        let handlers: HashSet<_> =
            body.handlers.iter().map(|it| (it.target, it.catches != 0)).collect();
        for (index, op) in std::mem::take(&mut body.ops).into_iter().enumerate() {
            let is_head = loops.contains_key(&index);
            let catches = matches!(op, Op::Label(label)
                if handlers.contains(&(label, true)) || is_head && handlers.contains(&(label, false)));
            ops.push(op);
            if is_head || catches && !nearly_full {
                ops.extend(charge(weights[index] + if catches { CATCH } else { 0 }));
            }
        }
        body.ops = ops;
    }
}
