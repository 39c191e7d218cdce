//! Numbers as people read them.

use crate::Number;

/// A percentage that is 0% or 100% only when the chance is exactly that.
pub(crate) fn percent(chance: f64) -> String {
    if chance <= 0.0 {
        return "0%".into();
    }
    if chance >= 1.0 {
        return "100%".into();
    }
    match chance * 100.0 {
        ..0.01 => "<0.01%".into(),
        percent @ ..0.1 => format!("{percent:.2}%"),
        percent @ ..=99.9 => format!("{percent:.1}%"),
        percent @ ..=99.99 => format!("{percent:.2}%"),
        _ => ">99.99%".into(),
    }
}

/// `61.2% to 66.9%`.
pub(crate) fn percent_range(ends: [f64; 2]) -> String {
    ends.map(percent).join(" to ")
}

/// An integer in full; any other value to three decimals, or three figures if it is small.
pub(crate) fn number(value: Number) -> String {
    let Number::Float(value) = value else {
        return value.to_string();
    };
    let decimals = match value.abs() {
        0.0 => return "0".into(),
        ..1e-6 => return format!("{value:.2e}"),
        size @ ..0.1 => (2.0 - size.log10().floor()) as usize,
        _ => 3,
    };
    let text = format!("{value:.decimals$}");
    match text.trim_end_matches('0').strip_suffix('.') {
        // The zeros stay, to show that a value such as 0.9999 was rounded.
        Some(_) if (value - value.round()).abs() > 1e-9 => text,
        Some(whole) => whole.to_owned(),
        None => text.trim_end_matches('0').to_owned(),
    }
}

/// `1 hit`, `2 hits`.
pub(crate) fn counted(count: impl Into<Number>, one: &str, many: &str) -> String {
    let count = count.into();
    let noun = if count == Number::from(1) { one } else { many };
    format!("{} {noun}", number(count))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_certainty_reads_as_certain() {
        let chances = [0.0, 1e-300, 0.00042, 0.5, 4095.0 / 4096.0, 1.0 - 1e-16, 1.0];
        let expected = [
            "0%", "<0.01%", "0.04%", "50.0%", "99.98%", ">99.99%", "100%",
        ];
        assert_eq!(chances.map(percent), expected);
    }

    #[test]
    fn small_values_keep_their_figures() {
        let values = [2.5, -0.000_123_45, 0.999_99, 3.0, 1e-12, -0.0];
        let expected = ["2.5", "-0.000123", "1.000", "3", "1.00e-12", "0"];
        assert_eq!(values.map(|value| number(Number::Float(value))), expected);
    }
}
