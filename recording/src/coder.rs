//! Adaptive binary arithmetic coding, in which one piece of code both writes and reads a value.

/// The learned chance that a bit is set, in 65536ths, and how many bits it has learned from.
#[derive(Clone, Copy)]
pub struct Odds {
    chance: u16,
    seen: u8,
}

const EVEN: u16 = 1 << 15;

impl Default for Odds {
    fn default() -> Odds {
        Odds { chance: EVEN, seen: 0 }
    }
}

impl Odds {
    /// Learns fast at first, and then weighs the last 64 bits or so.
    fn learn(&mut self, bit: bool) {
        let pace = (self.seen + 2).ilog2();
        self.seen += u8::from(pace < 6);
        if bit {
            self.chance += (u16::MAX - self.chance) >> pace;
        } else {
            self.chance -= self.chance >> pace;
        }
    }
}

/// The odds of each value of a number below `SIZE`, which is a power of two.
#[derive(Clone)]
pub struct Tree<const SIZE: usize>([Odds; SIZE]);

impl<const SIZE: usize> Default for Tree<SIZE> {
    fn default() -> Self {
        Tree([Odds::default(); SIZE])
    }
}

/// Writes or reads a stream of coded bits.
///
/// Each method takes the value to write and returns it, or ignores it and returns the value read.
/// Any bytes can be read without a panic.
pub struct Coder {
    low: u32,
    high: u32,
    bytes: Vec<u8>,
    /// When reading: the four bytes that lie between `low` and `high`, and the place of the next.
    reading: Option<(u32, usize)>,
}

impl Coder {
    pub fn writer() -> Coder {
        Coder { low: 0, high: u32::MAX, bytes: Vec::new(), reading: None }
    }

    pub fn reader(bytes: Vec<u8>) -> Coder {
        let window = u32::from_be_bytes(bytes.first_chunk().copied().unwrap_or_default());
        Coder { bytes, reading: Some((window, 4)), ..Coder::writer() }
    }

    pub fn is_writing(&self) -> bool {
        self.reading.is_none()
    }

    /// Whether more has been read than was written.
    pub fn is_overrun(&self) -> bool {
        self.reading.is_some_and(|(_, next)| next > self.bytes.len())
    }

    /// Returns what was written, and starts afresh.
    pub fn finish(&mut self) -> Vec<u8> {
        self.bytes.extend(self.low.to_be_bytes());
        std::mem::replace(self, Coder::writer()).bytes
    }

    /// Codes one bit, and learns from it.
    pub fn flag(&mut self, odds: &mut Odds, flag: bool) -> bool {
        let flag = self.bit(odds.chance, flag);
        odds.learn(flag);
        flag
    }

    /// Codes a number below `SIZE`, and learns from it.
    pub fn symbol<const SIZE: usize>(&mut self, tree: &mut Tree<SIZE>, symbol: usize) -> usize {
        let mut node = 1;
        for place in (0..SIZE.ilog2()).rev() {
            node = 2 * node + usize::from(self.flag(&mut tree.0[node], symbol >> place & 1 == 1));
        }
        node - SIZE
    }

    /// Codes the lowest `count` bits, which are taken to be noise.
    pub fn bits(&mut self, count: usize, value: u64) -> u64 {
        (0..count)
            .rev()
            .fold(0, |read, place| read << 1 | u64::from(self.bit(EVEN, value >> place & 1 == 1)))
    }

    /// Codes a number below 2^63, of which only the length is learned.
    pub fn count(&mut self, lengths: &mut Tree<64>, value: u64) -> u64 {
        match self.symbol(lengths, (u64::BITS - value.leading_zeros()) as usize) {
            0 => 0,
            length => 1 << (length - 1) | self.bits(length - 1, value),
        }
    }

    #[inline]
    fn bit(&mut self, chance: u16, bit: bool) -> bool {
        let (range, chance) = (self.high - self.low, u32::from(chance));
        let middle = self.low + (range >> 16) * chance + (((range & 0xffff) * chance) >> 16);
        let bit = self.reading.map_or(bit, |(window, _)| window <= middle);
        (self.low, self.high) = if bit { (self.low, middle) } else { (middle + 1, self.high) };
        while (self.low ^ self.high) >> 24 == 0 {
            match &mut self.reading {
                Some((window, next)) => {
                    *window = *window << 8 | u32::from(self.bytes.get(*next).copied().unwrap_or(0));
                    *next += 1;
                }
                None => self.bytes.push(self.low.to_be_bytes()[0]),
            }
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        }
        bit
    }
}
