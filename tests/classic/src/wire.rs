//! Reads what `Recorder.java` writes.

use std::io::{self, Read};

use crate::record::{Entrant, Record, Turn};

/// The driver's answer to one request.
pub struct Reply {
    /// The battle, or why classic did not play it.
    pub battle: Result<Record, String>,
    /// Whether the driver ends after this reply.
    pub exiting: bool,
}

/// A reader of the driver's records.
pub struct Wire<R>(pub R);

impl<R: Read> Wire<R> {
    pub fn reply(&mut self) -> io::Result<Reply> {
        let mut record = Record::default();
        loop {
            match &self.bytes()? {
                b"T" => record.turns.push(self.turn()?),
                b"R" => record.round_lengths.push(self.count()?),
                b"S" => {
                    record.entrants.push(Entrant { name: self.text()?, scores: self.numbers()? })
                }
                b"E" => {
                    let problem = self.text()?;
                    let battle = if problem.is_empty() { Ok(record) } else { Err(problem) };
                    return Ok(Reply { battle, exiting: self.count()? != 0 });
                }
                _ => return Err(io::Error::other("the driver wrote an unknown record")),
            }
        }
    }

    fn turn(&mut self) -> io::Result<Turn> {
        let mut turn = Turn { round: self.count()?, time: self.count()?, ..Turn::default() };
        for _ in 0..self.count()? {
            turn.robots.push(self.numbers()?);
            turn.consoles.push(self.text()?);
        }
        for _ in 0..self.count()? {
            turn.bullets.push(self.numbers()?);
        }
        Ok(turn)
    }

    fn bytes<const N: usize>(&mut self) -> io::Result<[u8; N]> {
        let mut bytes = [0; N];
        self.0.read_exact(&mut bytes)?;
        Ok(bytes)
    }

    fn count(&mut self) -> io::Result<u32> {
        self.bytes().map(u32::from_be_bytes)
    }

    fn numbers<const N: usize>(&mut self) -> io::Result<[f64; N]> {
        let mut numbers = [0.0; N];
        for number in &mut numbers {
            *number = f64::from_be_bytes(self.bytes()?);
        }
        Ok(numbers)
    }

    fn text(&mut self) -> io::Result<String> {
        let length = self.count()?;
        io::read_to_string(self.0.by_ref().take(length.into()))
    }
}
