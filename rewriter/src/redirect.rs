//! Applies `rules.txt` to a class's calls and field accesses, by inserting the hooks that it names.

use std::collections::HashMap;
use std::rc::Rc;

use super::class::body::Body;
use super::class::descriptor::{self, OBJECT, dotted};
use super::class::op::*;
use super::class::pool::Reference;
use super::class::{CONSTRUCTOR, Class, Result, STATIC};
use super::class_set::ClassSet;
use super::code_builder::CodeBuilder;
use super::rules::{self, Action, RuleMatch};

/// The descriptor of a hook that takes an object and gives one back.
const OBJECT_TO_OBJECT: &str = "(Ljava/lang/Object;)Ljava/lang/Object;";
const CLOCK: &str = "Ljava/time/Clock;";

/// Applies its rule to each instruction of the class that has one.
pub fn redirect(class: &mut Class, class_set: &ClassSet) -> Result<()> {
    // Most references have no rule and are used many times, so they are cached by address.
    let mut without_rule = HashMap::new();
    for body in class.bodies() {
        let mut builder = CodeBuilder::new(body);
        for op in std::mem::take(&mut body.ops) {
            if let Op::Member(opcode, reference) = &op
                && !without_rule.contains_key(&(*opcode, Rc::as_ptr(reference)))
            {
                if let Some(matched) = rules::find_rule(class_set, *opcode, reference) {
                    builder.apply(matched, *opcode, reference, body)?;
                    continue;
                }
                without_rule.insert((*opcode, Rc::as_ptr(reference)), reference.clone());
            }
            builder.ops.push(op);
        }
        body.ops = builder.ops;
    }
    Ok(())
}

/// Guards the class's `finalize` with a hook. The collector calls it at no particular time, so that
/// call must do nothing.
pub fn disable_finalizer(class: &mut Class) {
    for method in &mut class.methods {
        if (&*method.name, &*method.descriptor, method.is(STATIC)) == ("finalize", "()V", false)
            && let Some(body) = method.body.as_mut().filter(|body| body.original_size > 1)
        {
            body.prepend([Op::hook("Threads.refuseFinalizer", "()V")]);
        }
    }
}

impl CodeBuilder {
    /// Adds the code that a rule puts in the place of one instruction.
    fn apply(
        &mut self,
        RuleMatch { rule, class }: RuleMatch,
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
                Op::ClassOrString(LDC_W, format!("{}.{}", dotted(class), reference.name).into()),
                Op::hook(hook, "(Ljava/lang/String;)V"),
                original,
            ]),
            Action::Replace => self.ops.push(hook(&format!("({}){result}", operands.concat()))),
            Action::Pack => {
                let loads = self.spill(&operands, body)?;
                let count = loads.len().try_into().or(Err("a call has too many arguments"))?;
                self.ops.extend([
                    Op::with_u16(SIPUSH, count),
                    Op::ClassOrString(ANEWARRAY, OBJECT.into()),
                ]);
                for (index, load) in (0..count).zip(loads) {
                    self.ops.extend([
                        Op::bare(DUP),
                        Op::with_u16(SIPUSH, index),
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
                self.run_beneath(
                    &operands[last + 1..],
                    [copy, hook(&format!("({shown})V"))],
                    body,
                )?;
                self.ops.push(original);
            }
            Action::Swap(index) => {
                let cast =
                    Op::ClassOrString(CHECKCAST, descriptor::class_name(operands[index]).into());
                self.run_beneath(&operands[index + 1..], [hook(OBJECT_TO_OBJECT), cast], body)?;
                self.ops.push(original);
            }
            Action::After if &*reference.name == CONSTRUCTOR => {
                self.run_beneath(&parameters, [Op::bare(DUP)], body)?;
                self.ops.extend([original, hook(OBJECT_TO_OBJECT), Op::bare(POP)]);
            }
            Action::After => {
                let cast = Op::ClassOrString(CHECKCAST, descriptor::class_name(result).into());
                self.ops.extend([original, hook(OBJECT_TO_OBJECT), cast]);
            }
        }
        Ok(())
    }
}
