//! Turns method references such as `Math::random` into calls, so that rules and costs apply to
//! them.
//!
//! A method reference is a constant, not a call. Each one that has a rule or a cost is pointed at a
//! bridge: a new method that makes the call, which later passes rewrite like any other.

use std::collections::HashMap;
use std::rc::Rc;

use super::class::body::Body;
use super::class::op::*;
use super::class::pool::{self, Constant, Reference};
use super::class::{Class, INTERFACE, Member, PRIVATE, Result, descriptor};
use super::class_set::ClassSet;
use super::costs;
use super::rules::{self, Action};

/// The kind of a method handle that calls a static method.
const CALLS_STATIC: u8 = 6;
/// The kind of a method handle that makes a new object.
const CONSTRUCTS: u8 = 8;

/// Adds a bridge for each of the class's method handles that needs one.
pub fn add_bridges(class: &mut Class, class_set: &ClassSet) -> Result<()> {
    let mut receivers = HashMap::new();
    // A serialized lambda is matched by the name of its method, so a mere cost or shortcut must not
    // change that name.
    let serializes = class.methods.iter().any(|method| &*method.name == "$deserializeLambda$");
    for index in 0..class.pool.constants.len() {
        let Constant::Handle(kind, target) = class.pool.constants[index] else { continue };
        let (opcode, target) = (pool::handle_opcode(kind)?, class.pool.reference(target)?);
        let rule = rules::find_rule(class_set, opcode, &target).map(|matched| matched.rule);
        let has_rule =
            rule.is_some_and(|it| it.action != Action::Allow && !(it.same_result && serializes));
        let has_cost =
            opcode >= INVOKEVIRTUAL && costs::of_call(class_set, opcode, &target).is_some();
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

/// A static method that does what a handle of this kind does. It takes any receiver first.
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

/// Gives each lambda that captures a bridge's receiver the bridge's own type for it. A receiver may
/// be captured as a subtype, but an argument of a static method must match exactly.
fn retype_captures(class: &mut Class, receivers: &HashMap<usize, String>) -> Result<()> {
    for index in 0..class.pool.constants.len() {
        if let Constant::TwoIndexes(pool::CALL_SITE, bootstrap, signature) =
            class.pool.constants[index]
            && let Some((_, arguments)) = class.bootstraps.get(usize::from(bootstrap))
            && let Some(receiver) = arguments.get(1).and_then(|&it| receivers.get(&it.into()))
            && let (name, captures) = class.pool.name_and_type(signature)?
            && let (captured, result) = descriptor::split(&captures)
            && captured.len() == 1
        {
            let signature = class.pool.add_name_and_type(&name, &format!("({receiver}){result}"));
            class.pool.constants[index] =
                Constant::TwoIndexes(pool::CALL_SITE, bootstrap, signature);
        }
    }
    Ok(())
}
