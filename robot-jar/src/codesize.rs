//! Codesize, the summed bytecode length of every method, and the weight classes that it decides.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::class_summary::ClassSummary;
use crate::contents::Contents;
use crate::paths::{dotted, has_extension};

/// One of the rumble's classes of robots by codesize, which is the summed bytecode length of every
/// method. Lighter classes compare as less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum WeightClass {
    /// A codesize of up to 249 bytes.
    Nano,
    /// A codesize of up to 749 bytes.
    Micro,
    /// A codesize of up to 1,499 bytes.
    Mini,
    /// Any codesize.
    Mega,
}

impl WeightClass {
    const ALL: [WeightClass; 4] = [Self::Nano, Self::Micro, Self::Mini, Self::Mega];

    /// The lightest class that this codesize fits in.
    pub fn of(codesize: u64) -> WeightClass {
        let fits = |class: &WeightClass| class.largest().is_some_and(|largest| codesize <= largest);
        Self::ALL.into_iter().find(fits).unwrap_or(Self::Mega)
    }

    /// The largest codesize in this class, or `None` for mega.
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

/// The codesize of one Java class, in a [`CheckReport::breakdown`](crate::CheckReport::breakdown).
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ClassSize {
    /// The class's name, such as `a.B`.
    pub class: String,
    /// The sum of its methods' codesizes.
    pub codesize: u64,
    /// Its methods that have a body, largest first.
    pub methods: Vec<MethodSize>,
}

/// The codesize of one method, in a [`ClassSize`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct MethodSize {
    /// The method's name, cut to 100 characters. A constructor's is `<init>`.
    pub method: String,
    /// The length of its bytecode in bytes.
    pub codesize: u32,
}

/// The classes that count toward codesize. As in classic's tool, those in nested jars do, and those
/// in nested zips do not.
fn counted(contents: &Contents) -> impl Iterator<Item = (&String, &ClassSummary)> {
    let in_zip = |location: &str| location.split("!/").any(|name| has_extension(name, "zip"));
    let class_paths = contents.class_paths.iter().filter(move |it| !in_zip(&it.location));
    class_paths.flat_map(|class_path| &class_path.classes)
}

/// The codesize of a jar or class folder.
pub(crate) fn total(contents: &Contents) -> u64 {
    counted(contents).map(|(_, class)| class.codesize()).sum()
}

/// The codesize of each class and of each of its methods, largest first.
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
