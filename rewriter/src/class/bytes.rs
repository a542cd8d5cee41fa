//! Big-endian reading and writing.

use super::Result;

/// The bytes that are still to be read.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0.split_off(..count).ok_or("it is cut short")
    }

    pub fn u8(&mut self) -> Result<u8> {
        Ok(self.take(1)?[0])
    }

    pub fn u16(&mut self) -> Result<u16> {
        let bytes = self.take(2)?;
        Ok(u16::from_be_bytes([bytes[0], bytes[1]]))
    }

    pub fn u32(&mut self) -> Result<u32> {
        Ok(u32::from(self.u16()?) << 16 | u32::from(self.u16()?))
    }

    /// Reads a 32-bit count, and then that many bytes.
    pub fn block(&mut self) -> Result<&'a [u8]> {
        let length = self.u32()?;
        self.take(length as usize)
    }

    /// Reads a 16-bit count, and then that many items.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        (0..self.u16()?).map(|_| item(self)).collect()
    }
}

/// Appends big-endian values to a buffer.
pub trait Writer {
    fn u16(&mut self, value: u16);
    fn i32(&mut self, value: i32);
    /// Writes a 16-bit count, or fails if it is too large.
    fn count(&mut self, count: usize) -> Result<()>;
    /// Writes a 32-bit count, and then the bytes.
    fn block(&mut self, bytes: &[u8]) -> Result<()>;
}

const TOO_LARGE: &str = "it would outgrow a limit of the class file format";

impl Writer for Vec<u8> {
    fn u16(&mut self, value: u16) {
        self.extend(value.to_be_bytes());
    }

    fn i32(&mut self, value: i32) {
        self.extend(value.to_be_bytes());
    }

    fn count(&mut self, count: usize) -> Result<()> {
        self.u16(count.try_into().or(Err(TOO_LARGE))?);
        Ok(())
    }

    fn block(&mut self, bytes: &[u8]) -> Result<()> {
        self.i32(bytes.len().try_into().or(Err(TOO_LARGE))?);
        self.extend_from_slice(bytes);
        Ok(())
    }
}
