//! Sends calls to the hooks that `rules.txt` names.

use std::collections::HashMap;
use std::rc::Rc;

use super::class::body::Body;
use super::class::descriptor::{self, OBJECT};
use super::class::op::*;
use super::class::pool::Reference;
use super::class::{CONSTRUCTOR, Class, Result, STATIC};
use super::program::Program;
use super::rules::{self, Action, Verdict};
use super::site::Site;
use crate::class::descriptor::dotted;

const PASS: &str = "(Ljava/lang/Object;)Ljava/lang/Object;";
const CLOCK: &str = "Ljava/time/Clock;";

pub fn redirect(class: &mut Class, program: &Program) -> Result<()> {
    // Most references need nothing, and recur.
    let mut is_plain = HashMap::new();
    for body in class.bodies() {
        let mut site = Site::new(body);
        for op in std::mem::take(&mut body.ops) {
            if let Op::Member(opcode, reference) = &op
                && !is_plain.contains_key(&(*opcode, Rc::as_ptr(reference)))
            {
                if let Some(verdict) = rules::judge(program, *opcode, reference) {
                    site.apply(verdict, *opcode, reference, body)?;
                    continue;
                }
                is_plain.insert((*opcode, Rc::as_ptr(reference)), reference.clone());
            }
            site.ops.push(op);
        }
        body.ops = site.ops;
    }
    Ok(())
}

/// The collector calls `finalize` at no particular time, so that call must do nothing.
pub fn disarm_finalizer(class: &mut Class) {
    for method in &mut class.methods {
        if (&*method.name, &*method.descriptor, method.is(STATIC)) == ("finalize", "()V", false)
            && let Some(body) = method.body.as_mut().filter(|body| body.original_size > 1)
        {
            body.prepend([Op::hook("Threads.refuseFinalizer", "()V")]);
        }
    }
}

impl Site {
    fn apply(
        &mut self,
        Verdict { rule, class }: Verdict,
        opcode: u8,
        reference: &Rc<Reference>,
        body: &mut Body,
    ) -> Result<()> {
        let hook = |descriptor: &str| Op::hook(rule.hook, descriptor);
        let original = Op::Member(opcode, reference.clone());
        let overload = |parameters: String, result: &str| {
            let Reference { tag, owner, name, .. } = &**reference;
            Op::Member(
                opcode,
                Reference::new(*tag, owner, name, &format!("({parameters}){result}")),
            )
        };
        let (parameters, result) = descriptor::split(&reference.descriptor);
        let receiver = (opcode != INVOKESTATIC).then(|| descriptor::of_class(class));
        let operands: Vec<_> = receiver.as_deref().into_iter().chain(parameters.clone()).collect();
        match rule.action {
            Action::Allow => self.ops.push(original),
            Action::Report(hook) => self.ops.extend([
                Op::Named(LDC_W, format!("{}.{}", dotted(class), reference.name).into()),
                Op::hook(hook, "(Ljava/lang/String;)V"),
                original,
            ]),
            Action::Replace => self.ops.push(hook(&format!("({}){result}", operands.concat()))),
            Action::Pack => {
                let loads = self.spill(&operands, body)?;
                let count = loads.len().try_into().or(Err("a call has too many arguments"))?;
                self.ops.extend([Op::with(SIPUSH, count), Op::Named(ANEWARRAY, OBJECT.into())]);
                for (index, load) in (0..count).zip(loads) {
                    self.ops.extend([
                        Op::bare(DUP),
                        Op::with(SIPUSH, index),
                        load,
                        Op::bare(AASTORE),
                    ]);
                }
                self.ops.push(hook(&format!("([Ljava/lang/Object;){result}")));
            }
            Action::Add(added) => self.ops.extend([
                hook(&format!("(){added}")),
                overload(parameters.concat() + added, result),
            ]),
            Action::Zone => self.ops.extend([
                hook(&format!("(Ljava/time/ZoneId;){CLOCK}")),
                overload(CLOCK.into(), result),
            ]),
            Action::Before => self.ops.extend([hook("()V"), original]),
            Action::Check(_, last) if last >= operands.len() => self.ops.push(original),
            Action::Check(first, last) => {
                let copy = Op::bare(if first == last { DUP } else { DUP2 });
                let shown = "Ljava/lang/Object;".repeat(last - first + 1);
                self.beneath(&operands[last + 1..], [copy, hook(&format!("({shown})V"))], body)?;
                self.ops.push(original);
            }
            Action::Swap(index) => {
                let cast = Op::Named(CHECKCAST, descriptor::class_name(operands[index]).into());
                self.beneath(&operands[index + 1..], [hook(PASS), cast], body)?;
                self.ops.push(original);
            }
            Action::After if &*reference.name == CONSTRUCTOR => {
                self.beneath(&parameters, [Op::bare(DUP)], body)?;
                self.ops.extend([original, hook(PASS), Op::bare(POP)]);
            }
            Action::After => {
                let cast = Op::Named(CHECKCAST, descriptor::class_name(result).into());
                self.ops.extend([original, hook(PASS), cast]);
            }
        }
        Ok(())
    }
}
