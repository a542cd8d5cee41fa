//! Finds a part of a long text.
//!
//! Robots that match patterns search a history of their enemy's moves many times a turn. Such texts
//! have few symbols and long runs, so no single symbol is a good filter.

use std::ops::{BitOr, BitXor};

/// How many places are tried at once, in loops that the compiler turns into vector instructions.
const BLOCK: usize = 64;
/// How many of the part's symbols are compared before looking whether any place is left.
const PROBES: usize = 4;

/// A character of a text, in one byte or two.
pub trait Symbol: Copy + Default + Eq + BitOr<Output = Self> + BitXor<Output = Self> {}

impl Symbol for u8 {}
impl Symbol for u16 {}

/// The first place where `part` starts in `text`, or the last.
pub fn find<T: Symbol>(text: &[T], part: &[T], last: bool) -> Option<usize> {
    let places = text.len().checked_sub(part.len())? + 1;
    let is_at = |place: &usize| text[*place..].iter().zip(part).all(|(one, other)| one == other);
    let mut filter = BlockFilter { part, stride: part.len().div_ceil(PROBES), first_probe: 0 };
    let blocks = places.div_ceil(BLOCK);
    (0..blocks).find_map(|nth| {
        let start = BLOCK * if last { blocks - 1 - nth } else { nth };
        let mut block = start..places.min(start + BLOCK);
        if block.len() == BLOCK && !filter.passes(&text[start..]) {
            return None;
        }
        if last { block.rfind(is_at) } else { block.find(is_at) }
    })
}

/// Rules out a whole block of places at a time, by comparing a few scattered symbols first.
struct BlockFilter<'a, T> {
    part: &'a [T],
    /// The distance between the symbols that are compared together.
    stride: usize,
    /// The symbol to compare first. Those that ruled out one block are likely to rule out the next.
    first_probe: usize,
}

impl<T: Symbol> BlockFilter<'_, T> {
    /// Whether the part starts at any of the text's first [`BLOCK`] places.
    #[inline]
    fn passes(&mut self, text: &[T]) -> bool {
        let mut differences = [T::default(); BLOCK];
        for _ in 0..self.stride {
            for probe in 0..PROBES {
                let at = (self.first_probe + probe * self.stride).min(self.part.len() - 1);
                for (difference, &symbol) in differences.iter_mut().zip(&text[at..at + BLOCK]) {
                    *difference = *difference | (symbol ^ self.part[at]);
                }
            }
            if !differences.iter().fold(false, |any, &it| any | (it == T::default())) {
                return false;
            }
            self.first_probe =
                if self.first_probe == 0 { self.stride } else { self.first_probe } - 1;
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use tankard_engine::JavaRandom;

    use super::*;

    #[test]
    fn it_agrees_with_trying_each_place() {
        let mut random = JavaRandom::new(1);
        let mut draw = |bound| random.next_int(bound) as usize;
        for _ in 0..3000 {
            let lengths = [draw(400), draw(14)];
            let [text, part] =
                lengths.map(|len| (0..len).map(|_| u16::from(draw(4) == 0)).collect::<Vec<_>>());
            let mut places = (0..=text.len()).filter(|&at| text[at..].starts_with(&part));
            assert_eq!(find(&text, &part, false), places.clone().next(), "{part:?} in {text:?}");
            assert_eq!(find(&text, &part, true), places.next_back(), "{part:?} in {text:?}");
        }
    }
}
