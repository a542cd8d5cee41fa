//! Plain tables for the terminal.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::text::printable;

pub struct Table {
    right_aligned: Vec<bool>,
    rows: Vec<Vec<String>>,
}

impl Table {
    /// An empty table. A heading that starts with `>` marks a column of numbers, which is aligned
    /// to the right.
    pub fn new(headings: &[&str]) -> Table {
        Table {
            right_aligned: headings.iter().map(|heading| heading.starts_with('>')).collect(),
            rows: vec![
                headings.iter().map(|heading| heading.trim_start_matches('>').to_owned()).collect(),
            ],
        }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        self.rows.push(cells.into_iter().map(|cell| printable(cell.as_ref())).collect());
    }
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let widest = |column: usize| {
            self.rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max()
        };
        let widths: Vec<usize> = (0..self.right_aligned.len()).filter_map(widest).collect();
        for row in &self.rows {
            let cells =
                row.iter().zip(&widths).zip(&self.right_aligned).map(|((cell, width), &right)| {
                    let padding = " ".repeat(width - cell.width());
                    if right { padding + cell } else { format!("{cell}{padding}") }
                });
            writeln!(out, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
        }
        Ok(())
    }
}
