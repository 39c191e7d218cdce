//! Numbers as people write them: either decimal mark, grouped thousands, signs and symbols.

use unicode_normalization::UnicodeNormalization;

use crate::{Decimal, Error, Number};

/// Stands for a workbook's date or time, which must never pass for a number.
pub(super) const DATE: &str = "#DATE";

/// Stands for a workbook's formula whose value was never worked out.
pub(super) const UNSAVED: &str = "#UNSAVED!";

/// Longer than any `f64` that a program would write.
const LONGEST: usize = 400;

/// What one cell's text shows of the decimal mark.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Mark {
    Absent,
    Shown(Decimal),
    /// As in `1,234`: this mark may start decimals or group thousands.
    Doubtful(Decimal),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Numeral {
    /// `55%` is 55. Never NaN, but `1e999` is infinite.
    pub(super) value: Number,
    pub(super) is_percent: bool,
    pub(super) mark: Mark,
}

/// `text` as a number, taking the mark of a doubtful one to be `decimal`.
#[inline]
pub(super) fn parse(text: &str, decimal: Decimal) -> Option<Numeral> {
    match plain(text, decimal) {
        None => decorated(text, decimal),
        numeral => numeral,
    }
}

pub(super) fn is_number(text: &str) -> bool {
    parse(text, Decimal::Point).is_some()
}

/// Whether `text` could be read two ways, as `1.234` can.
pub(super) fn is_doubtful(text: &str) -> bool {
    parse(text, Decimal::Point).is_some_and(|numeral| matches!(numeral.mark, Mark::Doubtful(_)))
}

/// What programs write, which is nearly every cell of a large file.
#[inline(always)]
fn plain(text: &str, decimal: Decimal) -> Option<Numeral> {
    let digits = text.strip_prefix('-').unwrap_or(text).as_bytes();
    let whole = digits.iter().take_while(|c| c.is_ascii_digit()).count();
    let mark = match digits[whole..] {
        _ if whole == 0 => return None,
        [] => Mark::Absent,
        [b'.', _, _, b'0'..=b'9'] if whole <= 3 && digits[0] != b'0' => match decimal {
            Decimal::Point if digits[whole + 1..].iter().all(u8::is_ascii_digit) => {
                Mark::Doubtful(Decimal::Point)
            }
            _ => return None,
        },
        [b'.', ..] => Mark::Shown(Decimal::Point),
        _ => return None,
    };
    Some(Numeral {
        value: value_of(text, mark == Mark::Absent)?,
        is_percent: false,
        mark,
    })
}

#[inline(always)]
fn value_of(text: &str, is_whole: bool) -> Option<Number> {
    // Past 15 digits a float would round a whole number that was written with ".0".
    let whole = match text.len() {
        _ if is_whole => Some(text),
        16.. if text.ends_with('0') => text.trim_end_matches('0').strip_suffix('.'),
        _ => None,
    };
    if let Some(Ok(integer)) = whole.map(str::parse::<i64>) {
        return Some(integer.into());
    }
    fast_float2::parse::<f64, _>(text).ok().map(Number::from)
}

