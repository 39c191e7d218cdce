//! Finding our line with the best worst case.
//!
//! It is a two-move minimax with alpha-beta cuts, and the cuts reach inside a duel: a playing stops as soon as
//! the mass already won or lost shows that it cannot matter.

use std::cmp::Ordering;

use super::{
    Chances, Duel, Line, Lines, Stopped,
    play::{Care, NEGLIGIBLE, Played, Verdict, Window},
};

/// Chances closer than this are equal, as dropped states could account for the gap.
const TIE: f64 = NEGLIGIBLE;

/// A switch hit, and the line that follows it.
type Reply = (Option<u8>, Line);

/// Certainty, then the chance of winning, then the HP left.
fn compare(a: &Chances, b: &Chances) -> Ordering {
    let within = |a: f64, b: f64, tie: f64| {
        if (a - b).abs() <= tie {
            Ordering::Equal
        } else {
            a.total_cmp(&b)
        }
    };
    let by_extremes = (a.win == 1.0)
        .cmp(&(b.win == 1.0))
        .then((a.win > TIE).cmp(&(b.win > TIE)));
    by_extremes
        .then(within(a.win, b.win, TIE))
        .then(within(a.hp_left, b.hp_left, 1e-6))
}

impl Duel<'_> {
    /// `None` if no line's chance is above `floor`.
    pub(super) fn search(&mut self, floor: f64) -> Result<Option<(Lines, Played)>, Stopped> {
        let [ours, theirs] = self.repertoires()?;
        let hits: Vec<Option<u8>> =
            match self.run.battle.terms.switch_hit && self.start.is_benched() {
                true => theirs.switch_hits().into_iter().map(Some).collect(),
                false => vec![None],
            };
        let mut replies: Vec<Reply> = theirs
            .their_lines()
            .into_iter()
            .flat_map(|line| hits.iter().map(move |&hit| (hit, line)))
            .collect();
        let mut best: Option<(Lines, Played)> = None;
        for line in ours.our_lines() {
            let to_beat = best.map(|best| best.1.chances);
            best = self
                .worst_case(line, &mut replies, to_beat, floor)?
                .or(best);
        }
        Ok(best)
    }

    /// The line against its most dangerous reply, unless that is no better than `to_beat` or `floor`.
    /// A reply that refutes a line moves to the front, as it often refutes the next one too.
    fn worst_case(
        &mut self,
        ours: Line,
        replies: &mut [Reply],
        to_beat: Option<Chances>,
        floor: f64,
    ) -> Result<Option<(Lines, Played)>, Stopped> {
        let mut window = Window {
            floor: to_beat.map_or(floor, |best| floor.max(best.win - TIE).max(TIE)),
            ceiling: f64::INFINITY,
            needs_certainty: to_beat.is_some_and(|best| best.win == 1.0),
        };
        let mut worst: Option<(usize, Lines, Played)> = None;
        for place in 0..replies.len() {
            let (switch_hit, theirs) = replies[place];
            let lines = Lines {
                ours,
                theirs,
                switch_hit,
            };
            let played = match self.play_within(lines, window, Care::USUAL, |_, _| ())? {
                Verdict::Above => continue,
                Verdict::Known(played)
                    if played.chances.win > floor
                        && to_beat.is_none_or(|best| compare(&played.chances, &best).is_gt()) =>
                {
                    played
                }
                Verdict::Known(_) | Verdict::Below => {
                    replies[..=place].rotate_right(1);
                    return Ok(None);
                }
            };
            if worst.is_none_or(|worst| compare(&played.chances, &worst.2.chances).is_lt()) {
                worst = Some((place, lines, played));
                window.ceiling = played.chances.win + TIE;
                if played.chances.win <= TIE {
                    break;
                }
            }
        }
        Ok(worst.map(|(place, lines, played)| {
            replies[..=place].rotate_right(1);
            (lines, played)
        }))
    }
}
