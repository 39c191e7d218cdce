//! `duel`: one cell of the table in full.

use crate::Error;
use crate::Rules;
use crate::answer::DuelDetail;
use crate::common::figures::counted;
use crate::common::names::find;
use crate::job::Job;
use crate::report::Report;
use crate::report::document::{Column, Document, Span, Table, spans};
use crate::report::duel::{caveat_mark, caveats, course, damage_range, line};
use crate::rules::pokemon::sides::Sides;
use crate::rules::pokemon::{describe, table};

/// Takes the names that `matchups` gives.
pub(super) fn run(job: &mut Job, our_name: &str, their_name: &str) -> Result<DuelDetail, Error> {
    let sides = Sides::load(job)?;
    let ours = &sides.ours[find(&sides.our_names(), our_name, "our fighter")?];
    let (rivals, their_names): (Vec<_>, _) = (sides.rivals().collect(), sides.their_names());
    let rival = find(&their_names, their_name, "the rival")?;
    let theirs = rivals[rival];
    let stop = || job.pace.is_cancelled();
    let (outcome, explanation) =
        sides.with_duel(ours, theirs, job.options.switch, &stop, |duel| {
            let outcome = duel.solve()?;
            duel.explain(outcome.lines)
                .map(|explanation| (outcome, explanation))
        })?;
    table::warn_of_unmodelled(job, [&outcome.unmodelled[..]].into_iter());
    Ok(DuelDetail {
        ours: ours.name.clone(),
        theirs: their_names[rival].clone(),
        our_set: describe::set(&sides.dex, &ours.member),
        their_set: describe::set(&sides.dex, &theirs.member),
        win: outcome.chances.win,
        duel: describe::duel(&sides.dex, &ours.pokemon, &theirs.pokemon, &outcome),
        course: describe::course(explanation),
    })
}

impl Report for DuelDetail {
    fn describe<'a>(&'a self, _: Rules, document: &mut Document<'a>) {
        let title = format!("{} against {}: ", self.ours, self.theirs);
        document.heading(spans![
            title,
            Span::chance(self.win),
            caveat_mark(&self.duel)
        ]);
        let hits = self
            .course
            .hits
            .map(|hits| format!(": {}", counted(i64::from(hits), "hit", "hits")));
        let advice = format!(
            "Use {}{}.",
            line(&self.duel.our_line),
            hits.unwrap_or_default()
        );
        let rest = course(&self.duel, &self.course)
            .into_iter()
            .chain(caveats(&self.duel));
        document.paragraph([spans![advice]].into_iter().chain(rest));
        for (name, moves) in [
            (&self.ours, &self.course.our_damage),
            (&self.theirs, &self.course.their_damage),
        ] {
            let columns = vec![Column::text(name), Column::figure("Damage")];
            document.table(Table::of(columns, moves, |it| {
                spans![&it.name, damage_range(it)]
            }));
        }
        document.table(self.sheet());
    }

    fn sheet(&self) -> Table<'_> {
        let wins = &self.course.win_by_turn;
        let columns = vec![Column::figure("turn"), Column::figure("win")];
        Table::new(columns, wins.len(), |turn| {
            spans![(turn + 1).to_string(), Span::chance(wins[turn])]
        })
    }
}
