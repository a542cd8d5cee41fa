//! Builds the new instructions of a method in which a pass inserts code around calls.

use super::class::Result;
use super::class::body::Body;
use super::class::descriptor;
use super::class::op::{ILOAD, ISTORE, Op};

/// A method's new instructions so far, with spare local variables for reaching a call's operands.
pub struct CodeBuilder {
    /// The first local variable that the old code does not use.
    first_free: u16,
    pub ops: Vec<Op>,
}

impl CodeBuilder {
    pub fn new(body: &Body) -> CodeBuilder {
        CodeBuilder { first_free: body.max_locals, ops: Vec::with_capacity(body.ops.len()) }
    }

    /// Adds code that runs `ops` on what lies on the stack beneath values of these types.
    pub fn run_beneath<const N: usize>(
        &mut self,
        types: &[&str],
        ops: [Op; N],
        body: &mut Body,
    ) -> Result<()> {
        let loads = self.spill(types, body)?;
        self.ops.extend(ops.into_iter().chain(loads));
        Ok(())
    }

    /// Adds code that moves values of these types from the stack to spare variables. Returns the
    /// code that loads them again.
    pub fn spill(&mut self, types: &[&str], body: &mut Body) -> Result<Vec<Op>> {
        let mut slot = self.first_free;
        let mut loads = Vec::new();
        for of_type in types.iter().rev() {
            self.ops.push(Op::local(ISTORE, of_type, slot));
            loads.push(Op::local(ILOAD, of_type, slot));
            let next = slot.checked_add(descriptor::width(of_type));
            slot = next.ok_or("a method has too many local variables")?;
        }
        body.max_locals = body.max_locals.max(slot);
        loads.reverse();
        Ok(loads)
    }
}
