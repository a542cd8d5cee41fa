//! Spares a robot that has one thread the locks of `Vector`, by giving it a subclass without them.

use super::class::op::{INVOKESPECIAL, Op};
use super::class::pool::{CLASS, Reference};
use super::class::{CONSTRUCTOR, Class, Result};
use super::program::Program;

const VECTOR: &str = "java/util/Vector";
const LONE_VECTOR: &str = "tankard/hooks/LoneVector";

/// Whether the robot could tell a subclass from the real thing, by its class or by serializing it.
pub fn would_notice(program: &Program) -> bool {
    let mut references = program.classes.iter().flat_map(|class| class.pool.references());
    references.any(|reference| match (&*reference.owner, &*reference.name) {
        (_, "getClass" | "broadcastMessage" | "sendMessage") => true,
        ("java/lang/Class", name) => !matches!(name, "forName" | "desiredAssertionStatus"),
        (owner, _) => owner == "robocode/MessageEvent" || owner.starts_with("java/io/Object"),
    })
}

pub fn use_lone_vectors(class: &mut Class) -> Result<()> {
    if &*class.superclass == VECTOR {
        class.superclass = LONE_VECTOR.into();
    }
    for op in
        class.methods.iter_mut().flat_map(|method| &mut method.body).flat_map(|body| &mut body.ops)
    {
        match op {
            Op::New(created, _) if &*class.pool.class(*created)? == VECTOR => {
                *created = class.pool.add_named(CLASS, LONE_VECTOR);
            }
            Op::Member(INVOKESPECIAL, call)
                if (&*call.owner, &*call.name) == (VECTOR, CONSTRUCTOR) =>
            {
                *call = Reference::new(call.tag, LONE_VECTOR, CONSTRUCTOR, &call.descriptor);
            }
            _ => {}
        }
    }
    Ok(())
}
