//! Counts a robot's work: once for each call of a method, and once for each pass of a loop.
//!
//! Weights are fixed here, so the count does not depend on the JVM. Changing one changes the
//! virtual clock, and so the outcome of battles.

use std::collections::{HashMap, HashSet};

use super::class::Class;
use super::class::body::Body;
use super::class::op::*;
use super::class::pool::Reference;
use super::loops::loops;
use super::program::{MemberId, Program};

/// A call to the JDK or the API, whose own instructions are not seen.
const FOREIGN_CALL: u32 = 20;
const ALLOCATION: u32 = 10;
/// Making, throwing and catching an exception.
const CATCH: u32 = 5000;
/// A method up to this weight that cannot loop or recurse is counted by its callers.
const SMALL_METHOD: u32 = 120;
/// How deep small methods may call one another.
const SMALL_DEPTH: usize = 4;
const MAX_OVERRIDES: usize = 32;
/// Methods longer than this have little room left, and get a shorter call with a fixed weight.
const CROWDED: usize = 60_000;

pub struct Meter<'a> {
    program: &'a Program,
    small: HashMap<MemberId, u32>,
}

impl<'a> Meter<'a> {
    pub fn new(program: &'a Program) -> Meter<'a> {
        let mut meter = Meter { program, small: HashMap::new() };
        let mut candidates = Vec::new();
        for (c, class) in program.classes.iter().enumerate() {
            for (m, method) in class.methods.iter().enumerate() {
                match &method.body {
                    None => _ = meter.small.insert((c, m), 0),
                    Some(body)
                        if body.ops.len() < 2 * SMALL_METHOD as usize
                            && body.handlers.is_empty() =>
                    {
                        candidates.extend(loops(body).is_empty().then_some(((c, m), body)));
                    }
                    Some(_) => {}
                }
            }
        }
        for _ in 0..SMALL_DEPTH {
            let mut found = Vec::new();
            candidates.retain(|&(id, body)| {
                let weight = meter.closed_weight(body);
                found.extend(weight.filter(|&it| it <= SMALL_METHOD).map(|it| (id, it)));
                weight.is_none()
            });
            meter.small.extend(found);
        }
        meter
    }

    /// The weight of code that calls nothing which could call it back without being counted.
    fn closed_weight(&self, body: &Body) -> Option<u32> {
        body.ops.iter().map(|op| self.weight(op).ok()).sum()
    }

    /// An instruction's weight, as an error if it may run code that has to count for itself.
    fn weight(&self, op: &Op) -> Result<u32, u32> {
        match (op, op.call()) {
            (_, Some((opcode, reference))) => self.call_weight(opcode, reference),
            (Op::Label(_), _) => Ok(0),
            (Op::New(..) | Op::Plain([NEWARRAY | ANEWARRAY | MULTIANEWARRAY, ..], _), _) => {
                Ok(ALLOCATION)
            }
            (Op::Plain([INVOKEDYNAMIC, ..], _), _) => Ok(FOREIGN_CALL),
            _ => Ok(1),
        }
    }

    fn call_weight(&self, opcode: u8, reference: &Reference) -> Result<u32, u32> {
        let own = self.program.is_own_call(opcode, reference);
        let mut weight = if own { 1 } else { FOREIGN_CALL };
        let unknown = Err(weight);
        // A lambda may be behind any interface.
        if opcode == INVOKEINTERFACE {
            return unknown;
        }
        for (count, target) in self.program.targets(opcode, reference).enumerate() {
            match self.small.get(&target) {
                Some(small) if count < MAX_OVERRIDES => weight = weight.max(1 + small),
                _ => return unknown,
            }
        }
        Ok(weight)
    }

    /// `class` is a copy of the program's class at `index`, with no code inserted yet.
    pub fn insert(&self, index: usize, class: &mut Class) {
        for (m, method) in class.methods.iter_mut().enumerate() {
            if let Some(body) =
                method.body.as_mut().filter(|_| !self.small.contains_key(&(index, m)))
            {
                self.insert_in(body);
            }
        }
    }

    /// Each instruction counts toward the innermost loop around it, whether or not it is reached.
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

        let crowded = body.original_size > CROWDED;
        let charge = |weight: u32| match crowded {
            true => vec![Op::hook("Meter.tick", "()V")],
            false => {
                let weight = i16::try_from(weight.max(1)).unwrap_or(i16::MAX).cast_unsigned();
                vec![Op::with(SIPUSH, weight), Op::hook("Meter.charge", "(I)V")]
            }
        };
        let needs_entry = !crowded || self.closed_weight(body).is_none();
        let mut ops = if needs_entry { charge(on_entry) } else { Vec::new() };
        // A handler for any exception is a `finally`, which is not where the exception ends.
        let handlers: HashSet<_> =
            body.handlers.iter().map(|it| (it.target, it.catches != 0)).collect();
        for (index, op) in std::mem::take(&mut body.ops).into_iter().enumerate() {
            let is_head = loops.contains_key(&index);
            let catches = matches!(op, Op::Label(label)
                if handlers.contains(&(label, true)) || is_head && handlers.contains(&(label, false)));
            ops.push(op);
            if is_head || catches && !crowded {
                ops.extend(charge(weights[index] + if catches { CATCH } else { 0 }));
            }
        }
        body.ops = ops;
    }
}
