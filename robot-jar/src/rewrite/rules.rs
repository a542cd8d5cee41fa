//! Reads and applies `rules.txt`, which describes its own format.

use std::sync::LazyLock;

use super::class::op::INVOKEVIRTUAL;
use super::class::pool::Reference;
use super::program::Program;

pub const TEXT: &str = include_str!("rules.txt");

static RULES: LazyLock<Vec<Rule>> = LazyLock::new(|| {
    TEXT.lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(Rule::parse)
        .collect()
});

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Allow,
    Deny,
    Replace,
    Pack,
    /// Holds the type of the added argument.
    Add(&'static str),
    Zone,
    Before,
    /// Holds the index of the operand.
    Check(usize),
    Swap,
    After,
}

pub struct Rule {
    classes: Vec<&'static str>,
    /// Names, each with the start of a descriptor.
    members: Vec<(&'static str, &'static str)>,
    pub action: Action,
    pub hook: &'static str,
    pub cold: bool,
    pub same: bool,
}

/// A rule, with the type that its hook takes the receiver as.
#[derive(Clone, Copy)]
pub struct Verdict<'a> {
    pub rule: &'static Rule,
    pub class: &'a str,
}

impl Rule {
    fn parse(line: &'static str) -> Rule {
        let words: Vec<_> = line.split_whitespace().collect();
        let hook = words.get(3).copied().unwrap_or_default();
        let (hook, added_type) = hook.split_once(':').unwrap_or((hook, ""));
        let action = match words[2] {
            "allow" => Action::Allow,
            "deny" => Action::Deny,
            "replace" => Action::Replace,
            "pack" => Action::Pack,
            "add" => Action::Add(added_type),
            "zone" => Action::Zone,
            "before" => Action::Before,
            "check" => Action::Check(0),
            "check2" => Action::Check(1),
            "swap" => Action::Swap,
            "after" => Action::After,
            other => panic!("rules.txt has an unknown action: {other}"),
        };
        let members = words[1].split(',').map(|it| it.split_at(it.find('(').unwrap_or(it.len())));
        let (classes, cold) = (words[0].split(',').collect(), words.contains(&"cold"));
        Rule {
            classes,
            members: members.collect(),
            action,
            hook,
            cold,
            same: words.contains(&"same"),
        }
    }

    fn matches(&self, class: &str, reference: &Reference) -> bool {
        self.members.iter().any(|(name, descriptor)| {
            glob(name, &reference.name) && reference.descriptor.starts_with(descriptor)
        }) && self.classes.iter().any(|pattern| glob(pattern, class))
    }
}

fn glob(pattern: &str, text: &str) -> bool {
    let Some(start) = pattern.strip_suffix('*') else { return pattern == text };
    match start.strip_suffix('*') {
        Some(start) => text.starts_with(start),
        None => text.strip_prefix(start).is_some_and(|rest| !rest.contains('/')),
    }
}

/// The rule for a use of a field or method, unless there is nothing to do about it.
pub fn judge<'a>(
    program: &'a Program,
    opcode: u8,
    reference: &'a Reference,
) -> Option<Verdict<'a>> {
    let of_class = |class: &'a str| {
        let rule = RULES.iter().find(|rule| rule.matches(class, reference))?;
        let class = if rule.classes == ["**"] { super::class::descriptor::OBJECT } else { class };
        (rule.action != Action::Allow || rule.cold).then_some(Verdict { rule, class })
    };
    let Some(owner) = program.find(&reference.owner) else { return of_class(&reference.owner) };
    let own = match opcode {
        INVOKEVIRTUAL.. => program.is_own_call(opcode, reference),
        _ => program.field(reference).is_some(),
    };
    if own { None } else { program.foreign_ancestors(owner).find_map(|class| of_class(class)) }
}
