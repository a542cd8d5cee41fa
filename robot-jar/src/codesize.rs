//! Codesize, the summed bytecode length of every method, and the weight classes that it decides.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::class::Class;
use crate::contents::Contents;
use crate::paths::{dotted, has_extension};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum WeightClass {
    Nano,
    Micro,
    Mini,
    Mega,
}

impl WeightClass {
    const ALL: [WeightClass; 4] = [Self::Nano, Self::Micro, Self::Mini, Self::Mega];

    pub fn of(codesize: u64) -> WeightClass {
        let fits = |class: &WeightClass| class.largest().is_some_and(|largest| codesize <= largest);
        Self::ALL.into_iter().find(fits).unwrap_or(Self::Mega)
    }

    /// The largest codesize in this class.
    pub fn largest(self) -> Option<u64> {
        match self {
            Self::Nano => Some(249),
            Self::Micro => Some(749),
            Self::Mini => Some(1499),
            Self::Mega => None,
        }
    }
}

impl fmt::Display for WeightClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

impl FromStr for WeightClass {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named =
            Self::ALL.into_iter().find(|class| class.to_string().eq_ignore_ascii_case(text));
        named.ok_or("the weight classes are nano, micro, mini and mega")
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct ClassSize {
    pub class: String,
    pub codesize: u64,
    pub methods: Vec<MethodSize>,
}

#[derive(Clone, Debug, Serialize)]
pub struct MethodSize {
    pub method: String,
    pub codesize: u32,
}

/// Classic's tool looks into nested jars, but not into nested zips.
fn counted(contents: &Contents) -> impl Iterator<Item = (&String, &Class)> {
    let in_zip = |location: &str| location.split("!/").any(|name| has_extension(name, "zip"));
    let class_paths = contents.class_paths.iter().filter(move |it| !in_zip(&it.location));
    class_paths.flat_map(|class_path| &class_path.classes)
}

pub(crate) fn total(contents: &Contents) -> u64 {
    counted(contents).map(|(_, class)| class.codesize()).sum()
}

/// The largest class comes first, and in each class the largest method.
pub(crate) fn breakdown(contents: &Contents) -> Vec<ClassSize> {
    let sized = counted(contents).map(|(path, class)| {
        let methods = class.methods.iter();
        let mut methods: Vec<_> = methods
            .map(|&(ref name, codesize)| MethodSize { method: format!("{name:.100}"), codesize })
            .collect();
        methods.sort_by_key(|method| Reverse(method.codesize));
        ClassSize { class: dotted(path), codesize: class.codesize(), methods }
    });
    let mut classes: Vec<_> = sized.collect();
    classes.sort_by_key(|class| Reverse(class.codesize));
    classes
}
