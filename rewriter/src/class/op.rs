//! Instructions, with labels in place of offsets so that code can be inserted.

use std::rc::Rc;

use super::pool::{self, Reference};
use super::{Name, descriptor};

pub const NOP: u8 = 0;
pub const ACONST_NULL: u8 = 1;
pub const ICONST_0: u8 = 3;
pub const ICONST_1: u8 = 4;
pub const ICONST_5: u8 = 8;
pub const LCONST_0: u8 = 9;
pub const FCONST_0: u8 = 11;
pub const DCONST_0: u8 = 14;
pub const BIPUSH: u8 = 16;
pub const SIPUSH: u8 = 17;
pub const LDC: u8 = 18;
pub const LDC_W: u8 = 19;
pub const LDC2_W: u8 = 20;
pub const ILOAD: u8 = 21;
pub const ALOAD: u8 = 25;
pub const ALOAD_3: u8 = 45;
pub const ISTORE: u8 = 54;
pub const ASTORE: u8 = 58;
pub const ASTORE_3: u8 = 78;
pub const AASTORE: u8 = 83;
pub const POP: u8 = 87;
pub const DUP: u8 = 89;
pub const DUP2: u8 = 92;
pub const IINC: u8 = 132;
pub const IFEQ: u8 = 153;
pub const IFNE: u8 = 154;
pub const GOTO: u8 = 167;
pub const JSR: u8 = 168;
pub const RET: u8 = 169;
pub const TABLESWITCH: u8 = 170;
pub const LOOKUPSWITCH: u8 = 171;
pub const IRETURN: u8 = 172;
pub const RETURN: u8 = 177;
pub const GETSTATIC: u8 = 178;
pub const PUTSTATIC: u8 = 179;
pub const GETFIELD: u8 = 180;
pub const PUTFIELD: u8 = 181;
pub const INVOKEVIRTUAL: u8 = 182;
pub const INVOKESPECIAL: u8 = 183;
pub const INVOKESTATIC: u8 = 184;
pub const INVOKEINTERFACE: u8 = 185;
pub const INVOKEDYNAMIC: u8 = 186;
pub const NEW: u8 = 187;
pub const NEWARRAY: u8 = 188;
pub const ANEWARRAY: u8 = 189;
pub const ATHROW: u8 = 191;
pub const CHECKCAST: u8 = 192;
pub const INSTANCEOF: u8 = 193;
pub const MONITOREXIT: u8 = 195;
pub const WIDE: u8 = 196;
pub const MULTIANEWARRAY: u8 = 197;
pub const IFNULL: u8 = 198;
pub const GOTO_W: u8 = 200;
pub const JSR_W: u8 = 201;

/// A place in a method. A label from the original code is its original offset.
pub type Label = u32;

/// An instruction, or a label between instructions. A leading `u8` is the opcode.
#[derive(Clone)]
pub enum Op {
    Label(Label),
    /// An instruction that is copied as it is: its bytes, padded, and its length.
    Plain([u8; 6], u8),
    /// A field access or a call.
    Member(u8, Rc<Reference>),
    /// A `new`: the pool index of its class, and the label by which frames know the object until
    /// its constructor has run.
    New(u16, Label),
    /// An instruction that takes a class or a string which the pool may not have yet.
    ClassOrString(u8, Name),
    Jump(u8, Label),
    Switch(Box<Switch>),
}

/// A `tableswitch` or a `lookupswitch`.
#[derive(Clone)]
pub struct Switch {
    pub opcode: u8,
    pub default: Label,
    pub cases: Vec<(i32, Label)>,
}

impl Op {
    /// The instruction with these bytes.
    pub fn plain(bytes: &[u8]) -> Op {
        let mut padded = [0; 6];
        padded[..bytes.len()].copy_from_slice(bytes);
        Op::Plain(padded, bytes.len().try_into().expect("at most six"))
    }

    /// An instruction with no operand.
    pub fn bare(opcode: u8) -> Op {
        Op::plain(&[opcode])
    }

    /// An instruction with one 16-bit operand.
    pub fn with_u16(opcode: u8, operand: u16) -> Op {
        let [high, low] = operand.to_be_bytes();
        Op::plain(&[opcode, high, low])
    }

    /// A load (`ILOAD`) or a store (`ISTORE`) of a local variable of the given type.
    pub fn local(int_opcode: u8, of_type: &str, slot: u16) -> Op {
        let opcode = int_opcode + descriptor::opcode_offset(of_type);
        match slot.to_be_bytes() {
            [0, low] => Op::plain(&[opcode, low]),
            [high, low] => Op::plain(&[WIDE, opcode, high, low]),
        }
    }

    pub fn call_static(owner: &str, name: &str, descriptor: &str) -> Op {
        Op::Member(INVOKESTATIC, Reference::new(pool::METHOD, owner, name, descriptor))
    }

    /// A call to a method of the shim's `tankard.hooks`, given as `Class.method`.
    pub fn hook(hook: &str, descriptor: &str) -> Op {
        let (class, method) = hook.split_once('.').expect("a hook is a class and a method");
        Op::call_static(&format!("tankard/hooks/{class}"), method, descriptor)
    }

    /// The call that this instruction makes, if it names a method.
    pub fn call(&self) -> Option<(u8, &Reference)> {
        match self {
            Op::Member(opcode @ INVOKEVIRTUAL.., reference) => Some((*opcode, reference)),
            _ => None,
        }
    }

    /// The variable that this instruction loads (`ALOAD`) or stores (`ASTORE`), in any of its
    /// forms.
    pub fn reference_slot(&self, opcode: u8) -> Option<u16> {
        let first_short = if opcode == ALOAD { ALOAD_3 } else { ASTORE_3 } - 3;
        match *self {
            Op::Plain([WIDE, own, high, low, ..], _) if own == opcode => {
                Some(u16::from_be_bytes([high, low]))
            }
            Op::Plain([own, slot, ..], _) if own == opcode => Some(slot.into()),
            Op::Plain([own, ..], _) => {
                own.checked_sub(first_short).filter(|&it| it < 4).map(u16::from)
            }
            _ => None,
        }
    }

    /// The labels that this instruction may jump to.
    pub fn targets(&self) -> impl Iterator<Item = Label> {
        let (first, cases) = match self {
            Op::Jump(_, target) => (Some(*target), &[][..]),
            Op::Switch(switch) => (Some(switch.default), &switch.cases[..]),
            _ => (None, &[][..]),
        };
        first.into_iter().chain(cases.iter().map(|case| case.1))
    }

    /// The instruction's length in bytes when it starts at `offset`.
    pub fn size(&self, offset: usize) -> usize {
        match self {
            Op::Label(_) => 0,
            Op::Plain(_, length) => usize::from(*length),
            Op::Member(INVOKEINTERFACE, _) | Op::Jump(GOTO_W | JSR_W, _) => 5,
            Op::Switch(switch) => {
                let cases = switch.cases.len();
                let table =
                    if switch.opcode == TABLESWITCH { 12 + 4 * cases } else { 8 + 8 * cases };
                4 - offset % 4 + table
            }
            _ => 3,
        }
    }
}
