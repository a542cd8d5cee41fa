//! Gives labels their offsets, and lengthens jumps that no longer reach.

use std::collections::HashMap;

use super::Result;
use super::body::{BAD_OFFSET, Body};
use super::frames::{self, Frame, Locals, Slot};
use super::op::*;

/// The byte offset of each label in a method.
pub struct Layout {
    offsets: HashMap<Label, u16>,
    size: u16,
}

impl Layout {
    /// Lays out a method, lengthening its jumps where needed. `parameters` gives the method's first
    /// frame, which only lengthening needs.
    pub fn compute(body: &mut Body, mut parameters: impl FnMut() -> Vec<Slot>) -> Result<Layout> {
        // Lengthening one jump can put another out of reach.
        for _ in 0..32 {
            let layout = Layout::of(&body.ops)?;
            let far = layout.far_jumps(&body.ops)?;
            if far.is_empty() {
                return Ok(layout);
            }
            lengthen(body, &far, parameters())?;
        }
        Err("a method has too many long jumps; split it in two")
    }

    fn of(ops: &[Op]) -> Result<Layout> {
        let mut layout = Layout { offsets: HashMap::new(), size: 0 };
        for op in ops {
            if let Op::Label(label) | Op::New(_, label) = op {
                layout.offsets.insert(*label, layout.size);
            }
            let end = usize::from(layout.size) + op.size(layout.size.into());
            layout.size =
                end.try_into().or(Err("a method would outgrow 64 KB; split it in two"))?;
        }
        Ok(layout)
    }

    pub fn offset(&self, label: Label) -> Result<u16> {
        self.offsets.get(&label).copied().ok_or(BAD_OFFSET)
    }

    pub fn distance(&self, from: usize, to: Label) -> Result<i32> {
        Ok(i32::from(self.offset(to)?) - i32::try_from(from).expect("under 64 KB"))
    }

    /// The index of each jump that is out of reach, and whether it lies in the method's first half.
    fn far_jumps(&self, ops: &[Op]) -> Result<Vec<(usize, bool)>> {
        let mut far = Vec::new();
        let mut offset = 0;
        for (index, op) in ops.iter().enumerate() {
            if let Op::Jump(..GOTO_W, target) = op
                && i16::try_from(self.distance(offset, *target)?).is_err()
            {
                far.push((index, offset < usize::from(self.size / 2)));
            }
            offset += op.size(offset);
        }
        Ok(far)
    }
}

/// Replaces the jumps that are out of reach with long ones.
///
/// A conditional jump has no long form, so it goes by way of a trampoline: a long `goto` at the
/// nearer end of the method. No handler covers those places, and a trampoline has its target's
/// frame.
fn lengthen(body: &mut Body, far: &[(usize, bool)], parameters: Vec<Slot>) -> Result<()> {
    frames::expand(&mut body.frames, parameters.clone())?;
    let frame_at: HashMap<_, _> = body.frames.iter().map(|frame| frame.at).zip(0..).collect();
    let mut at_start = Vec::new();
    for &(index, early) in far {
        let Op::Jump(opcode, target) = body.ops[index] else { unreachable!("only jumps are far") };
        if let GOTO | JSR = opcode {
            body.ops[index] = Op::Jump(opcode - GOTO + GOTO_W, target);
            continue;
        }
        let trampoline = body.fresh_label();
        body.ops[index] = Op::Jump(opcode, trampoline);
        let end = if early { &mut at_start } else { &mut body.ops };
        end.extend([Op::Label(trampoline), Op::Jump(GOTO_W, target)]);
        let frame = frame_at.get(&target).map(|&at: &usize| body.frames[at].clone());
        body.frames.extend(frame.map(|frame| Frame { at: trampoline, ..frame }));
    }
    if !at_start.is_empty() {
        let entry = body.fresh_label();
        at_start.extend([Op::Label(entry), Op::bare(NOP)]);
        body.prepend([Op::Jump(GOTO_W, entry)].into_iter().chain(at_start));
        body.frames.push(Frame { at: entry, locals: Locals::All(parameters), stack: Vec::new() });
    }
    Ok(())
}
