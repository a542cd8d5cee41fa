//! Writes the methods that clear and initialise a class's statics, for `tankard.hooks.Statics` to
//! call.

use super::{Reset, is_assigned_static};
use crate::class::body::{Body, Handler};
use crate::class::descriptor::dotted;
use crate::class::frames::{Frame, Locals, Slot};
use crate::class::op::*;
use crate::class::pool::{self, Pool, Reference};
use crate::class::*;

/// The method that calls [`START`] unless [`STARTED`] is set.
pub const GUARD: &str = "tankard$guard";
/// The method that initialises the superclass and then the class, and reports a failure.
const START: &str = "tankard$start";
/// The field that says whether this battle has begun to initialise the class.
const STARTED: &str = "tankard$started";
/// The method that holds the code of the original initialiser.
const INITIALISE: &str = "tankard$initialise";
/// The method that gives the statics the values that they have before any code runs.
const CLEAR: &str = "tankard$clear";

const TAKES_NAME: &str = "(Ljava/lang/String;)V";

/// The name of the class that holds this interface's statics.
pub fn holder_name(interface: &str) -> Name {
    format!("{interface}$tankard$Statics").into()
}

/// Moves an interface's assigned fields and its initialiser to a new class.
pub fn split_off_holder(interface: &mut Class) -> Result<Class> {
    if interface.methods.iter().any(|method| method.body.is_some() && &*method.name != INITIALISER)
    {
        return Err("an interface has both methods and statics that can change");
    }
    let mut holder = interface.clone();
    holder.name = holder_name(&interface.name);
    holder.access = PUBLIC | FINAL | SYNTHETIC;
    holder.interfaces.clear();
    holder.attributes.retain(|it| matches!(&*it.name, "SourceFile" | "BootstrapMethods"));
    holder.fields = interface.fields.extract_if(.., |field| is_assigned_static(field)).collect();
    holder.methods = interface.methods.extract_if(.., |method| method.body.is_some()).collect();
    Ok(holder)
}

/// Adds the methods that this kind of reset needs. `parent` is the superclass's guard, if it has
/// one.
pub fn add_methods(class: &mut Class, reset: Reset, parent: Option<Op>) {
    let initialiser = class.initialiser();
    if reset != Reset::OnFirstUse
        && let Some(body) = initialiser.and_then(|index| class.methods[index].body.as_mut())
    {
        exempt_from_meter(body, &mut class.pool);
    }
    if reset == Reset::Never {
        return;
    }
    let body = initialiser.and_then(|index| class.methods.remove(index).body);
    let body = body.unwrap_or_else(|| Body::new(0, 0, vec![Op::bare(RETURN)]));
    add_method(class, PRIVATE, INITIALISE, body);
    let initialise = Op::call_static(&class.name, INITIALISE, "()V");
    let name = Op::ClassOrString(LDC_W, dotted(&class.name).into());
    if reset == Reset::Early {
        let ops = vec![name, Op::hook("Statics.early", TAKES_NAME), initialise, Op::bare(RETURN)];
        add_method(class, 0, INITIALISER, Body::new(1, 0, ops));
    } else {
        add_guard(class, name, parent.into_iter().chain([initialise]).collect());
    }
    add_clear(class);
}

fn add_method(class: &mut Class, access: u16, name: &str, body: Body) {
    class.methods.push(Member::synthetic(access, name, "()V", Some(body)));
}

/// Keeps an initialiser's work off the virtual clock. A pure initialiser runs at different moments
/// in a first battle and in a later one, which the robot must not notice.
fn exempt_from_meter(body: &mut Body, pool: &mut Pool) {
    let mut ops = Vec::new();
    for op in std::mem::take(&mut body.ops) {
        if let Op::Plain([RETURN, ..], _) = op {
            ops.push(Op::hook("Statics.leave", "()V"));
        }
        ops.push(op);
    }
    body.ops = ops;
    catch_all(body, pool, [Op::hook("Statics.abort", "()V")]);
    body.prepend([Op::hook("Statics.enter", "()V")]);
}

/// Adds a last handler around the whole body, which runs `ops` and throws what they leave.
fn catch_all(body: &mut Body, pool: &mut Pool, ops: impl IntoIterator<Item = Op>) {
    let (start, end) = (body.fresh_label(), body.fresh_label());
    body.prepend([Op::Label(start)]);
    body.ops.extend([Op::Label(end)].into_iter().chain(ops).chain([Op::bare(ATHROW)]));
    body.handlers.push(Handler { start, end, target: end, catches: 0 });
    let stack = vec![Slot::of_type("Ljava/lang/Throwable;", pool)];
    body.frames.push(Frame { at: end, locals: Locals::All(Vec::new()), stack });
}

/// Adds [`GUARD`], [`START`] and [`STARTED`]. The guard is kept to a few bytes, so that it is
/// always inlined.
fn add_guard(class: &mut Class, name: Op, initialise: Vec<Op>) {
    class.fields.push(Member::synthetic(PRIVATE, STARTED, "Z", None));
    let started =
        |opcode| Op::Member(opcode, Reference::new(pool::FIELD, &class.name, STARTED, "Z"));

    let mut guard = Body::new(1, 0, Vec::new());
    let done = guard.fresh_label();
    let start = Op::call_static(&class.name, START, "()V");
    guard.ops =
        vec![started(GETSTATIC), Op::Jump(IFNE, done), start, Op::Label(done), Op::bare(RETURN)];
    guard.frames.push(Frame { at: done, locals: Locals::Same, stack: Vec::new() });

    let mut start = Body::new(2, 0, initialise);
    start.ops.push(Op::bare(RETURN));
    let failed =
        Op::hook("Statics.failed", "(Ljava/lang/Throwable;Ljava/lang/String;)Ljava/lang/Error;");
    catch_all(
        &mut start,
        &mut class.pool,
        [Op::bare(ICONST_0), started(PUTSTATIC), name.clone(), failed],
    );
    let announce = Op::hook("Statics.starting", TAKES_NAME);
    start.prepend([name, announce, Op::bare(ICONST_1), started(PUTSTATIC)]);

    add_method(class, PUBLIC, GUARD, guard);
    add_method(class, PRIVATE, START, start);
}

/// Adds [`CLEAR`], and makes the statics that it assigns non-final.
fn add_clear(class: &mut Class) {
    let mut ops = Vec::new();
    for field in class.fields.iter_mut().filter(|field| is_assigned_static(field)) {
        field.access &= !FINAL;
        ops.push(match field.constant_value() {
            Some(value) if descriptor::width(&field.descriptor) == 2 => Op::with_u16(LDC2_W, value),
            Some(value) => Op::with_u16(LDC_W, value),
            None => {
                let zeros = [ICONST_0, LCONST_0, FCONST_0, DCONST_0, ACONST_NULL, NOP];
                Op::bare(zeros[usize::from(descriptor::opcode_offset(&field.descriptor))])
            }
        });
        let reference = Reference::new(pool::FIELD, &class.name, &field.name, &field.descriptor);
        ops.push(Op::Member(PUTSTATIC, reference));
    }
    ops.push(Op::bare(RETURN));
    add_method(class, PRIVATE, CLEAR, Body::new(2, 0, ops));
}
