//! Reads and applies `rules.txt`, which describes its own format.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::LazyLock;

use super::admit::has_stand_in;
use super::class::pool::Reference;
use super::pattern::{Pattern, find_in_owners, parse_table};
use super::program::Program;

pub const TEXT: &str = include_str!("rules.txt");

static RULES: LazyLock<Vec<Rule>> = LazyLock::new(|| parse_table(TEXT).map(Rule::new).collect());

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Allow,
    /// Holds the hook that is told the member's name.
    Report(&'static str),
    Replace,
    Pack,
    /// Holds the type of the added argument.
    Add(&'static str),
    Zone,
    Before,
    /// Holds the indexes of the first and last operands that are shown.
    Check(usize, usize),
    /// Holds the index of the operand.
    Swap(usize),
    After,
}

/// Why `check` warns of a use of the JDK.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Concern {
    Network,
    Processes,
    NativeCode,
    FileWriting,
    Exit,
    Threads,
    Engine,
    Denied,
    Unrepeatable,
}

pub struct Rule {
    pattern: Pattern,
    pub action: Action,
    pub hook: &'static str,
    pub cold: bool,
    pub same: bool,
    concern: Option<Concern>,
}

/// A rule, with the type that its hook takes the receiver as.
#[derive(Clone, Copy)]
pub struct Verdict<'a> {
    pub rule: &'static Rule,
    pub class: &'a str,
}

impl Rule {
    fn new((pattern, words): (Pattern, Vec<&'static str>)) -> Rule {
        let hook = words.get(1).copied().unwrap_or_default();
        let (hook, added_type) = hook.split_once(':').unwrap_or((hook, ""));
        let (action, usual_concern) = match words[0] {
            "allow" => (Action::Allow, None),
            "deny" => (Action::Report("Refusals.deny"), Some(Concern::Denied)),
            "confined" => (Action::Report("Refusals.confined"), Some(Concern::Denied)),
            "mark" => (Action::Report("Refusals.mark"), Some(Concern::Unrepeatable)),
            "replace" => (Action::Replace, None),
            "pack" => (Action::Pack, None),
            "add" => (Action::Add(added_type), None),
            "zone" => (Action::Zone, None),
            "before" => (Action::Before, (hook == "Threads.started").then_some(Concern::Threads)),
            "check" => (Action::Check(0, 0), None),
            "check2" => (Action::Check(1, 1), None),
            "check3" => (Action::Check(2, 2), None),
            "check12" => (Action::Check(0, 1), None),
            "swap" => (Action::Swap(0), None),
            "swap2" => (Action::Swap(1), None),
            "after" => (Action::After, None),
            other => panic!("rules.txt has an unknown action: {other}"),
        };
        let concern = words.iter().find_map(|word| word.strip_prefix("warn:")).map(|it| match it {
            "network" => Concern::Network,
            "processes" => Concern::Processes,
            "native" => Concern::NativeCode,
            "files" => Concern::FileWriting,
            "exit" => Concern::Exit,
            "threads" => Concern::Threads,
            "chance" => Concern::Unrepeatable,
            "engine" => Concern::Engine,
            other => panic!("rules.txt has an unknown warning: {other}"),
        });
        let [cold, same] = ["cold", "same"].map(|flag| words.contains(&flag));
        Rule { pattern, action, hook, cold, same, concern: concern.or(usual_concern) }
    }
}

/// The rule for a use of a field or method, unless there is nothing to do about it.
pub fn judge<'a>(
    program: &'a Program,
    opcode: u8,
    reference: &'a Reference,
) -> Option<Verdict<'a>> {
    find_in_owners(program, opcode, reference, |class| {
        let rule = RULES.iter().find(|rule| rule.pattern.matches(class, reference))?;
        let is_for_any_class = rule.pattern.classes == ["**"];
        let class = if is_for_any_class { super::class::descriptor::OBJECT } else { class };
        (rule.action != Action::Allow || rule.cold).then_some(Verdict { rule, class })
    })
}

/// Why a use of this member deserves a warning, if it does.
pub fn concern(class: &str, name: &str, descriptor: &str) -> Option<Concern> {
    /// More than the JDK has classes that robots use.
    const MAX_REMEMBERED: usize = 10_000;
    thread_local! {
        static BY_CLASS: RefCell<HashMap<String, Vec<&'static Rule>>> = RefCell::default();
    }
    BY_CLASS.with_borrow_mut(|known| {
        if !known.contains_key(class) {
            if known.len() >= MAX_REMEMBERED {
                known.clear();
            }
            let rules =
                RULES.iter().filter(|rule| rule.pattern.has_class(class) && !has_stand_in(class));
            known.insert(class.to_owned(), rules.collect());
        }
        known[class].iter().find(|rule| rule.pattern.has_member(name, descriptor))?.concern
    })
}

/// What the rules make of a member of the JDK that a robot reaches by reflection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reflected {
    /// It may be used as it is.
    Allowed,
    /// This hook, such as `Streams.random`, stands in for it.
    Replaced(&'static str),
    /// Bytecode may use it, but only with a hook that reflection would miss.
    Hooked,
    /// Robots may not use it at all.
    Denied,
}

/// The rule for a member that is reached by reflection. The class's name has slashes.
pub fn reflected(class: &str, name: &str, descriptor: &str) -> Reflected {
    if class.starts_with("tankard/") {
        return Reflected::Denied;
    }
    let applies =
        |rule: &&Rule| rule.pattern.has_class(class) && rule.pattern.has_member(name, descriptor);
    match RULES.iter().find(applies).filter(|rule| !rule.same).map(|rule| (rule.action, rule.hook))
    {
        None | Some((Action::Allow, _)) => Reflected::Allowed,
        Some((Action::Replace, hook)) => Reflected::Replaced(hook),
        Some((Action::Report("Refusals.deny"), _)) => Reflected::Denied,
        Some(_) => Reflected::Hooked,
    }
}
