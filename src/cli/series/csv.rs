//! CSV in which text stays text when a spreadsheet opens it.

use anyhow::Result;
use csv::{QuoteStyle, WriterBuilder};
use serde_json::Value;

use crate::text::printable;

/// Takes these fields of each JSON object, under a heading of their names.
pub fn from_objects(columns: &[&str], rows: &[Value]) -> Result<String> {
    // Quotes keep text in its cell where a spreadsheet also splits at semicolons.
    let mut writer =
        WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(Vec::new());
    writer.write_record(columns)?;
    for row in rows {
        writer.write_record(columns.iter().map(|&column| cell(&row[column])))?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text)
            if text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) =>
        {
            format!("'{}", printable(text))
        }
        Value::String(text) => printable(text),
        number => number.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn formulas_are_disarmed_and_numbers_are_not() {
        let rows =
            ["=1+1", " @SUM(A1)", "-2", "a;=1\n\"b\""].map(|text| json!({"a": text, "b": -1.5}));
        let expected = "\"a\",\"b\"\n\"'=1+1\",-1.5\n\"' @SUM(A1)\",-1.5\n\"'-2\",-1.5\n\"a;=1\\n\"\"b\"\"\",-1.5\n";
        assert_eq!(super::from_objects(&["a", "b"], &rows).unwrap(), expected);
    }
}
