//! Writes a method's code.

use super::body::Body;
use super::bytes::Writer;
use super::layout::Layout;
use super::op::*;
use super::pool::{CLASS, Pool, STRING};
use super::{Attribute, Result, descriptor, frames};

/// Encodes a body as the contents of a `Code` attribute.
pub fn assemble(
    body: &Body,
    layout: &Layout,
    pool: &mut Pool,
    has_frames: bool,
) -> Result<Vec<u8>> {
    let mut code = Vec::new();
    for op in &body.ops {
        write_op(op, layout, pool, &mut code)?;
    }
    let mut out = Vec::with_capacity(2 * code.len());
    out.u16(body.max_stack);
    out.u16(body.max_locals);
    out.block(&code)?;
    out.count(body.handlers.len())?;
    for handler in &body.handlers {
        for label in [handler.start, handler.end, handler.target] {
            out.u16(layout.offset(label)?);
        }
        out.u16(handler.catches);
    }
    let mut attributes = debug_tables(body, layout)?;
    if has_frames && !body.frames.is_empty() {
        attributes.push(Attribute::new("StackMapTable", frames::write(&body.frames, layout)?));
    }
    Attribute::write_all(&attributes, pool, &mut out)?;
    Ok(out)
}

/// The tables of lines and local variables. Rows that point into the middle of an instruction,
/// which the JVM accepts, are left out.
fn debug_tables(body: &Body, layout: &Layout) -> Result<Vec<Attribute>> {
    let lines = body.lines.iter().filter_map(|&(label, line)| {
        Some([layout.offset(label).ok()?.to_be_bytes(), line.to_be_bytes()].concat())
    });
    let mut tables = vec![table("LineNumberTable", lines.collect())?];
    for (name, variables) in &body.variables {
        let rows = variables.iter().filter_map(|variable| {
            let start = layout.offset(variable.start).ok()?;
            let length = layout.offset(variable.end).ok()? - start;
            let range = [start.to_be_bytes(), length.to_be_bytes()];
            Some([range.as_flattened(), &variable.name_type_and_slot].concat())
        });
        tables.push(table(name, rows.collect())?);
    }
    Ok(tables.into_iter().flatten().collect())
}

/// An attribute with these rows, or `None` if there are no rows.
fn table(name: &str, rows: Vec<Vec<u8>>) -> Result<Option<Attribute>> {
    let mut bytes = Vec::new();
    bytes.count(rows.len())?;
    bytes.extend(rows.concat());
    Ok((!rows.is_empty()).then(|| Attribute::new(name, bytes)))
}

fn write_op(op: &Op, layout: &Layout, pool: &mut Pool, code: &mut Vec<u8>) -> Result<()> {
    let at = code.len();
    match op {
        Op::Label(_) => {}
        Op::Plain(bytes, length) => code.extend_from_slice(&bytes[..usize::from(*length)]),
        Op::Member(opcode, reference) => {
            code.push(*opcode);
            code.u16(pool.add_reference(reference));
            if *opcode == INVOKEINTERFACE {
                let parameters = descriptor::split(&reference.descriptor).0;
                let slots = parameters.into_iter().map(|p| usize::from(descriptor::width(p)));
                code.extend([u8::try_from(1 + slots.sum::<usize>()).unwrap_or(0), 0]);
            }
        }
        Op::New(class, _) => {
            code.push(NEW);
            code.u16(*class);
        }
        Op::ClassOrString(opcode, name) => {
            code.push(*opcode);
            code.u16(pool.add_named(if *opcode == LDC_W { STRING } else { CLASS }, name));
        }
        Op::Jump(opcode, target) => {
            code.push(*opcode);
            let distance = layout.distance(at, *target)?.to_be_bytes();
            code.extend_from_slice(&distance[5 - op.size(at)..]);
        }
        Op::Switch(switch) => {
            code.push(switch.opcode);
            code.resize(code.len().next_multiple_of(4), 0);
            code.i32(layout.distance(at, switch.default)?);
            let cases = &switch.cases;
            if switch.opcode == TABLESWITCH {
                code.i32(cases[0].0);
                code.i32(cases[cases.len() - 1].0);
            } else {
                code.i32(cases.len().try_into().expect("under 64 KB"));
            }
            for &(key, target) in cases {
                if switch.opcode == LOOKUPSWITCH {
                    code.i32(key);
                }
                code.i32(layout.distance(at, target)?);
            }
        }
    }
    Ok(())
}
