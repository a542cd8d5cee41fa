//! Stack map frames: the types that the verifier expects wherever code can jump to.

use super::body::{AT_NEW, BAD_OFFSET};
use super::bytes::{Reader, Writer};
use super::layout::Layout;
use super::op::Label;
use super::pool::{CLASS, Pool};
use super::{Result, descriptor};

/// The verifier's type for one local variable or one value on the stack.
#[derive(Clone, Copy)]
pub enum Slot {
    /// The tag of a primitive, null, nothing, or `this` before its constructor has run.
    Simple(u8),
    /// An instance of the class at this pool index.
    Object(u16),
    /// An object that the `new` at this label made, before its constructor has run.
    Unconstructed(Label),
}

pub const UNCONSTRUCTED_THIS: Slot = Slot::Simple(6);

/// A frame's local variables, as a change from the frame before.
#[derive(Clone)]
pub enum Locals {
    Same,
    Fewer(u8),
    More(Vec<Slot>),
    All(Vec<Slot>),
}

/// The types of the local variables and the stack at one label.
#[derive(Clone)]
pub struct Frame {
    pub at: Label,
    pub locals: Locals,
    pub stack: Vec<Slot>,
}

impl Slot {
    pub fn of_type(of_type: &str, pool: &mut Pool) -> Slot {
        match descriptor::opcode_offset(of_type) {
            offset @ 0..4 => Slot::Simple([1, 4, 2, 3][usize::from(offset)]),
            _ => Slot::Object(pool.add_named(CLASS, descriptor::class_name(of_type))),
        }
    }

    fn read(input: &mut Reader) -> Result<Slot> {
        Ok(match input.u8()? {
            7 => Slot::Object(input.u16()?),
            8 => Slot::Unconstructed(AT_NEW + Label::from(input.u16()?)),
            tag => Slot::Simple(tag),
        })
    }
}

/// Decodes the contents of a `StackMapTable` attribute.
pub fn read(input: &mut Reader) -> Result<Vec<Frame>> {
    let mut next: Label = 0;
    input.list(|input| {
        let kind = input.u8()?;
        let gap = if kind < 128 { u16::from(kind % 64) } else { input.u16()? };
        let (locals, stack) = match kind {
            0..64 | 251 => (Locals::Same, vec![]),
            64..128 | 247 => (Locals::Same, vec![Slot::read(input)?]),
            248..251 => (Locals::Fewer(251 - kind), vec![]),
            252..255 => {
                let more = (251..kind).map(|_| Slot::read(input)).collect::<Result<_>>()?;
                (Locals::More(more), vec![])
            }
            255 => (Locals::All(input.list(Slot::read)?), input.list(Slot::read)?),
            _ => return Err("its code has an unknown kind of stack map frame"),
        };
        let at = next + Label::from(gap);
        next = at + 1;
        if at < AT_NEW { Ok(Frame { at, locals, stack }) } else { Err(BAD_OFFSET) }
    })
}

/// Makes every frame list all its local variables, so that frames can be copied and reordered.
/// `current` holds those on entry to the method.
pub fn expand(frames: &mut [Frame], mut current: Vec<Slot>) -> Result<()> {
    let mut slots = 0;
    for frame in frames {
        match &frame.locals {
            Locals::Same => {}
            Locals::Fewer(count) => current.truncate(current.len().saturating_sub((*count).into())),
            Locals::More(more) => current.extend(more),
            Locals::All(all) => current.clone_from(all),
        }
        slots += current.len();
        if slots > 1 << 22 {
            return Err("a method has too many local variables and branches");
        }
        frame.locals = Locals::All(current.clone());
    }
    Ok(())
}

/// Encodes the contents of a `StackMapTable` attribute.
pub fn write(frames: &[Frame], layout: &Layout) -> Result<Vec<u8>> {
    let slots = |out: &mut Vec<u8>, slots: &[Slot]| -> Result<()> {
        for slot in slots {
            match *slot {
                Slot::Simple(tag) => out.push(tag),
                Slot::Object(class) => {
                    out.push(7);
                    out.u16(class);
                }
                Slot::Unconstructed(label) => {
                    out.push(8);
                    out.u16(layout.offset(label)?);
                }
            }
        }
        Ok(())
    };
    let mut sorted: Vec<_> = frames.iter().map(|frame| (layout.offset(frame.at), frame)).collect();
    sorted.sort_by_key(|(offset, _)| *offset);

    let mut out = Vec::new();
    out.count(frames.len())?;
    let mut next = 0;
    for (offset, frame) in sorted {
        let gap = offset?.checked_sub(next).ok_or(BAD_OFFSET)?;
        next = offset?.saturating_add(1);
        let (kind, locals) = match &frame.locals {
            Locals::Same => (if frame.stack.is_empty() { 251 } else { 247 }, &[][..]),
            Locals::Fewer(count) => (251 - count, &[][..]),
            Locals::More(more) => {
                (251 + u8::try_from(more.len()).expect("three at most"), &more[..])
            }
            Locals::All(all) => (255, &all[..]),
        };
        out.push(kind);
        out.u16(gap);
        for part in [locals, &frame.stack] {
            if kind == 255 {
                out.count(part.len())?;
            }
            slots(&mut out, part)?;
        }
    }
    Ok(out)
}
