//! Reads `rules.txt`, and finds the rule for a use of the JDK. The file describes its own format.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::LazyLock;

use super::class::pool::Reference;
use super::class_set::ClassSet;
use super::input::has_substitute;
use super::pattern::{Pattern, find_in_owners, parse_table};

/// The text of `rules.txt`.
const TEXT: &str = include_str!("rules.txt");

static RULES: LazyLock<Vec<Rule>> = LazyLock::new(|| parse_table(TEXT).map(Rule::new).collect());

/// What a rule does to a call: the third column of `rules.txt`, whose head describes each action.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Allow,
    /// `deny`, `confined` or `mark`, with the hook that is told the member's name.
    Report(&'static str),
    Replace,
    Pack,
    /// `add`, with the type of the added argument.
    Add(&'static str),
    Zone,
    Before,
    /// `check` and its variants, with the indexes of the first and last operands that the hook
    /// gets.
    Check(usize, usize),
    /// `swap` or `swap2`, with the index of the operand.
    Swap(usize),
    After,
}

/// Why `tankard check` warns of a use of the JDK.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Concern {
    /// The use opens a connection or looks up an address.
    Network,
    /// The use starts or inspects another process.
    Processes,
    /// The use loads or calls native code.
    NativeCode,
    /// The use opens a file for writing without classic's streams.
    FileWriting,
    /// The use ends the JVM.
    Exit,
    /// The use starts threads.
    Threads,
    /// The use reaches Swing or classic's engine.
    Engine,
    /// The use is denied for some other reason.
    Denied,
    /// The use gives a result that differs from run to run.
    Unrepeatable,
}

/// One line of `rules.txt`.
pub struct Rule {
    pattern: Pattern,
    pub action: Action,
    /// The hook as `Class.method`, if the action takes one.
    pub hook: &'static str,
    /// Whether a robot that uses the member cannot be reset in place.
    pub cold: bool,
    /// Whether the hook leaves the JDK's result as it is.
    pub same_result: bool,
    concern: Option<Concern>,
}

/// The rule that applies to one use of a member.
#[derive(Clone, Copy)]
pub struct RuleMatch<'a> {
    pub rule: &'static Rule,
    /// The class that matched, which is the type that the hook takes the receiver as.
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
        let [cold, same_result] = ["cold", "same"].map(|flag| words.contains(&flag));
        Rule { pattern, action, hook, cold, same_result, concern: concern.or(usual_concern) }
    }
}

/// The rule for a use of a field or method, or `None` if the use is simply allowed.
pub fn find_rule<'a>(
    class_set: &'a ClassSet,
    opcode: u8,
    reference: &'a Reference,
) -> Option<RuleMatch<'a>> {
    find_in_owners(class_set, opcode, reference, |class| {
        let rule = RULES.iter().find(|rule| rule.pattern.matches(class, reference))?;
        let is_for_any_class = rule.pattern.classes == ["**"];
        let class = if is_for_any_class { super::class::descriptor::OBJECT } else { class };
        (rule.action != Action::Allow || rule.cold).then_some(RuleMatch { rule, class })
    })
}

/// Why a use of this member deserves a warning, if it does. The class's name has slashes.
pub fn concern(class: &str, name: &str, descriptor: &str) -> Option<Concern> {
    /// The most classes whose rules are cached. Robots use fewer of the JDK's classes than this.
    const MAX_REMEMBERED: usize = 10_000;
    /// How much of a name is compared with the rules. No name in the JDK is this long.
    const MAX_COMPARED_BYTES: usize = 256;
    thread_local! {
        static BY_CLASS: RefCell<HashMap<String, Vec<&'static Rule>>> = RefCell::default();
    }
    // A class file can use one huge name many times, and each use would search all of it.
    let [class, name] = [class, name].map(|it| &it[..it.floor_char_boundary(MAX_COMPARED_BYTES)]);
    BY_CLASS.with_borrow_mut(|known| {
        if !known.contains_key(class) {
            if known.len() >= MAX_REMEMBERED {
                known.clear();
            }
            let rules =
                RULES.iter().filter(|rule| rule.pattern.has_class(class) && !has_substitute(class));
            known.insert(class.to_owned(), rules.collect());
        }
        known[class].iter().find(|rule| rule.pattern.has_member(name, descriptor))?.concern
    })
}

/// What the rules say of a member of the JDK that a robot reaches by reflection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reflected {
    /// The member may be used as it is.
    Allowed,
    /// This hook, such as `RandomStreams.random`, must be called in the member's place.
    Replaced(&'static str),
    /// Bytecode may use the member, but only with a hook that reflection would miss.
    Hooked,
    /// Robots may not use the member at all.
    Denied,
}

/// The rule for a member that is reached by reflection. The class's name has slashes.
pub fn reflected(class: &str, name: &str, descriptor: &str) -> Reflected {
    if class.starts_with("tankard/") {
        return Reflected::Denied;
    }
    let applies =
        |rule: &&Rule| rule.pattern.has_class(class) && rule.pattern.has_member(name, descriptor);
    let rule = RULES.iter().find(applies).filter(|rule| !rule.same_result);
    match rule.map(|rule| (rule.action, rule.hook)) {
        None | Some((Action::Allow, _)) => Reflected::Allowed,
        Some((Action::Replace, hook)) => Reflected::Replaced(hook),
        Some((Action::Report("Refusals.deny"), _)) => Reflected::Denied,
        Some(_) => Reflected::Hooked,
    }
}
