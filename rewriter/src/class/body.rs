//! A method's code, and how it is read.

use super::bytes::Reader;
use super::frames::{self, Frame};
use super::op::*;
use super::pool::Pool;
use super::raw::{RawAttribute, RawCode};
use super::{Attribute, Name, Result};

/// The start of the labels that mark a `new`: each is this plus the original offset. Unlike other
/// labels, it stays on its instruction when code is inserted before that.
pub const AT_NEW: Label = 1 << 16;
/// The start of the labels that stand for no original offset.
pub const FIRST_FRESH_LABEL: Label = 2 << 16;

pub const BAD_OFFSET: &str = "its code refers to a place that is not an instruction";

/// A method's code in a form that can be edited, with labels in place of offsets.
#[derive(Clone, Default)]
pub struct Body {
    pub max_stack: u16,
    pub max_locals: u16,
    pub ops: Vec<Op>,
    pub handlers: Vec<Handler>,
    pub frames: Vec<Frame>,
    /// Where each line of the source starts.
    pub lines: Vec<(Label, u16)>,
    /// The tables of local variables, each with the name of its attribute.
    pub variables: Vec<(Name, Vec<Variable>)>,
    /// The length of the code in bytes, before rewriting.
    pub original_size: usize,
    fresh_labels: u32,
}

/// An exception handler at `target`, for the code from `start` up to `end`.
#[derive(Clone)]
pub struct Handler {
    pub start: Label,
    pub end: Label,
    pub target: Label,
    /// The pool index of the class that it catches, or 0 for any.
    pub catches: u16,
}

/// A local variable, as debuggers see it.
#[derive(Clone)]
pub struct Variable {
    pub start: Label,
    pub end: Label,
    pub name_type_and_slot: Vec<u8>,
}

impl Body {
    pub fn new(max_stack: u16, max_locals: u16, ops: Vec<Op>) -> Body {
        Body { max_stack, max_locals, ops, ..Body::default() }
    }

    /// A label that this method does not use yet.
    pub fn fresh_label(&mut self) -> Label {
        self.fresh_labels += 1;
        FIRST_FRESH_LABEL + self.fresh_labels
    }

    /// Inserts code that runs once, on entry.
    pub fn prepend(&mut self, ops: impl IntoIterator<Item = Op>) {
        self.ops.splice(0..0, ops);
    }

    /// Replaces the instructions with longer ones, unless that would leave no room for later
    /// passes.
    pub fn replace_if_it_fits(&mut self, ops: Vec<Op>) {
        const MAX_BYTES: usize = 56_000;
        if ops.iter().fold(0, |offset, op| offset + op.size(offset)) <= MAX_BYTES {
            self.ops = ops;
        }
    }

    /// Decodes the contents of a `Code` attribute.
    pub fn read(bytes: &[u8], pool: &Pool, has_frames: bool) -> Result<Body> {
        let RawCode { max_stack, max_locals, instructions: code, mut rest } = RawCode::read(bytes)?;
        let mut body = Body::new(max_stack, max_locals, Vec::new());
        let end = u16::try_from(code.len()).or(Err("a method is longer than 64 KB"))?;
        body.original_size = code.len();
        body.handlers = rest.list(|input| {
            let [start, end, target] = [input.u16()?, input.u16()?, input.u16()?].map(Label::from);
            Ok(Handler { start, end, target, catches: input.u16()? })
        })?;
        for attribute in Attribute::decode_all(&rest.list(RawAttribute::read)?, pool)? {
            body.read_attribute(&attribute, has_frames)?;
        }

        let mut ops = Vec::new();
        let input = &mut Reader(code);
        while !input.0.is_empty() {
            let offset = code.len() - input.0.len();
            let label = Label::try_from(offset).expect("under 64 KB");
            ops.push((label, read_op(input, label, pool)?));
        }
        let mut used = vec![false; code.len() + 1];
        for label in body.labels().chain(ops.iter().flat_map(|(_, op)| op.targets())) {
            if let Some(used) = used.get_mut(label as usize) {
                *used = true;
            }
        }
        for (label, op) in ops {
            body.ops.extend(used[label as usize].then_some(Op::Label(label)));
            body.ops.push(op);
        }
        body.ops.push(Op::Label(end.into()));
        Ok(body)
    }

