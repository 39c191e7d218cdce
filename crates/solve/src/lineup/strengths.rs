//! Tian Ji's horse race: the best line-up of plain strengths, by sorting, in O(n log n).

/// Pairs `(ours, theirs)` by rising `theirs`, with the most wins minus losses and then most wins.
///
/// The stronger wins and equals draw. Of the longer side, our weakest or their strongest sit out.
pub fn by_strength(ours: &[i64], theirs: &[i64]) -> Vec<(usize, usize)> {
    let fights = ours.len().min(theirs.len());
    let mut our_ranks = ranked(ours, |index| usize::MAX - index);
    our_ranks.drain(..ours.len() - fights);
    let mut their_ranks = ranked(theirs, |index| index);
    their_ranks.truncate(fights);

    let mut opponent = vec![None; theirs.len()];
    let (mut us, mut them) = (&our_ranks[..], &their_ranks[..]);
    while let (Some(our_weakest), Some(their_weakest)) = (us.first(), them.first()) {
        let last = us.len() - 1;
        let (our, their);
        if us[last].0 > them[last].0 {
            (our, their, us, them) = (us[last], them[last], &us[..last], &them[..last]);
        } else if our_weakest.0 > their_weakest.0 {
            (our, their, us, them) = (us[0], them[0], &us[1..], &them[1..]);
        } else {
            (our, their, us, them) = (us[0], them[last], &us[1..], &them[..last]);
        }
        opponent[their.1] = Some(usize::MAX - our.1);
    }
    let met = opponent.into_iter().enumerate();
    met.filter_map(|(their, our)| Some((our?, their))).collect()
}

/// Weakest first. The tag orders equals, so that on either side the later one sits out.
fn ranked(strengths: &[i64], tag: impl Fn(usize) -> usize) -> Vec<(i64, usize)> {
    let tags = (0..strengths.len()).map(tag);
    let mut ranks: Vec<_> = strengths.iter().copied().zip(tags).collect();
    ranks.sort_unstable();
    ranks
}
