//! Charges a robot for work that the JDK does for it: the calls that `costs.txt` lists, new arrays
//! and joined strings.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::LazyLock;

use super::class::body::Body;
use super::class::descriptor;
use super::class::op::*;
use super::class::pool::{self, Constant, Pool, Reference};
use super::class::{Class, Result};
use super::class_set::ClassSet;
use super::code_builder::CodeBuilder;
use super::pattern::{Pattern, find_in_owners, parse_table};

const OBJECT: &str = "Ljava/lang/Object;";
const STRING: &str = "Ljava/lang/String;";

static COSTS: LazyLock<Vec<(Pattern, Cost)>> = LazyLock::new(|| {
    let table = parse_table(include_str!("costs.txt"));
    table.map(|(pattern, words)| (pattern, Cost::parse(words[0]))).collect()
});

/// What a call costs, as the last column of `costs.txt` says.
pub enum Cost {
    /// A number of instructions.
    Fixed(u16),
    /// An amount that a hook works out from the call's operands or result.
    Sized {
        /// The hook, such as `JdkCosts.sort`.
        hook: String,
        /// The type of the result, if the hook takes it.
        result: Option<&'static str>,
        /// The position and type of each operand that the hook takes.
        operands: Vec<(usize, &'static str)>,
    },
}

impl Cost {
    /// Reads a cost such as `40` or `equal(rZ,0)`.
    fn parse(text: &'static str) -> Cost {
        let Some((hook, shown)) = text.trim_end_matches(')').split_once('(') else {
            return Cost::Fixed(text.parse().expect("costs.txt has a number or a hook"));
        };
        let (mut result, mut operands) = (None, Vec::new());
        for (place, of_type) in shown.split(',').map(|it| it.split_at(1)) {
            let of_type = match of_type {
                "" => OBJECT,
                "S" => STRING,
                primitive => primitive,
            };
            match place.parse() {
                Ok(place) => operands.push((place, of_type)),
                Err(_) => result = Some(of_type),
            }
        }
        Cost::Sized { hook: format!("JdkCosts.{hook}"), result, operands }
    }

    /// Whether the call has the operands and the result that the hook takes.
    fn fits(&self, opcode: u8, reference: &Reference) -> bool {
        let Cost::Sized { result, operands, .. } = self else { return true };
        let is = |actual: &str, wanted: &str| {
            actual == wanted || wanted == OBJECT && actual.starts_with(['L', '['])
        };
        let (types, returned) = operand_types(opcode, reference);
        result.is_none_or(|wanted| is(returned, wanted))
            && operands.iter().all(|&(at, wanted)| types.get(at).is_some_and(|it| is(it, wanted)))
    }
}

/// The types that a call takes from the stack, and the one that it returns.
fn operand_types(opcode: u8, reference: &Reference) -> (Vec<&str>, &str) {
    let (parameters, result) = descriptor::split(&reference.descriptor);
    ((opcode != INVOKESTATIC).then_some(OBJECT).into_iter().chain(parameters).collect(), result)
}

/// The cost of a call, if `costs.txt` lists it.
pub fn of_call(class_set: &ClassSet, opcode: u8, reference: &Reference) -> Option<&'static Cost> {
    find_in_owners(class_set, opcode, reference, |class| {
        let applies = |(pattern, cost): &&(Pattern, Cost)| {
            pattern.matches(class, reference) && cost.fits(opcode, reference)
        };
        COSTS.iter().find(applies).map(|(_, cost)| cost)
    })
}

/// Adds the charges to each method of the class that has room for them.
pub fn insert(class: &mut Class, class_set: &ClassSet) -> Result<()> {
    // Costs are cached by a reference's address. The cache holds the reference too, so that its
    // address is not reused.
    let mut known = HashMap::new();
    for body in class.methods.iter_mut().filter_map(|method| method.body.as_mut()) {
        let mut builder = CodeBuilder::new(body);
        for op in body.ops.clone() {
            let cost = match &op {
                Op::Member(opcode @ INVOKEVIRTUAL.., call) => {
                    let look_up = || (of_call(class_set, *opcode, call), call.clone());
                    known.entry((*opcode, Rc::as_ptr(call))).or_insert_with(look_up).0
                }
                _ => None,
            };
            match cost {
                Some(cost) => charge_call(&mut builder, cost, op, body)?,
                None => {
                    let charge = charge_for_result(&op, builder.ops.last(), &class.pool);
                    builder.ops.push(op);
                    builder.ops.extend(charge.into_iter().flatten());
                }
            }
        }
        body.replace_if_it_fits(builder.ops);
    }
    Ok(())
}

/// Adds a call together with its charge, which comes first unless it needs the result.
fn charge_call(builder: &mut CodeBuilder, cost: &Cost, call: Op, body: &mut Body) -> Result<()> {
    let (hook, result, operands) = match cost {
        Cost::Sized { hook, result, operands } => (hook, result, operands),
        &Cost::Fixed(weight) => {
            builder.ops.extend([
                Op::with_u16(SIPUSH, weight),
                Op::hook("Meter.charge", "(I)V"),
                call,
            ]);
            return Ok(());
        }
    };
    let (opcode, reference) = call.call().expect("only calls have costs");
    let types = operand_types(opcode, reference).0;
    let first = operands.iter().map(|&(place, _)| place).min().unwrap_or(types.len());
    let loads = builder.spill(&types[first..], body)?;
    let shown = operands.iter().map(|&(place, _)| loads[place - first].clone());
    let parameters: String = result.iter().copied().chain(operands.iter().map(|it| it.1)).collect();
    let charge: Vec<_> = shown.chain([Op::hook(hook, &format!("({parameters})V"))]).collect();
    builder.ops.extend(match result {
        Some(_) => [loads, vec![call, Op::bare(DUP)], charge].concat(),
        None => [charge, loads, vec![call]].concat(),
    });
    Ok(())
}

/// The code that charges for the array or the string that an instruction makes, if any.
fn charge_for_result(op: &Op, previous: Option<&Op>, pool: &Pool) -> Option<Vec<Op>> {
    let show = |hook| vec![Op::bare(DUP), Op::hook(hook, "(Ljava/lang/Object;)V")];
    let is_short = matches!(previous, Some(Op::Plain([ICONST_0..=ICONST_5 | BIPUSH, ..], _)));
    match *op {
        Op::Plain([NEWARRAY | ANEWARRAY, ..], _) if !is_short => Some(show("JdkCosts.copy")),
        Op::Plain([MULTIANEWARRAY, ..], _) => Some(show("JdkCosts.allocate")),
        Op::Plain([INVOKEDYNAMIC, high, low, ..], _) => {
            let call_site = pool.get(u16::from_be_bytes([high, low])).ok()?;
            let &Constant::TwoIndexes(pool::CALL_SITE, _, signature) = call_site else {
                return None;
            };
            let signature = pool.name_and_type(signature).ok()?.1;
            let (parts, result) = descriptor::split(&signature);
            let decimals = parts.iter().filter(|part| matches!(**part, "D" | "F"));
            let digits = decimals.map(|_| Op::hook("JdkCosts.digits", "()V"));
            (result == STRING).then(|| show("JdkCosts.copy").into_iter().chain(digits).collect())
        }
        _ => None,
    }
}