    /// Decodes the frames or a debug table. Other attributes of code hold offsets that nothing
    /// reads at run time, and are dropped.
    fn read_attribute(&mut self, attribute: &Attribute, has_frames: bool) -> Result<()> {
        let input = &mut Reader(&attribute.bytes);
        match &*attribute.name {
            "StackMapTable" if has_frames => self.frames = frames::read(input)?,
            "LineNumberTable" => {
                self.lines.extend(input.list(|input| Ok((input.u16()?.into(), input.u16()?)))?);
            }
            "LocalVariableTable" | "LocalVariableTypeTable" => {
                let variables = input.list(|input| {
                    let start = Label::from(input.u16()?);
                    let end = start + Label::from(input.u16()?);
                    Ok(Variable { start, end, name_type_and_slot: input.take(6)?.to_vec() })
                })?;
                self.variables.push((attribute.name.clone(), variables));
            }
            _ => {}
        }
        Ok(())
    }

    /// The labels that handlers, frames and debug tables refer to.
    fn labels(&self) -> impl Iterator<Item = Label> {
        let handlers = self.handlers.iter().flat_map(|h| [h.start, h.end, h.target]);
        let variables = self.variables.iter().flat_map(|table| &table.1);
        handlers
            .chain(variables.flat_map(|variable| [variable.start, variable.end]))
            .chain(self.frames.iter().map(|frame| frame.at))
            .chain(self.lines.iter().map(|line| line.0))
    }
}

/// Reads a jump's distance, of 32 bits if `wide` and else 16, and gives the label that it leads to.
fn read_target(input: &mut Reader, from: Label, wide: bool) -> Result<Label> {
    let distance =
        if wide { input.u32()?.cast_signed() } else { input.u16()?.cast_signed().into() };
    from.checked_add_signed(distance).filter(|&target| target < AT_NEW).ok_or(BAD_OFFSET)
}

fn read_op(input: &mut Reader, at: Label, pool: &Pool) -> Result<Op> {
    let start = input.0;
    let opcode = input.u8()?;
    let operands = match opcode {
        IFEQ..=JSR | IFNULL..=JSR_W => {
            return Ok(Op::Jump(opcode, read_target(input, at, opcode >= GOTO_W)?));
        }
        TABLESWITCH | LOOKUPSWITCH => return read_switch(input, opcode, at),
        GETSTATIC..=INVOKEINTERFACE => {
            let reference = pool.reference(input.u16()?)?;
            input.take(if opcode == INVOKEINTERFACE { 2 } else { 0 })?;
            return Ok(Op::Member(opcode, reference));
        }
        NEW => {
            let class = input.u16()?;
            return pool.class(class).and(Ok(Op::New(class, AT_NEW + at)));
        }
        LDC => pool.get(input.u8()?.into()).and(Ok(0))?,
        LDC_W | LDC2_W | ANEWARRAY | CHECKCAST | INSTANCEOF => pool.get(input.u16()?).and(Ok(0))?,
        MULTIANEWARRAY => pool.get(input.u16()?).and(Ok(1))?,
        INVOKEDYNAMIC => pool.get(input.u16()?).and(Ok(2))?,
        BIPUSH | ILOAD..=ALOAD | ISTORE..=ASTORE | RET | NEWARRAY => 1,
        SIPUSH | IINC => 2,
        WIDE if input.0.first() == Some(&IINC) => 5,
        WIDE => 3,
        202.. => return Err("its code has an unknown instruction"),
        _ => 0,
    };
    input.take(operands)?;
    Ok(Op::plain(&start[..start.len() - input.0.len()]))
}

fn read_switch(input: &mut Reader, opcode: u8, at: Label) -> Result<Op> {
    input.take(3 - at as usize % 4)?;
    let default = read_target(input, at, true)?;
    let cases: Vec<_> = if opcode == TABLESWITCH {
        let keys = input.u32()?.cast_signed()..=input.u32()?.cast_signed();
        if keys.is_empty() {
            return Err("its code has a switch with an empty table");
        }
        keys.map(|key| Ok((key, read_target(input, at, true)?))).collect::<Result<_>>()?
    } else {
        (0..input.u32()?)
            .map(|_| Ok((input.u32()?.cast_signed(), read_target(input, at, true)?)))
            .collect::<Result<_>>()?
    };
    Ok(Op::Switch(Box::new(Switch { opcode, default, cases })))
}