#[inline(never)]
fn decorated(text: &str, decimal: Decimal) -> Option<Numeral> {
    const CURRENCIES: [char; 5] = ['$', '€', '£', '¥', '₹'];
    if text.len() > LONGEST {
        return None;
    }
    let narrowed;
    let text = if text.is_ascii() {
        text
    } else {
        narrowed = narrow(text);
        &narrowed
    };
    let bare = text.strip_suffix('%').or_else(|| text.strip_prefix('%'));
    let signed = bare.unwrap_or(text).trim_matches(CURRENCIES).trim();
    let unsigned = signed.strip_prefix(['-', '+']).unwrap_or(signed);
    let unsigned = unsigned.trim_start_matches(CURRENCIES);
    let (mantissa, exponent) =
        unsigned.split_at(unsigned.find(['e', 'E']).unwrap_or(unsigned.len()));

    let readings = (split(mantissa, '.', ','), split(mantissa, ',', '.'));
    let ((whole, fraction), mark) = match readings {
        (Some(point), Some(comma)) if point == comma => (point, Mark::Absent),
        (Some(point), Some(comma)) => {
            let (mark, as_decimals) = match mantissa.contains('.') {
                true => (Decimal::Point, point),
                false => (Decimal::Comma, comma),
            };
            match decimal {
                // Nobody groups the thousands of a percentage or of a mantissa.
                _ if bare.is_some() || !exponent.is_empty() => (as_decimals, Mark::Shown(mark)),
                Decimal::Point => (point, Mark::Doubtful(mark)),
                Decimal::Comma => (comma, Mark::Doubtful(mark)),
            }
        }
        (Some(point), None) => (point, Mark::Shown(Decimal::Point)),
        (None, Some(comma)) => (comma, Mark::Shown(Decimal::Comma)),
        (None, None) => return None,
    };
    let mut canonical = String::with_capacity(text.len() + 1);
    canonical.push_str(if signed.starts_with('-') { "-0" } else { "0" });
    canonical.extend(whole.chars().filter(char::is_ascii_digit));
    if !fraction.is_empty() {
        canonical.extend([".", fraction]);
    }
    canonical.push_str(exponent);
    Some(Numeral {
        value: value_of(&canonical, true)?,
        is_percent: bare.is_some(),
        mark,
    })
}

/// Typographic dashes, spaces and apostrophes, and full-width forms, as their ASCII kin.
pub(super) fn narrow(text: &str) -> String {
    let ascii = |c: char| match c {
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '’' => '\'',
        // Compatibility forms in general would turn 10² into 102.
        '\u{ff01}'..='\u{ff5e}' => std::iter::once(c).nfkc().next().unwrap_or(c),
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    text.chars().map(ascii).collect()
}

/// The whole and fractional digits, if `text` is well formed with these marks.
fn split(text: &str, decimal: char, thousands: char) -> Option<(&str, &str)> {
    let is_digits = |part: &str| part.bytes().all(|c| c.is_ascii_digit());
    let (whole, fraction) = text.split_once(decimal).unwrap_or((text, ""));
    let is_grouped_by = |separator: char| {
        let Some((head, last)) = whole.rsplit_once(separator) else {
            return false;
        };
        let mut groups = head.split(separator);
        let first = groups.next().unwrap_or_default();
        // Indian grouping has pairs between the first group and the last: 12,34,567.
        let shortest = if separator == ',' { 2 } else { 3 };
        (1..=3).contains(&first.len())
            && !first.starts_with('0')
            && last.len() == 3
            && is_digits(first)
            && is_digits(last)
            && groups.all(|group| (shortest..=3).contains(&group.len()) && is_digits(group))
    };
    let has_digits = !whole.is_empty() || !fraction.is_empty();
    let is_sound = || is_digits(whole) || [thousands, ' ', '\''].into_iter().any(is_grouped_by);
    (has_digits && is_digits(fraction) && is_sound()).then_some((whole, fraction))
}

/// The refusal of a cell that should hold a number.
pub(super) fn not_a_number(text: &str, subject: &str) -> Error {
    if text == UNSAVED {
        return unsaved(subject);
    }
    const MONTHS: [&str; 12] = [
        "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
    ];
    let shown: String = text.chars().take(40).collect();
    let error = Error::bad_input(format!("{subject} is \"{shown}\", which is not a number"));
    let lower = shown.to_lowercase();
    let names_a_month = lower
        .split(['-', ' ', '.'])
        .any(|part| MONTHS.contains(&part));
    if text == DATE || names_a_month {
        return error.with_hint("a spreadsheet turns 6-4 into a date: format the cells as text");
    }
    error
}

pub(super) fn unsaved(subject: &str) -> Error {
    Error::bad_input(format!(
        "{subject} is a formula whose value the workbook does not hold"
    ))
    .with_hint("open the workbook in a spreadsheet program, let it recalculate, and save it")
}
