//! Method references such as `Math::random` are constants, not calls. Each one that a rule or a
//! cost applies to is pointed at a new method that makes the call, which is then rewritten like any other.

use std::collections::HashMap;
use std::rc::Rc;

use super::class::body::Body;
use super::class::op::*;
use super::class::pool::{self, Constant, Reference};
use super::class::{Class, INTERFACE, Member, PRIVATE, Result, descriptor};
use super::costs;
use super::program::Program;
use super::rules::{self, Action};

const CALLS_STATIC: u8 = 6;
const CONSTRUCTS: u8 = 8;

pub fn add_bridges(class: &mut Class, program: &Program) -> Result<()> {
    let mut receivers = HashMap::new();
    // A serialized lambda is matched by the name of its method, so costs may not change that.
    let serializes = class.methods.iter().any(|method| &*method.name == "$deserializeLambda$");
    for index in 0..class.pool.constants.len() {
        let Constant::Handle(kind, target) = class.pool.constants[index] else { continue };
        let (opcode, target) = (pool::handle_opcode(kind)?, class.pool.reference(target)?);
        let rule = rules::judge(program, opcode, &target).map(|verdict| verdict.rule);
        let has_rule =
            rule.is_some_and(|it| it.action != Action::Allow && !(it.same && serializes));
        let has_cost =
            opcode >= INVOKEVIRTUAL && costs::of_call(program, opcode, &target).is_some();
        if !has_rule && (!has_cost || serializes) {
            continue;
        }
        if opcode < INVOKEVIRTUAL {
            return Err("it has a handle on a field that robots may not use");
        }
        let receiver = match kind {
            CALLS_STATIC | CONSTRUCTS => None,
            _ if opcode == INVOKESPECIAL => Some(descriptor::of_class(&class.name)),
            _ => Some(descriptor::of_class(&target.owner)),
        };
        let name = format!("tankard$call{index}");
        let bridge = bridge(class, &name, kind, receiver.as_deref(), &target)?;
        let tag = if class.is(INTERFACE) { pool::INTERFACE_METHOD } else { pool::METHOD };
        let reference = Reference::new(tag, &class.name, &name, &bridge.descriptor);
        class.pool.constants[index] =
            Constant::Handle(CALLS_STATIC, class.pool.add_reference(&reference));
        class.methods.push(bridge);
        receivers.extend(receiver.map(|receiver| (index, receiver)));
    }
    retype_captures(class, &receivers)
}

fn bridge(
    class: &mut Class,
    name: &str,
    kind: u8,
    receiver: Option<&str>,
    target: &Rc<Reference>,
) -> Result<Member> {
    let (parameters, result) = descriptor::split(&target.descriptor);
    let parameters: Vec<_> = receiver.into_iter().chain(parameters).collect();
    let mut result = result.to_owned();
    let mut body = Body::default();
    if kind == CONSTRUCTS {
        result = descriptor::of_class(&target.owner);
        let created = class.pool.add_named(pool::CLASS, &target.owner);
        body.ops = vec![Op::New(created, body.fresh_label()), Op::bare(DUP)];
    }
    for parameter in &parameters {
        body.ops.push(Op::local(ILOAD, parameter, body.max_locals));
        body.max_locals = body.max_locals.saturating_add(descriptor::width(parameter));
    }
    body.max_stack = body.max_locals.saturating_add(2);
    body.ops.push(Op::Member(pool::handle_opcode(kind)?, target.clone()));
    body.ops.push(Op::bare(IRETURN + descriptor::opcode_offset(&result)));
    let descriptor = format!("({}){result}", parameters.concat());
    Ok(Member::synthetic(PRIVATE, name, &descriptor, Some(body)))
}

/// A lambda may capture its receiver as a subtype, but an argument of a static method must match.
fn retype_captures(class: &mut Class, receivers: &HashMap<usize, String>) -> Result<()> {
    for index in 0..class.pool.constants.len() {
        if let Constant::Two(pool::CALL_SITE, bootstrap, signature) = class.pool.constants[index]
            && let Some((_, arguments)) = class.bootstraps.get(usize::from(bootstrap))
            && let Some(receiver) = arguments.get(1).and_then(|&it| receivers.get(&it.into()))
            && let (name, captures) = class.pool.name_and_type(signature)?
            && let (captured, result) = descriptor::split(&captures)
            && captured.len() == 1
        {
            let signature = class.pool.add_name_and_type(&name, &format!("({receiver}){result}"));
            class.pool.constants[index] = Constant::Two(pool::CALL_SITE, bootstrap, signature);
        }
    }
    Ok(())
}
