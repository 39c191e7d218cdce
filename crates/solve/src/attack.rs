//! The order of attack that takes least damage.
//!
//! Each round every standing rival deals its damage, then we hit once. This is scheduling for the
//! least weighted completion time, so Smith's rule solves it: fell them in falling order of damage
//! per hit needed. O(n log n). Equal rivals keep their order.

/// The order for rivals given as `(damage, hits needed)`, compared exactly.
pub fn exact_order(rivals: impl Iterator<Item = (u64, u64)>) -> Vec<usize> {
    let mut rivals: Vec<_> = rivals.zip(0..).collect();
    rivals.sort_unstable_by(
        |&((damage, hits), index), &((other_damage, other_hits), other)| {
            let urgency = u128::from(damage) * u128::from(other_hits);
            let other_urgency = u128::from(other_damage) * u128::from(hits);
            // A rival that needs no hit has no ratio, and would tie with everyone if it dealt no damage.
            ((hits > 0).cmp(&(other_hits > 0)))
                .then(other_urgency.cmp(&urgency))
                .then(usize::cmp(&index, &other))
        },
    );
    rivals.into_iter().map(|(_, index)| index).collect()
}

/// The order where damage, or the hits expected, are fractions. Hits must be above 0.
pub fn order(rivals: impl Iterator<Item = (f64, f64)>) -> Vec<usize> {
    let urgencies = rivals.map(|(damage, hits)| damage / hits);
    let mut rivals: Vec<_> = urgencies.zip(0..).collect();
    rivals.sort_by(|a, b| b.0.total_cmp(&a.0));
    rivals.into_iter().map(|(_, index)| index).collect()
}
