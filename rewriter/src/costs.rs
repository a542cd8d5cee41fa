//! Charges calls to the JDK by the size of their work, as `costs.txt` says, and so new arrays and
//! joined strings.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::LazyLock;

use super::class::body::Body;
use super::class::descriptor;
use super::class::op::*;
use super::class::pool::{self, Constant, Pool, Reference};
use super::class::{Class, Result};
use super::pattern::{Pattern, find_in_owners, parse_table};
use super::program::Program;
use super::site::Site;

const OBJECT: &str = "Ljava/lang/Object;";
const STRING: &str = "Ljava/lang/String;";

static COSTS: LazyLock<Vec<(Pattern, Cost)>> = LazyLock::new(|| {
    let table = parse_table(include_str!("costs.txt"));
    table.map(|(pattern, words)| (pattern, Cost::parse(words[0]))).collect()
});

pub enum Cost {
    Fixed(u16),
    /// A hook, with the type of the result if it is shown that, and operands' places and types.
    Sized {
        hook: String,
        result: Option<&'static str>,
        operands: Vec<(usize, &'static str)>,
    },
}

impl Cost {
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
        Cost::Sized { hook: format!("Work.{hook}"), result, operands }
    }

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

pub fn of_call(program: &Program, opcode: u8, reference: &Reference) -> Option<&'static Cost> {
    find_in_owners(program, opcode, reference, |class| {
        let applies = |(pattern, cost): &&(Pattern, Cost)| {
            pattern.matches(class, reference) && cost.fits(opcode, reference)
        };
        COSTS.iter().find(applies).map(|(_, cost)| cost)
    })
}

pub fn insert(class: &mut Class, program: &Program) -> Result<()> {
    // References recur. Each is kept here, so that its address stays its own.
    let mut known = HashMap::new();
    for body in class.methods.iter_mut().filter_map(|method| method.body.as_mut()) {
        let mut site = Site::new(body);
        for op in body.ops.clone() {
            let cost = match &op {
                Op::Member(opcode @ INVOKEVIRTUAL.., call) => {
                    let look_up = || (of_call(program, *opcode, call), call.clone());
                    known.entry((*opcode, Rc::as_ptr(call))).or_insert_with(look_up).0
                }
                _ => None,
            };
            match cost {
                Some(cost) => charge_call(&mut site, cost, op, body)?,
                None => {
                    let charge = charge_for_result(&op, site.ops.last(), &class.pool);
                    site.ops.push(op);
                    site.ops.extend(charge.into_iter().flatten());
                }
            }
        }
        body.replace_if_it_fits(site.ops);
    }
    Ok(())
}

fn charge_call(site: &mut Site, cost: &Cost, call: Op, body: &mut Body) -> Result<()> {
    let (hook, result, operands) = match cost {
        Cost::Sized { hook, result, operands } => (hook, result, operands),
        &Cost::Fixed(weight) => {
            site.ops.extend([Op::with(SIPUSH, weight), Op::hook("Meter.charge", "(I)V"), call]);
            return Ok(());
        }
    };
    let (opcode, reference) = call.call().expect("only calls have costs");
    let types = operand_types(opcode, reference).0;
    let first = operands.iter().map(|&(place, _)| place).min().unwrap_or(types.len());
    let loads = site.spill(&types[first..], body)?;
    let shown = operands.iter().map(|&(place, _)| loads[place - first].clone());
    let parameters: String = result.iter().copied().chain(operands.iter().map(|it| it.1)).collect();
    let charge: Vec<_> = shown.chain([Op::hook(hook, &format!("({parameters})V"))]).collect();
    site.ops.extend(match result {
        Some(_) => [loads, vec![call, Op::bare(DUP)], charge].concat(),
        None => [charge, loads, vec![call]].concat(),
    });
    Ok(())
}

/// The code that charges for what an instruction has made.
fn charge_for_result(op: &Op, previous: Option<&Op>, pool: &Pool) -> Option<Vec<Op>> {
    let show = |hook| vec![Op::bare(DUP), Op::hook(hook, "(Ljava/lang/Object;)V")];
    let is_short = matches!(previous, Some(Op::Plain([ICONST_0..=ICONST_5 | BIPUSH, ..], _)));
    match *op {
        Op::Plain([NEWARRAY | ANEWARRAY, ..], _) if !is_short => Some(show("Work.copy")),
        Op::Plain([MULTIANEWARRAY, ..], _) => Some(show("Work.allocate")),
        Op::Plain([INVOKEDYNAMIC, high, low, ..], _) => {
            let site = pool.get(u16::from_be_bytes([high, low])).ok()?;
            let &Constant::Two(pool::CALL_SITE, _, signature) = site else { return None };
            let signature = pool.name_and_type(signature).ok()?.1;
            let (parts, result) = descriptor::split(&signature);
            let decimals = parts.iter().filter(|part| matches!(**part, "D" | "F"));
            let digits = decimals.map(|_| Op::hook("Work.digits", "()V"));
            (result == STRING).then(|| show("Work.copy").into_iter().chain(digits).collect())
        }
        _ => None,
    }
}
