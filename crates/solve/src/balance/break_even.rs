//! The nearest value of a stat at which a fighter breaks even.
//!
//! Damage is rounded, so a margin moves in jumps, and a formula need not reward more of a stat.
//! Both directions are therefore scanned: every value near the start, then in growing strides,
//! with a bisection of the first stride that reaches or passes even.

use std::ops::RangeInclusive;

use crate::TOLERANCE;

/// Past the values that are all tried, each stride is this share of the distance so far.
const STRIDE_DIVISOR: i64 = 2;

/// Where to look, in whole steps of the stat.
#[derive(Debug, Clone)]
pub struct Scan {
    pub own: i64,
    pub range: RangeInclusive<i64>,
    /// Every value this close to `own` is tried.
    pub thorough: i64,
}

/// The value nearest the fighter's own at which its margin is 0 or has changed sign, with that
/// margin. `margin` gives none for a value that the rules cannot take.
pub fn break_even(scan: &Scan, mut margin: impl FnMut(i64) -> Option<f64>) -> Option<(i64, f64)> {
    let own = margin(scan.own)?;
    if own.abs() <= TOLERANCE {
        return Some((scan.own, own));
    }
    let mut even_at = |value: i64| {
        let even = margin(value).filter(|it| it * own.signum() <= TOLERANCE);
        even.map(|it| (value, it))
    };
    let room = [scan.own - scan.range.start(), scan.range.end() - scan.own];
    let mut passed = 0;
    while passed < room[0].max(room[1]) {
        let stride = if passed < scan.thorough {
            1
        } else {
            (passed / STRIDE_DIVISOR).max(1)
        };
        let crossing = |(direction, room): (i64, i64)| {
            let (mut near, mut far) = (passed, (passed + stride).min(room));
            let mut found = (near < far).then(|| even_at(scan.own + direction * far))??;
            while far - near > 1 {
                let middle = near.midpoint(far);
                match even_at(scan.own + direction * middle) {
                    Some(nearer) => (far, found) = (middle, nearer),
                    None => near = middle,
                }
            }
            Some(found)
        };
        let crossings = [-1, 1].into_iter().zip(room).filter_map(crossing);
        if let Some(nearest) = crossings.min_by_key(|(value, _)| value.abs_diff(scan.own)) {
            return Some(nearest);
        }
        passed += stride;
    }
    None
}
