//! Speeds up robots that have one thread, by giving them a subclass of `Vector` that takes no
//! locks.

use super::class::op::{INVOKESPECIAL, Op};
use super::class::pool::{CLASS, Reference};
use super::class::{CONSTRUCTOR, Class, Result};
use super::class_set::ClassSet;

const VECTOR: &str = "java/util/Vector";
const LONE_VECTOR: &str = "tankard/hooks/LoneVector";

/// Whether the robot could tell a subclass from `Vector` itself, by its class or by serializing it.
pub fn could_detect_subclass(class_set: &ClassSet) -> bool {
    let mut references = class_set.classes.iter().flat_map(|class| class.pool.references());
    references.any(|reference| match (&*reference.owner, &*reference.name) {
        (_, "getClass" | "broadcastMessage" | "sendMessage") => true,
        ("java/lang/Class", name) => !matches!(name, "forName" | "desiredAssertionStatus"),
        (owner, _) => owner == "robocode/MessageEvent" || owner.starts_with("java/io/Object"),
    })
}

/// Makes the class create and extend the subclass wherever it would create or extend `Vector`.
pub fn use_unlocked_vectors(class: &mut Class) -> Result<()> {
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
