//! Numbers as `Double.toString` and `Float.toString` write them since Java 19.

use std::fmt::LowerExp;
use std::str::FromStr;

/// The text of an `f64` or an `f32`.
pub fn java_text<N: LowerExp + FromStr + PartialEq + Into<f64> + Copy>(number: N) -> String {
    let wide: f64 = number.into();
    if !wide.is_finite() {
        return wide.to_string().replace("inf", "Infinity");
    }
    // Of the shortest texts with at least two digits, Java takes the nearest or else the even one.
    let shortest = format!("{number:e}");
    let count = shortest.bytes().take_while(|&it| it != b'e').filter(u8::is_ascii_digit).count();
    let nearest = format!("{number:.*e}", count.max(2) - 1);
    let is_same = nearest.parse().is_ok_and(|read: N| read == number);
    let text = if is_same { nearest } else { shortest };
    let (mantissa, exponent) = text.split_once('e').expect("it was written with one");
    let digits = mantissa.replace(['-', '.'], "");
    let sign = if wide.is_sign_negative() { "-" } else { "" };
    let exponent: i8 = exponent.parse().unwrap_or(i8::MAX);
    let (digits, point, suffix) = match exponent {
        -3..0 => ("0".repeat(exponent.unsigned_abs().into()) + &digits, 1, String::new()),
        0..7 => (format!("{digits:0<7}"), usize::from(exponent.unsigned_abs()) + 1, String::new()),
        _ => (digits, 1, text[mantissa.len()..].to_uppercase()),
    };
    let (whole, fraction) = digits.split_at(point);
    format!("{sign}{whole}.{:0<1}{suffix}", fraction.trim_end_matches('0'))
}

#[cfg(test)]
mod tests {
    use super::java_text;

    #[test]
    fn numbers_are_written_as_the_specification_says() {
        let doubles = [
            (0.0, "0.0"),
            (-0.0, "-0.0"),
            (100.0, "100.0"),
            (-12.5, "-12.5"),
            (0.001, "0.001"),
            (0.000_999, "9.99E-4"),
            (9_999_999.0, "9999999.0"),
            (1e7, "1.0E7"),
            (2e23, "2.0E23"),
            (0.1 + 0.2, "0.30000000000000004"),
            (5e-324, "4.9E-324"),
            (f64::MAX, "1.7976931348623157E308"),
            (f64::NEG_INFINITY, "-Infinity"),
            (f64::NAN, "NaN"),
        ];
        doubles.into_iter().for_each(|(number, text)| assert_eq!(java_text(number), text));
        assert_eq!([0.1, 1e-45, 3e10].map(java_text::<f32>), ["0.1", "1.4E-45", "3.0E10"]);
    }
}
